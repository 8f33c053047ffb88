#include "formats/paths/finding/move_words.h"

#include "formats/paths/finding/path_words.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

using WordKind = MoveWord::Kind;

bool isStepCharacter(QChar character) {
    return Step::of(character.toLatin1()).has_value();
}

bool isAsciiWordCharacter(QChar character) {
    return character.unicode() < 0x80 && (character.isLetterOrNumber() || character == '_');
}

bool separatesMoves(QChar character) {
    return character.isSpace() || character.isLowSurrogate() || character.isMark() ||
           QStringView(u",|;\"'[]{}-/+>").contains(character);
}

int countOf(QStringView digits) {
    constexpr qsizetype mostDigits = 9;
    return digits.size() > mostDigits ? maxPathSteps + 1 : std::min(digits.toInt(), maxPathSteps + 1);
}

/// `wwddsa`, `NNEES` or `^^>>v`: long enough to be no word.
std::string inOtherAlphabet(QStringView word) {
    constexpr qsizetype shortest = 6;
    if (word.size() < shortest || std::adjacent_find(word.begin(), word.end()) == word.end())
        return {};
    for (const QStringView alphabet : {u"wdsa", u"WDSA", u"NESW", u"^>v<"}) {
        std::string letters;
        for (qsizetype index = 0; index < word.size() && alphabet.contains(word[index]); ++index)
            letters += Step{allDirections[alphabet.indexOf(word[index])]}.letter();
        if (std::ssize(letters) == word.size() && word != u"assess" && word != u"ASSESS")
            return letters;
    }
    return {};
}

/// `MU`, `PR` or `MUMUPR`: move or push, and the way.
std::string asTwoLetterActions(QStringView word) {
    std::string letters;
    for (qsizetype index = 0; index < word.size(); index += 2) {
        const char verb = word[index].toUpper().toLatin1();
        const std::optional<Step> step = Step::of(index + 1 < word.size() ? word[index + 1].toLatin1() : ' ');
        if (!step || (verb != 'M' && verb != 'P'))
            return {};
        letters += Step{step->direction, verb == 'P'}.letter();
    }
    return letters;
}

/// `up`, `MOVE_UP`, `pushLeft` or `ACT_PUSH_R`.
std::string asDirectionName(QStringView word) {
    constexpr qsizetype longestName = 40;
    const QStringList parts = word.size() <= longestName ? wordsIn(word) : QStringList();
    if (parts.isEmpty())
        return {};
    const bool pushes = std::ranges::any_of(parts, [](const QString& part) { return meansPush(part); });
    const bool hasVerb = parts.size() > 1 && (pushes || isFillerWord(parts[parts.size() - 2]));
    std::optional<Direction> direction = directionOfWord(parts.last());
    if (const std::optional<Step> step = Step::of(parts.last().front().toLatin1());
        step && hasVerb && parts.last().size() == 1)
        direction = step->direction;
    return direction && (parts.size() == 1 || hasVerb) ? std::string(1, Step{*direction, pushes}.letter())
                                                       : std::string();
}

MoveWord classifyWord(QStringView word) {
    const auto isDigit = [](QChar character) { return character.isDigit(); };
    if (std::all_of(word.begin(), word.end(), isDigit))
        return {.kind = WordKind::Number, .number = countOf(word)};
    const qsizetype steps = std::count_if(word.begin(), word.end(), isStepCharacter);
    const qsizetype others = std::count_if(word.begin(), word.end(),
                                           [](QChar c) { return c.isLetter() || c == '_' || c == '.'; }) -
                             steps;
    constexpr qsizetype stepsForEachSlip = 6;
    if (steps > 0 && others * stepsForEachSlip <= steps)
        return {WordKind::Letters};
    for (const auto read : {asDirectionName, asTwoLetterActions, inOtherAlphabet})
        if (std::string letters = read(word); !letters.empty())
            return {.kind = WordKind::Direction, .letters = std::move(letters)};
    const QString lower = word.toString().toLower();
    return {meansPush(lower) ? WordKind::Push : isFillerWord(lower) ? WordKind::Filler : WordKind::Other};
}

MoveWord classifySign(QChar sign) {
    const QStringView text(&sign, 1);
    if (const std::optional<Direction> direction = directionOfWord(text))
        return {.kind = WordKind::Direction, .letters = {Step{*direction}.letter()}};
    if (sign == ':' || sign == '=')
        return {WordKind::Sign};
    if (sign == '*' || sign == u'×')
        return {WordKind::Times};
    if (meansPush(text))
        return {WordKind::Push};
    return {isFillerWord(text) ? WordKind::Filler : sign.isLetter() ? WordKind::Other : WordKind::Stray};
}

/// The end of the word that begins at `from`.
qsizetype endOfWord(QStringView line, qsizetype from) {
    const auto endOf = [&](auto belongs) {
        return std::find_if_not(line.begin() + from, line.end(), belongs) - line.begin();
    };
    const auto endsThere = [&](qsizetype end) {
        return end == line.size() || !isAsciiWordCharacter(line[end]);
    };
    const qsizetype arrows = endOf([](QChar c) { return QStringView(u"^>v<").contains(c); });
    if (line[from] != 'v' || endsThere(arrows))
        if (!inOtherAlphabet(line.sliced(from, arrows - from)).empty() &&
            line.sliced(from, arrows - from).count(line[from]) < arrows - from)
            return arrows;
    return isAsciiWordCharacter(line[from]) ? endOf(isAsciiWordCharacter) : from + 1;
}

/// Splits `Rx4`, `4xR`, `x4` and `up4` where the count meets the rest. Zero if the word is not such a one.
qsizetype endOfCountedPart(QStringView word) {
    constexpr qsizetype longest = 20;
    static const QRegularExpression counted(
        R"(^(?:[UDLR](?=x\d++$)|\d++(?=x(?:[UDLR]?|up|down|left|right)$|(?:up|down|left|right|steps?|cells?)$)|x(?=\d++$|[UDLR]$)|(?:up|down|left|right|[MP][UDLR])(?=x?\d++$)))",
        QRegularExpression::CaseInsensitiveOption);
    const bool hasDigit = std::any_of(word.begin(), word.end(), [](QChar c) { return c.isDigit(); });
    if (word.size() > longest || (!hasDigit && word.size() != 2))
        return 0;
    return counted.match(word.toString()).capturedLength();
}

} // namespace

std::vector<MoveWord> moveWordsOf(const LogText& log, int line) {
    const QStringView text = log.line(line);
    std::vector<MoveWord> words;
    for (qsizetype from = 0; from < text.size() && std::ssize(words) <= maxItemsInLog;) {
        qsizetype end = text[from] == '>' || !separatesMoves(text[from]) ? endOfWord(text, from) : from + 1;
        if (end == from + 1 && separatesMoves(text[from])) {
            // A row of them is passed at once, so that it is not searched again from each.
            const QChar separator = text[from];
            while (from < text.size() && text[from] == separator)
                ++from;
            continue;
        }
        const bool afterCount = !words.empty() && words.back().kind == WordKind::Number;
        if (const qsizetype part = endOfCountedPart(text.sliced(from, end - from));
            part > 0 && (afterCount || text[from] != 'x' || !isStepCharacter(text[from + 1])))
            end = from + part;
        const QStringView word = text.sliced(from, end - from);
        MoveWord found = word.size() > 1 || isAsciiWordCharacter(word.front()) ? classifyWord(word)
                                                                               : classifySign(word.front());
        if (word.size() == 1 && !isAsciiWordCharacter(word.front()) && found.kind == WordKind::Stray &&
            !QStringView(u"()").contains(word.front()))
            while (end < text.size() && text[end] == word.front())
                ++end;
        found.place = {log.startOf(line) + static_cast<int>(from), static_cast<int>(end - from), line};
        words.push_back(std::move(found));
        from = end;
    }
    return words;
}

bool looksLikeSteps(QStringView text) {
    qsizetype steps = 0;
    qsizetype slips = 0;
    for (const QChar character : text) {
        // These are no slips of the hand, but make words: "run", "null", "L=3".
        if (QStringView(u"aefinost=").contains(character.toLower()))
            return false;
        steps += isStepCharacter(character);
        slips += !isStepCharacter(character) && !character.isDigit() && !separatesMoves(character) &&
                 character != '(' && character != ')';
    }
    return steps > 0 && slips <= steps;
}

} // namespace sokoscope::reading
