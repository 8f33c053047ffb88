#include "cli/check_report.h"

#include "analysis/design/labellings.h"
#include "cli/arguments.h"
#include "formats/json/result_json.h"
#include "text/design/fairness_text.h"
#include "text/design/problem_text.h"

namespace sokoscope::cli {

namespace {

/// A problem of any origin, in words.
struct ProblemRow {
    Severity severity;
    QString code;
    QString message;
    Bitboard cells;
};

int labellingsInAll(const CheckReport& report) {
    return labellingCount(report.verdict->request.board.boxes.size());
}

std::vector<ProblemRow> problemRows(const CheckReport& report) {
    std::vector<ProblemRow> rows;
    for (const Problem& problem : report.problems)
        rows.push_back({problem.severity, codeOf(problem), describe(problem, report.grid), problem.cells()});
    if (report.labellings) {
        const FairnessSummary summary(*report.labellings);
        const QString message = describe(summary, labellingsInAll(report));
        if (summary.unsolvable > 0)
            rows.push_back({Severity::Error, "unfair", message, blamedCells(*report.labellings)});
        else if (summary.unknown + summary.stranded > 0)
            rows.push_back({Severity::Warning, "not_shown_fair", message, {}});
    }
    return rows;
}

QString bombLine(const CheckReport& report, int bomb) {
    const Trial& verdict = *report.verdict;
    const int solved =
        report.labellings ? FairnessSummary(*report.labellings).solved() : verdict.result.plan.has_value();
    return describe(report.bombs[bomb], verdict.request.board.bombs[bomb].cell, solved);
}

QJsonObject trialJson(const Trial& trial) {
    const Result& result = trial.result;
    const auto ifSolved = [&result](const QJsonValue& value) { return result.plan ? value : QJsonValue(); };
    return {{"status", codeOf(result.status)},
            {"turns", ifSolved(result.cost().turns)},
            {"steps", ifSolved(result.cost().steps)},
            {"seconds", ifSolved(secondsOf(trial))},
            {"returned", ifSolved(result.plan && result.plan->returned)},
            {"reason", sokoscope::toJson(result.reason, trial.request.board)}};
}

void addLabellingsJson(const CheckReport& report, QJsonObject& json) {
    QJsonArray labellings;
    for (const Trial& trial : *report.labellings) {
        QJsonObject entry = trialJson(trial);
        entry["box_labels"] = QJsonArray::fromStringList(labelsOf(trial.request.board, TargetKind::Box));
        entry["exit_labels"] = QJsonArray::fromStringList(labelsOf(trial.request.board, TargetKind::Exit));
        labellings << entry;
    }
    json["labellings"] = labellings;
    json["labelling_count"] = labellingsInAll(report);
    json["sampled"] = labellings.size() < labellingsInAll(report);
}

QString verdictLine(const CheckReport& report) {
    const Result& result = report.verdict->result;
    if (!report.bombsNeeded)
        return nameOf(result.status);
    return Text::tr("Solvable: turns %1, steps %2, about %3 s, %4.")
        .arg(result.cost().turns)
        .arg(result.cost().steps)
        .arg(secondsOf(*report.verdict), 0, 'f', 1)
        .arg(describe(*report.bombsNeeded));
}

QStringList labellingLines(const CheckReport& report) {
    QStringList lines;
    for (const Trial& trial : *report.labellings) {
        const Board& board = trial.request.board;
        if (lines.isEmpty())
            lines << Text::tr("Exit labels, with the boxes labelled %1:")
                         .arg(labelsOf(board, TargetKind::Box).join(','));
        QString line = "  " + labelsOf(board, TargetKind::Exit).join(',') + "  " + outcomeOf(trial);
        if (trial.result.plan)
            line += "  " + Text::tr("turns %1").arg(trial.result.cost().turns);
        lines << line;
    }
    const FairnessSummary summary(*report.labellings);
    return lines << (describe(summary, labellingsInAll(report)) + ' ' + describeSpread(summary)).trimmed();
}

} // namespace

bool CheckReport::passes() const {
    const std::vector<ProblemRow> rows = problemRows(*this);
    return std::all_of(rows.begin(), rows.end(),
                       [](const ProblemRow& row) { return row.severity == Severity::Note; });
}

QJsonObject CheckReport::toJson() const {
    QJsonArray problemList;
    for (const ProblemRow& row : problemRows(*this))
        problemList << QJsonObject{{"severity", codeOf(row.severity)},
                                   {"code", row.code},
                                   {"message", row.message},
                                   {"cells", sokoscope::toJson(row.cells)}};
    QJsonArray bombList;
    for (int bomb = 0; bomb < std::ssize(bombs); ++bomb)
        bombList << QJsonObject{{"cell", sokoscope::toJson(verdict->request.board.bombs[bomb].cell)},
                                {"role", codeOf(bombs[bomb].role)},
                                {"message", bombLine(*this, bomb)}};
    QJsonArray suggestionList;
    for (const Suggestion& suggestion : suggestions) {
        QJsonObject entry{{"kind", codeOf(suggestion.kind)},
                          {"cell", sokoscope::toJson(suggestion.cell)},
                          {"message", describe(suggestion)}};
        if (suggestion.to != suggestion.cell)
            entry["to"] = sokoscope::toJson(suggestion.to);
        suggestionList << entry;
    }
    QJsonObject json{{"problems", problemList},
                     {"verdict", verdict ? QJsonValue(trialJson(*verdict)) : QJsonValue()},
                     {"bombs_needed", bombsNeeded ? QJsonValue(QJsonObject{{"at_least", bombsNeeded->atLeast},
                                                                           {"at_most", bombsNeeded->atMost}})
                                                  : QJsonValue()},
                     {"bombs", bombList},
                     {"suggestions", suggestionList}};
    if (labellings)
        addLabellingsJson(*this, json);
    return json;
}

QStringList CheckReport::toLines() const {
    QStringList lines;
    if (verdict)
        lines << verdictLine(*this);
    const std::vector<ProblemRow> rows = problemRows(*this);
    for (const ProblemRow& row : rows)
        lines << Text::tr("%1: %2").arg(nameOf(row.severity), row.message);
    if (rows.empty())
        lines << Text::tr("No problems found.");
    if (labellings)
        lines << labellingLines(*this);
    for (int bomb = 0; bomb < std::ssize(bombs); ++bomb)
        lines << bombLine(*this, bomb);
    if (!suggestions.empty())
        lines << Text::tr("Any one of these edits makes it solvable:");
    for (const Suggestion& suggestion : suggestions)
        lines << "  " + describe(suggestion);
    return lines;
}

} // namespace sokoscope::cli
