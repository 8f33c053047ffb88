#include "formats/paths/path_reader.h"

#include "formats/paths/reading/runs.h"
#include "formats/text_file.h"

#include <QRegularExpression>

namespace sokoscope {

using reading::PathText;

namespace {

template <typename Item>
Expected<PathReading> readChosenRun(const std::vector<Item>& items, const reading::PathInput& input) {
    const std::vector<std::span<const Item>> runs = reading::splitIntoRuns(std::span(items), input);
    const int last = static_cast<int>(runs.size()) - 1;
    const int index = input.options.runIndex.value_or(last);
    if (index < 0 || index > last)
        return Failure{
            PathText::tr("There is no run %1. Runs count from 0, and the last is %2.").arg(index).arg(last)};
    Expected<PathReading> read = reading::readRun(runs[index], input);
    if (!read)
        return last == 0 ? read.failure()
                         : Failure{PathText::tr("Of its %1 runs, the one from line %2 cannot be read. %3")
                                       .arg(last + 1)
                                       .arg(runs[index].front().place.line)
                                       .arg(read.error())};
    read->runIndex = index;
    read->runCount = last + 1;
    read->firstLine = runs[index].empty() ? 0 : runs[index].front().place.line;
    read->notes += input.found.notes;
    return read;
}

template <typename Item>
QList<LineSpan> linesOfRuns(const std::vector<Item>& items, const reading::PathInput& input) {
    QList<LineSpan> lines;
    for (const std::span<const Item> run : reading::splitIntoRuns(std::span(items), input))
        lines << (run.empty() ? LineSpan{} : LineSpan{run.front().place.line, run.back().place.line});
    return lines;
}

} // namespace

QString codeOf(PathForm form) {
    constexpr std::array codes{"letters", "waypoints", "frames"};
    return codes[static_cast<std::size_t>(form)];
}

QString PathCut::text() const {
    return PathText::tr("%1 Only what comes before it is judged.").arg(message);
}

std::optional<TextPlace> PathReading::placeOfStep(int step) const {
    return step >= 1 && step <= std::ssize(places) ? std::optional(places[step - 1]) : std::nullopt;
}

std::optional<Failure> faultOfPattern(const QString& pattern) {
    const QRegularExpression expression(pattern);
    if (!expression.isValid())
        return Failure{PathText::tr("The pattern is no regular expression: %1, at character %2.")
                           .arg(expression.errorString())
                           .arg(expression.patternErrorOffset() + 1)};
    const QStringList groups = expression.namedCaptureGroups();
    if ((groups.contains("row") && groups.contains("col")) || (groups.contains("x") && groups.contains("y")))
        return std::nullopt;
    return Failure{PathText::tr("The pattern needs groups named x and y, or row and col, as in %1")
                       .arg(R"((?<x>\d+),(?<y>\d+))")};
}

Expected<PathLog> PathLog::ofText(const QString& text, const QString& pattern) {
    if (text.size() > maxFileBytes)
        return tooLarge();
    Expected<reading::FoundPath> found = reading::findPath(withPlainLineEnds(text), pattern);
    if (!found)
        return found.failure();
    return PathLog(std::make_shared<const reading::FoundPath>(std::move(*found)));
}

bool PathLog::isPlainlyPath() const {
    constexpr std::size_t fewest = 4;
    const std::size_t items = m_found->points.size() + m_found->moves.size();
    return m_found->named ? items > 1 : items >= fewest && !m_found->bareNumbers;
}

QList<LineSpan> PathLog::runs(const Board& start, const ReturnRule& returnRule,
                              const PathOptions& options) const {
    const reading::PathInput input{*m_found, start, returnRule, options};
    return m_found->points.empty() ? linesOfRuns(m_found->moves, input) : linesOfRuns(m_found->points, input);
}

Expected<PathReading> PathLog::read(const Board& start, const ReturnRule& returnRule,
                                    const PathOptions& options) const {
    const reading::PathInput input{*m_found, start, returnRule, options};
    return m_found->points.empty() ? readChosenRun(m_found->moves, input)
                                   : readChosenRun(m_found->points, input);
}

Expected<PathReading> readPath(const QString& text, const Board& start, const ReturnRule& returnRule,
                               const PathOptions& options) {
    const Expected<PathLog> log = PathLog::ofText(text);
    return log ? log->read(start, returnRule, options) : log.failure();
}

} // namespace sokoscope
