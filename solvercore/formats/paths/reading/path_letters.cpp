#include "formats/paths/reading/path_forms.h"
#include "text/messages.h"

#include <QRegularExpression>

namespace sokoscope::reading {

namespace {

bool separatesSteps(QChar character) {
    return character.isSpace() || character.category() == QChar::Other_Format ||
           QStringView(u",|;\"'[]{}").contains(character);
}

bool isAsciiDigit(QChar character) {
    return character >= '0' && character <= '9';
}

bool isStepLetter(QChar character) {
    return Step::of(character.toLatin1()).has_value();
}

/// Leaves out a caption such as `path:` or `char path[] =`.
QStringView afterCaption(QStringView text, QStringList& notes) {
    constexpr int longestCaption = 100;
    // A caption ends before the first word of steps that stands where a path can begin.
    static const QRegularExpression steps(R"((?:^|(?<=[:=\n]))\s*+["']?(?=\d*+[UDLRudlr])[\dUDLRudlr]++\b)");
    QStringView start = text.left(longestCaption);
    if (const qsizetype firstSteps = start.toString().indexOf(steps); firstSteps >= 0)
        start.truncate(firstSteps);
    const qsizetype end = std::max(start.lastIndexOf(':'), start.lastIndexOf('='));
    const QStringView caption = start.first(std::max<qsizetype>(end, 0)).trimmed();
    if (std::none_of(caption.begin(), caption.end(),
                     [](QChar c) { return c.isLetter() && !isStepLetter(c); }))
        return text;
    notes << PathText::tr("The caption “%1” was left out.").arg(excerpt(caption));
    return text.sliced(end + 1).trimmed();
}

/// Plainly `R3U2` rather than `3R2U`: its first letter has a count after it, and some count has no letter
/// after it.
bool countsFollowLetters(QStringView text) {
    const auto first = std::find_if_not(text.begin(), text.end(), separatesSteps);
    if (text.end() - first < 2 || !isStepLetter(first[0]) || !isAsciiDigit(first[1]))
        return false;
    const auto endsSegment = [](QChar a, QChar b) {
        return isAsciiDigit(a) && separatesSteps(b) && b != '\n';
    };
    return isAsciiDigit(text.back()) || std::adjacent_find(first, text.end(), endsSegment) != text.end();
}

/// One letter for each step, in the case that it was typed in.
Expected<std::string> readLetters(QStringView text, bool countsFollow) {
    std::string letters;
    for (qsizetype i = 0; i < text.size() && letters.size() <= maxPathSteps; ++i) {
        if (separatesSteps(text[i]) || text[i].isLowSurrogate())
            continue;
        if (!isAsciiDigit(text[i])) {
            letters += text[i].unicode() < 0x7F && text[i].isPrint() ? text[i].toLatin1() : '?';
            continue;
        }
        const char firstDigit = text[i].toLatin1();
        int count = 0;
        for (; i < text.size() && isAsciiDigit(text[i]); ++i)
            count = std::min(count * 10 + text[i].digitValue(), maxPathSteps + 1);
        while (!countsFollow && i < text.size() && text[i].isSpace())
            ++i;
        if (count > 0 && countsFollow && !letters.empty() && Step::of(letters.back()))
            letters.append(count - 1, letters.back());
        else if (count > 0 && !countsFollow && i < text.size() && isStepLetter(text[i]))
            letters.append(count - 1, text[i].toLatin1());
        else
            letters += firstDigit;
        --i;
    }
    if (letters.size() > maxPathSteps)
        return PathText::tooLong();
    return letters;
}

bool leavesCountOver(const PathReading& read) {
    return read.path.find_first_of("0123456789") != std::string::npos;
}

Expected<PathReading> readWithCounts(QStringView text, bool countsFollow, const PathInput& input) {
    const Expected<std::string> letters = readLetters(text, countsFollow);
    if (!letters)
        return letters.failure();
    PathReading read;
    read.style = input.style ? *input.style : fittingStyle(input.start, *letters, input.returnRule);
    read.path = toLowerPushStyle(input.start, *letters, read.style, input.returnRule);
    if (countsFollow)
        read.notes << PathText::tr("Each count was read as belonging to the letter before it.");
    if (!input.style && read.style == PathStyle::Lurd)
        read.notes << PathText::tr("The path was read in the style lurd: upper case pushes.");
    if (!input.style && read.style == PathStyle::Plain)
        read.notes << PathText::tr("The path was read in the style plain: case means nothing.");
    return read;
}

} // namespace

Expected<PathReading> readLetterPath(const PathInput& input) {
    QStringList notes;
    const QStringView letters = afterCaption(QStringView(input.text).trimmed(), notes);
    const bool countsFollow = countsFollowLetters(letters);
    Expected<PathReading> read = readWithCounts(letters, countsFollow, input);
    if (read && std::ranges::any_of(letters, [](QChar character) { return character.isDigit(); })) {
        Expected<PathReading> other = readWithCounts(letters, !countsFollow, input);
        const auto progress = progressOf(other, input.start, input.returnRule);
        // Getting further is not enough: that would explain a crash away.
        if (progress > progressOf(read, input.start, input.returnRule) && !leavesCountOver(*other) &&
            (progress.first || leavesCountOver(*read)))
            read = std::move(other);
    }
    if (read)
        read->notes = notes + read->notes;
    return read;
}

} // namespace sokoscope::reading
