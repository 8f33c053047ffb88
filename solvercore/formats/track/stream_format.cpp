#include "formats/track/stream_format.h"

#include "formats/track/number_line.h"

#include <QCoreApplication>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <map>

namespace sokoscope {

namespace {

/// Long enough for the chatter of a start, and for a map or two.
constexpr qsizetype formatSampleBytes = 32 * 1024;
constexpr int leastRepeats = 4;

template <class Key>
std::optional<Key> mostRepeated(const std::map<Key, int>& counts) {
    const auto most = std::ranges::max_element(counts, {}, &std::pair<const Key, int>::second);
    return most != counts.end() && most->second >= leastRepeats ? std::optional(most->first) : std::nullopt;
}

std::optional<StreamFormat> findJustFloat(QByteArrayView bytes) {
    std::map<int, int> counts;
    for (qsizetype from = 0, tail = 0; (tail = bytes.indexOf(justFloatTail, from)) >= 0;
         from = tail + justFloatTail.size())
        if (const qsizetype size = tail - from;
            size % bytesPerFloat == 0 && size > 0 && size <= maxTrackFields * bytesPerFloat)
            ++counts[static_cast<int>(size / bytesPerFloat)];
    const std::optional<int> floats = mostRepeated(counts);
    return floats ? std::optional(StreamFormat{Protocol::JustFloat, *floats}) : std::nullopt;
}

std::optional<StreamFormat> findFramed(QByteArrayView bytes) {
    // Two frames in a row have the same bytes at both ends. A float that never changes repeats too, but the
    // bytes between two such places are not in step with the floats. Each frame counts by its size.
    std::map<std::tuple<int, char, char>, int> counts;
    for (int floats = 2; floats <= maxTrackFields; ++floats) {
        const qsizetype size = floats * bytesPerFloat + 2;
        for (qsizetype at = 0; at + 2 * size <= bytes.size(); ++at)
            if (bytes[at] != 0 && bytes[at] == bytes[at + size] &&
                bytes[at + size - 1] == bytes[at + 2 * size - 1] &&
                holdsSaneFloats(bytes.sliced(at + 1, size - 2)))
                ++counts[{floats, bytes[at], bytes[at + size - 1]}];
    }
    const auto found = mostRepeated(counts);
    if (!found)
        return std::nullopt;
    const auto [floats, head, tail] = *found;
    // By chance, any bytes repeat now and then.
    constexpr int leastShare = 5;
    if (leastShare * counts[*found] * (floats * bytesPerFloat + 2) < bytes.size())
        return std::nullopt;
    return StreamFormat{Protocol::Framed, floats, head, tail};
}

std::optional<StreamFormat> findNumberLines(QByteArrayView bytes) {
    int lines = 0;
    for (qsizetype from = 0, end = 0; end < bytes.size(); ++end) {
        if (bytes[end] != '\n' && bytes[end] != '\r')
            continue;
        const std::optional<NumberLine> line = readNumberLine({bytes.data() + from, bytes.data() + end});
        lines += line && line->numbers.size() >= 2 ? 1 : 0;
        from = end + 1;
    }
    return lines >= leastRepeats ? std::optional(StreamFormat()) : std::nullopt;
}

} // namespace

QString codeOf(Protocol protocol) {
    constexpr std::array codes{"text", "justfloat", "framed"};
    return codes[static_cast<std::size_t>(protocol)];
}

QString nameOf(Protocol protocol) {
    switch (protocol) {
    case Protocol::Text: return QCoreApplication::translate("StreamFormat", "Lines of numbers");
    case Protocol::JustFloat: return "JustFloat";
    case Protocol::Framed: break;
    }
    return QCoreApplication::translate("StreamFormat", "Head, floats, tail");
}

std::optional<StreamFormat> findFormat(QByteArrayView bytes, Protocol protocol) {
    bytes = bytes.first(std::min(bytes.size(), formatSampleBytes));
    return protocol == Protocol::Text        ? findNumberLines(bytes)
           : protocol == Protocol::JustFloat ? findJustFloat(bytes)
                                             : findFramed(bytes);
}

std::optional<StreamFormat> findFormat(QByteArrayView bytes) {
    // Digits are sane as floats too, so frames are looked for only among bytes that no text has.
    const QByteArrayView sample = bytes.first(std::min(bytes.size(), formatSampleBytes));
    constexpr int binaryShare = 50;
    const bool isBinary =
        binaryShare * std::ranges::count_if(sample, [](uchar byte) { return byte < '\t'; }) > sample.size();
    for (const Protocol protocol : {Protocol::JustFloat, Protocol::Framed, Protocol::Text})
        if (const auto format =
                protocol != Protocol::Framed || isBinary ? findFormat(bytes, protocol) : std::nullopt)
            return format;
    return std::nullopt;
}

bool holdsSaneFloats(QByteArrayView bytes) {
    constexpr float tiny = 1e-12F;
    constexpr float huge = 1e10F;
    for (qsizetype at = 0; at + bytesPerFloat <= bytes.size(); at += bytesPerFloat)
        if (const float size = std::abs(qFromLittleEndian<float>(bytes.data() + at));
            size != 0 && !(size > tiny && size < huge))
            return false;
    return true;
}

} // namespace sokoscope
