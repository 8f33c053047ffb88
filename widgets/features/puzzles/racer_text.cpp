#include "features/puzzles/racer_text.h"

#include "text/puzzles/puzzle_messages.h"

#include <QCoreApplication>
#include <QLocale>

namespace sokoscope::puzzles {

namespace {

struct RacerText {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::RacerText)
};

QString threeDigits(double value) {
    return QLocale().toString(value, 'f', value < 10 ? 2 : value < 100 ? 1 : 0);
}

QString compactBytes(std::size_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes),
                                       bytes < mebibyte || bytes >= 10 * mebibyte ? 0 : 1);
}

} // namespace

QString compactCount(double count) {
    if (count < 1e3)
        return QLocale().toString(count, 'f', 0);
    if (count < 1e6)
        return RacerText::tr("%1 k", "thousands").arg(threeDigits(count / 1e3));
    if (count < 1e9)
        return RacerText::tr("%1 M", "millions").arg(threeDigits(count / 1e6));
    return RacerText::tr("%1 G", "billions").arg(threeDigits(count / 1e9));
}

TableCell outcomeCell(const Racer& racer, const Position& start) {
    const Solution& solution = racer.run.solution;
    if (racer.building)
        return {RacerText::tr("Tables %1%").arg(qRound(100 * *racer.building)), TextTone::Muted};
    if (!racer.finished)
        return {RacerText::tr("Depth %1").arg(solution.stats.depth), TextTone::Muted};
    if (!solution.solved()) {
        return {.text = nameOf(solution.ending),
                .tone = provesUnsolvable(solution.ending) ? TextTone::Danger : TextTone::Warning,
                .toolTip = describe(solution.ending, start, racer.limits)};
    }
    TableCell length = TableCell::ofNumber(solution.length);
    if (solution.algorithm != racer.algorithm)
        length.toolTip = RacerText::tr("Found by IDA*, since the table needs eight each of 1, 2 and 3.");
    return length;
}

TableRow figuresOf(const Racer& racer, const Position& start) {
    const Solution& solution = racer.run.solution;
    const SearchStats& stats = solution.stats;
    const auto nodes = static_cast<double>(stats.generated);
    const std::size_t bytes = stats.peakBytes + solution.tableBytes;
    const double ms = racer.run.milliseconds;
    return {
        outcomeCell(racer, start),
        {compactCount(nodes), TextTone::Plain, nodes,
         RacerText::tr("%L1 generated, %L2 expanded, %L3 stored")
             .arg(stats.generated)
             .arg(stats.expanded)
             .arg(stats.stored)},
        {compactBytes(bytes), TextTone::Plain, static_cast<double>(bytes),
         RacerText::tr("%1 for the search at its peak, %2 of tables")
             .arg(compactBytes(stats.peakBytes), compactBytes(solution.tableBytes))},
        {ms < 1000 ? RacerText::tr("%1 ms").arg(threeDigits(ms))
                   : RacerText::tr("%1 s").arg(threeDigits(ms / 1000)),
         TextTone::Plain, ms,
         RacerText::tr("By the clock, without building tables. Racers share the processor, so solve with one "
                       "alone to time it fairly.")}};
}

} // namespace sokoscope::puzzles
