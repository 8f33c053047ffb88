#include "cli/solve_report.h"

#include "analysis/whole_path.h"
#include "cli/arguments.h"
#include "cli/console.h"
#include "formats/maps/map_writer.h"
#include "rules/sight.h"
#include "text/contest_text.h"
#include "text/cost_text.h"
#include "text/messages.h"

namespace sokoscope::cli {

namespace {

QString reportLine(const QString& caption, const QString& text) {
    return padded(caption, 13) + ' ' + text + '\n';
}

QString lettersOf(const Path& path) {
    return path.empty() ? Text::tr("(no steps)") : QString::fromLatin1(path.begin(), path.size());
}

QString targetText(TargetKind kind, int number, const Board& board) {
    const Target& target = board.targets(kind)[number];
    const QString text = (kind == TargetKind::Box ? Text::tr("box %1 at %2") : Text::tr("exit %1 at %2"))
                             .arg(number)
                             .arg(cellText(target.cell));
    if (target.label.isUnread())
        return Text::tr("%1, unread").arg(text);
    return target.label.isBlank() ? text : Text::tr("%1, label %2").arg(text, textOf(target.label));
}

QString recognitionReport(const Recognition& recognition, const Board& start) {
    QString text = reportLine(Text::tr("Recognition"), lettersOf(recognition.path));
    for (const Stop& stop : recognition.stops) {
        const QString target = targetText(stop.kind, stop.number, start);
        text += reportLine(
            {}, stop.skipped
                    ? Text::tr("skipped: %1").arg(target)
                    : Text::tr("step %1, yaw %2: %3").arg(stop.step).arg(yawOf(stop.direction)).arg(target));
    }
    return text;
}

/// Where a mecanum car stops. The plan's letters alone do not say which legs are slanted.
QString legsReport(const Request& request, const std::optional<Recognition>& route, const Plan& plan) {
    QStringList cells{cellText(request.board.car)};
    for (const Leg& leg : wholeLegs(request.board.car, route, &plan))
        cells << cellText(leg.to);
    return request.ranking.robot.isMecanum() ? reportLine(Text::tr("Waypoints"), cells.join(' ')) : QString();
}

QString wholeDriveText(const PathCost& cost, const RobotProfile& robot) {
    if (robot.isMecanum())
        return costText(cost, robot) + " · " + splitText(cost.split(robot));
    return Text::tr("%1, about %2 s").arg(turnsAndStepsText(cost)).arg(cost.seconds(robot), 0, 'f', 1);
}

QString planReport(const Plan& plan, const Request& request, const Result& result) {
    const PathCost cost = result.cost();
    QString text = reportLine(Text::tr("Plan"), lettersOf(plan.path));
    text += legsReport(request, result.recognition, plan);
    text += reportLine(Text::tr("Pairing"), Text::tr("%1 (box→exit)").arg(pairingText(plan.pairing)));
    text += reportLine(Text::tr("Whole drive"), wholeDriveText(cost, request.ranking.robot));
    if (cost.blasts > 0)
        text += reportLine(Text::tr("Blasts"), QString::number(cost.blasts));
    text += reportLine(Text::tr("Proof"), proofText(request, result));
    if (const std::optional<Cell> home = request.returnRule.home) {
        QString outcome =
            plan.returned ? Text::tr("The car ends at %1.") : Text::tr("No plan was found that ends at %1.");
        text += reportLine(Text::tr("Return"), outcome.arg(cellText(*home)));
        if (!plan.returned && *home != request.board.car)
            text += reportLine({}, Text::tr("Try --return start instead."));
    }
    return text;
}

QString partialReport(const PartialPlan& partial, const Solved& solved, const ContestRules& rules) {
    const Request& request = solved.request;
    QString text = partial.recognition && !solved.result.recognition
                       ? recognitionReport(*partial.recognition, request.board)
                       : QString();
    text += reportLine(Text::tr("Best drive"), partialText(partial, request.ranking.robot, rules));
    text += reportLine(Text::tr("Plan"), lettersOf(partial.plan.path));
    return text + legsReport(request, partial.recognition, partial.plan);
}

QString candidateText(const Candidate& candidate, const Request& request, const Result& result) {
    if (!candidate.plan)
        return reasonText(candidate, request, result);
    const PathCost cost = wholeCost(result.recognition, *candidate.plan);
    return Text::tr("%1: %2", "a cost, then its path")
        .arg(turnsAndStepsText(cost), lettersOf(candidate.plan->path));
}

} // namespace

QString boardDrawing(const Board& board) {
    QString text = "   ";
    for (int x = 0; x < board.width; ++x)
        text += QStringLiteral(" %1").arg(x % 10);
    text += '\n';
    const QStringList rows = gridRows(toGrid(board));
    for (int y = 0; y < std::max(board.height, board.boxes.size()); ++y) {
        text += y < board.height ? QStringLiteral("%1 ").arg(y, 2) : QStringLiteral("   ");
        for (const QChar symbol : rows.value(y, QString(board.width, ' ')))
            text += QStringLiteral(" ") + symbol;
        if (y < board.boxes.size())
            text += "    " + padded(targetText(TargetKind::Box, y, board), 27) + ' ' +
                    targetText(TargetKind::Exit, y, board);
        text += '\n';
    }
    return text;
}

QString solveReport(const Solved& solved, const ContestRules& rules, std::span<const Candidate> candidates) {
    const Request& request = solved.request;
    const Result& result = solved.result;
    QString text = boardDrawing(request.board) + '\n' + reportLine(Text::tr("Status"), nameOf(result.status));
    if (result.reason)
        text += reportLine(Text::tr("Reason"), reasonText(request, result));
    if (result.recognition)
        text += recognitionReport(*result.recognition, request.board);
    if (result.plan)
        text += planReport(*result.plan, request, result);
    if (solved.partial)
        text += partialReport(*solved.partial, solved, rules);
    for (int rank = 0; const Candidate& candidate : candidates)
        text += reportLine(Text::tr("Candidate %1").arg(++rank),
                           pairingText(candidate.pairing) + "  " + candidateText(candidate, request, result));
    return text;
}

} // namespace sokoscope::cli
