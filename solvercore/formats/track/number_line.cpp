#include "formats/track/number_line.h"

#include <QByteArrayView>

#include <algorithm>
#include <array>
#include <limits>

namespace sokoscope {

namespace {

constexpr std::size_t longestNumber = 48;

bool isDigitByte(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isNameByte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' || isDigitByte(byte);
}

/// Drops what a terminal puts before each line: `[12:00:01.250]`, `12:00:01.250 ->`, and arrows or words that
/// are not ASCII. A reset leaves zero bytes there too.
std::string_view withoutStamp(std::string_view line) {
    for (std::size_t before = 0; before != line.size();) {
        before = line.size();
        while (!line.empty() && (line[0] <= ' ' || line[0] > '~' || line[0] == '>' || line[0] == '<'))
            line.remove_prefix(1);
        const std::size_t close = line.starts_with('[') ? line.find(']') : line.npos;
        if (close != line.npos && line.substr(0, close).find(',') == line.npos)
            line.remove_prefix(close + 1);
        else if (line.size() > 8 && isDigitByte(line[0]) && line[2] == ':' && line[5] == ':')
            line.remove_prefix(std::min(line.size(), line.find_first_not_of("0123456789:.")));
        else if (line.starts_with("->") || line.starts_with("# "))
            line.remove_prefix(2);
    }
    return line;
}

/// Takes `name:` or `name=` off the front, if it is there.
std::string_view takeName(std::string_view& text) {
    if (text.empty() || isDigitByte(text[0]))
        return {};
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isNameByte) - text.begin());
    if (length == 0 || length == text.size() || (text[length] != ':' && text[length] != '='))
        return {};
    const std::string_view name = text.substr(0, length);
    text.remove_prefix(length + 1);
    return name;
}

std::optional<double> numberOf(std::string_view word) {
    if (word.size() > longestNumber)
        return std::nullopt;
    std::array<char, longestNumber> plain{};
    std::ranges::replace_copy(word, plain.begin(), ',', '.');
    bool isNumber = false;
    const double number = QByteArrayView(plain.data(), std::ssize(word)).toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<NumberLine> readNumberLine(std::string_view line) {
    line = withoutStamp(line);
    line = line.substr(0, line.find_last_not_of(" \t;,") + 1);
    NumberLine read;
    const bool hasCommas = line.find(',') != line.npos && line.find(' ') == line.npos;
    // Between semicolons or tabs, as a spreadsheet saves them, a comma is a decimal mark.
    const bool commasSeparate = line.find_first_of(";\t") == line.npos || line.find('.') != line.npos ||
                                line.find(",\t") != line.npos;
    const auto separates = [commasSeparate](char byte) {
        return byte == ' ' || byte == '\t' || byte == ';' || byte == '"' || byte == '(' || byte == ')' ||
               (byte == ',' && commasSeparate);
    };
    while (!line.empty()) {
        if (separates(line[0])) {
            line.remove_prefix(1);
        } else if (const std::string_view name = takeName(line); !name.empty()) {
            read.name = read.numbers.empty() && read.name.empty() ? name : read.name;
        } else {
            const auto length =
                static_cast<std::size_t>(std::ranges::find_if(line, separates) - line.begin());
            const std::string_view word = line.substr(0, length);
            const std::optional<double> number = numberOf(word);
            // After a place, a car may name its state.
            const bool isState =
                read.numbers.size() >= 2 && hasCommas && !isDigitByte(word[0]) && word[0] != '-';
            if ((!number && !isState) || read.numbers.full())
                return std::nullopt;
            read.numbers.push_back(number.value_or(std::numeric_limits<double>::quiet_NaN()));
            line.remove_prefix(length);
        }
    }
    return read.numbers.empty() ? std::nullopt : std::optional(read);
}

} // namespace sokoscope
