#include "cli/check_report.h"

#include "analysis/design/labellings.h"
#include "cli/arguments.h"
#include "formats/json/result_json.h"
#include "text/design/fairness_text.h"
#include "text/design/problem_text.h"
#include "text/messages.h"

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
    return labellingCount(report.trial->request.board.boxes.size());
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
    const Trial& verdict = *report.trial;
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
            {"reason", toJson(result.reason, trial.request.board)}};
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
    const Result& result = report.trial->result;
    if (!report.bombsNeeded)
        return nameOf(result.status);
    return Text::tr("Solvable: turns %1, steps %2, about %3 s, %4.")
        .arg(result.cost().turns)
        .arg(result.cost().steps)
        .arg(secondsOf(*report.trial), 0, 'f', 1)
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
    const bool scans = !report.labellings->empty() && report.labellings->front().request.scan;
    return lines << paragraph(
               {describe(summary, labellingsInAll(report)),
                describeSpread(summary, scans, report.labellings->front().request.ranking.robot)});
}

} // namespace

QJsonObject checkJson(const CheckReport& report) {
    QJsonArray problemList;
    for (const ProblemRow& row : problemRows(report))
        problemList << QJsonObject{{"severity", codeOf(row.severity)},
                                   {"code", row.code},
                                   {"message", row.message},
                                   {"cells", toJson(row.cells)}};
    QJsonArray bombList;
    for (int bomb = 0; bomb < std::ssize(report.bombs); ++bomb)
        bombList << QJsonObject{{"cell", toJson(report.trial->request.board.bombs[bomb].cell)},
                                {"role", codeOf(report.bombs[bomb].role)},
                                {"message", bombLine(report, bomb)}};
    QJsonArray suggestionList;
    for (const Suggestion& suggestion : report.suggestions) {
        QJsonObject entry{{"kind", codeOf(suggestion.kind)},
                          {"cell", toJson(suggestion.cell)},
                          {"message", describe(suggestion)}};
        if (suggestion.to != suggestion.cell)
            entry["to"] = toJson(suggestion.to);
        suggestionList << entry;
    }
    QJsonObject json{{"problems", problemList},
                     {"verdict", report.trial ? QJsonValue(trialJson(*report.trial)) : QJsonValue()},
                     {"bombs_needed", report.bombsNeeded
                                          ? QJsonValue(QJsonObject{{"at_least", report.bombsNeeded->atLeast},
                                                                   {"at_most", report.bombsNeeded->atMost}})
                                          : QJsonValue()},
                     {"bombs", bombList},
                     {"suggestions", suggestionList}};
    if (report.labellings)
        addLabellingsJson(report, json);
    return json;
}

QStringList checkLines(const CheckReport& report) {
    QStringList lines;
    if (report.trial)
        lines << verdictLine(report);
    const std::vector<ProblemRow> rows = problemRows(report);
    for (const ProblemRow& row : rows)
        lines << Text::tr("%1: %2").arg(nameOf(row.severity), row.message);
    if (rows.empty())
        lines << Text::tr("No problems found.");
    if (report.labellings)
        lines << labellingLines(report);
    for (int bomb = 0; bomb < std::ssize(report.bombs); ++bomb)
        lines << bombLine(report, bomb);
    if (!report.suggestions.empty())
        lines << Text::tr("Any one of these edits makes it solvable:");
    for (const Suggestion& suggestion : report.suggestions)
        lines << "  " + describe(suggestion);
    return lines;
}

} // namespace sokoscope::cli
