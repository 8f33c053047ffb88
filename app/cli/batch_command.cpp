#include "cli/command.h"
#include "cli/console.h"
#include "cli/solve_options.h"
#include "formats/json/json_text.h"
#include "formats/text_file.h"
#include "tasks/batch/batch_files.h"
#include "tasks/batch/batch_text.h"

#include <QJsonArray>

namespace sokoscope::cli {

namespace {

/// Prints each row as it comes and keeps none, so that memory stays flat.
class BatchPrinter {
public:
    BatchPrinter(const Arguments& arguments, const MapCollection& maps)
        : m_json(arguments.has("json")), m_csv(arguments.has("csv")) {
        constexpr qsizetype widestName = 48;
        for (int index = 0; index < maps.count(); ++index)
            m_nameWidth = std::clamp(columnsOf(maps.place(index).text()), m_nameWidth, widestName);
        if (m_json)
            print(batchJsonStart());
        else if (m_csv)
            print(batchCsvHeader());
        else
            printColumns({Text::tr("Map"),
                          Text::tr("Status"),
                          Text::tr("Turns"),
                          Text::tr("Steps"),
                          Text::tr("Time (ms)"),
                          {}});
    }

    void printRow(const BatchRow& row, const std::optional<BatchChange>& change) {
        const BatchFigures& figures = row.figures;
        if (m_json) {
            QJsonObject json = toJson(row);
            if (change)
                json["change"] = codeOf(change->kind);
            print(batchJsonRow(compactJson(json), m_rows++));
        } else if (m_csv) {
            print(batchCsvLine(figures));
        } else {
            const auto ifSolved = [&figures](int value) {
                return figures.solved() ? QString::number(value) : QStringLiteral("-");
            };
            printColumns({figures.place.text(), statusName(figures), ifSolved(figures.turns),
                          ifSolved(figures.steps), QString::number(figures.milliseconds, 'f', 1),
                          figures.remark.section('\n', 0, 0)});
        }
    }

    /// `summary` goes to standard error if the output is not for people.
    void finish(const QJsonObject& moreMembers, const QStringList& summary) const {
        if (m_json)
            print(batchJsonEnd(interruptFlag(), moreMembers));
        if (m_json || m_csv)
            warn(summary.join('\n'));
        else
            printLine('\n' + summary.join('\n'));
    }

private:
    void printColumns(const QStringList& cells) const {
        const std::array<qsizetype, 6> widths{m_nameWidth, 14, 5, 5, 9, 0};
        QString line;
        for (qsizetype column = 0; column < cells.size(); ++column)
            line += padded(cells[column], widths[column]) + "  ";
        printLine(line.trimmed());
    }

    bool m_json;
    bool m_csv;
    int m_rows = 0;
    qsizetype m_nameWidth = 4;
};

/// Collects what got worse than in a saved run.
struct BatchGate {
    SavedRun saved;
    int matched = 0;
    int better = 0;
    QJsonArray worse;
    QStringList lines;

    BatchChange judge(const BatchFigures& now, Objective objective) {
        BatchChange change = saved.compare(now, objective);
        matched += change.kind != BatchChange::Kind::New;
        better += change.kind == BatchChange::Kind::Better;
        if (change.kind == BatchChange::Kind::Worse) {
            worse << QJsonObject{
                {"file", now.place.file}, {"before", toJson(change.before)}, {"after", toJson(now)}};
            lines << Text::tr("Worse: %1 has %2 (was: %3).")
                         .arg(now.place.text(), outcomeText(now), outcomeText(change.before));
        }
        return change;
    }

    int missing() const { return std::max(0, saved.count() - matched); }
};

ExitStatus runBatchCommand(const Arguments& arguments) {
    if (arguments.operands().isEmpty())
        throw BadInput{Text::tr("%1 is missing. See --help.").arg("FILE_OR_DIR")};
    if (arguments.has("json") && arguments.has("csv"))
        throw BadInput{Text::tr("--json and --csv cannot both be given.")};
    BatchOptions options{overridesFrom(arguments), solveOptionsFrom(arguments)};
    std::optional<BatchGate> gate;
    if (arguments.has("compare"))
        gate = BatchGate{valueOrThrow(SavedRun::ofFile(arguments.text("compare")))};
    const std::shared_ptr<const MapCollection> maps = collectMaps(arguments);
    if (gate)
        gate->saved.matchWith(maps->places());
    options.cancelled = &interruptFlag();

    BatchPrinter printer(arguments, *maps);
    BatchTotals totals;
    runBatch(*maps, options, [&](const BatchRow& row) {
        totals.add(row.figures);
        printer.printRow(row, gate ? std::optional(gate->judge(row.figures, options.solve.ranking.objective))
                                   : std::nullopt);
        showProgress(Text::tr("%1 of %2 maps. Ctrl+C stops.").arg(totals.maps).arg(maps->count()));
    });

    const bool cancelled = interruptFlag();
    QJsonObject members;
    QStringList summary{describe(totals)};
    if (gate) {
        members["worse"] = gate->worse;
        members["missing"] = gate->missing();
        summary << gate->lines
                << Text::tr("Against the saved run: %1 worse, %2 better, %3 new, %4 missing.")
                       .arg(gate->worse.size())
                       .arg(gate->better)
                       .arg(totals.maps - gate->matched)
                       .arg(gate->missing());
    }
    if (cancelled)
        summary << Text::tr("Stopped after %1 of %2.").arg(totals.maps).arg(maps->count());
    printer.finish(members, summary);
    if (gate && gate->matched == 0 && !cancelled)
        throw BadInput{
            inFile(arguments.text("compare"), Text::tr("None of these maps is in the saved run.")).message};
    const bool passed = gate ? gate->worse.isEmpty() : totals.of(Status::Solved) == totals.maps;
    return passed && !cancelled ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

Command batchCommand() {
    return {
        "batch",
        "FILE_OR_DIR…",
        Text::tr("Solve many maps on all cores, and compare the run with a saved one."),
        jsonOption() +
            Options{
                {"csv", {}, Text::tr("Print CSV instead of a table.")},
                {"compare", "FILE",
                 Text::tr("A run saved with --json. The exit status is then 1 only if a map got worse.")}} +
            solveOptions() + mapOptions(),
        {"batch maps --effort quick", "batch maps --json > good.json", "batch maps --compare good.json"},
        runBatchCommand};
}

} // namespace sokoscope::cli
