#include "formats/puzzles/puzzle_json.h"

#include "formats/puzzles/puzzle_text.h"
#include "formats/puzzles/uva_rotation.h"
#include "text/puzzles/puzzle_messages.h"

#include <QJsonArray>

#include <cmath>

namespace sokoscope::puzzles {

namespace {

QJsonObject unsolvedPuzzleJson(const QString& status, const QString& code, const QString& message) {
    return {{"status", status},
            {"reason", QJsonObject{{"code", code}, {"message", message}}},
            {"length", QJsonValue::Null},
            {"moves", QJsonValue::Null},
            {"nodes", 0}};
}

QJsonObject solvedPuzzleJson(const Position& position, const Solution& solution) {
    QJsonObject json{{"status", "solved"}, {"reason", QJsonValue::Null}, {"length", solution.length}};
    const QString moves = movesText(kindOf(position), solution.moves);
    if (kindOf(position) == PuzzleKind::Klotski)
        json["moves"] = QJsonArray::fromStringList(moves.split(' ', Qt::SkipEmptyParts));
    else
        json["moves"] = moves;
    if (const auto* rotation = std::get_if<Rotation>(&position))
        json["digit"] = centreDigitAfter(*rotation, solution.moves);
    return json;
}

} // namespace

QJsonObject solutionJson(const Position& position, const Solution& solution, const SearchLimits& limits,
                         double milliseconds) {
    QJsonObject json =
        solution.solved()
            ? solvedPuzzleJson(position, solution)
            : unsolvedPuzzleJson(provesUnsolvable(solution.ending) ? "unsolvable" : "gave_up",
                                 codeOf(solution.ending), describe(solution.ending, position, limits));
    QJsonArray byDepth;
    for (const std::uint64_t nodes : solution.stats.nodesByDepth)
        byDepth.append(static_cast<qint64>(nodes));
    json["algorithm"] = codeOf(solution.algorithm);
    json["optimal"] = solution.optimal();
    json["nodes"] = static_cast<qint64>(solution.stats.generated);
    json["expanded"] = static_cast<qint64>(solution.stats.expanded);
    json["stored"] = static_cast<qint64>(solution.stats.stored);
    json["nodes_by_depth"] = byDepth;
    json["memory_bytes"] = static_cast<qint64>(solution.stats.peakBytes);
    json["table_bytes"] = static_cast<qint64>(solution.tableBytes);
    json["time_ms"] = std::round(milliseconds * 1000) / 1000;
    return json;
}

QJsonObject badPositionJson(const QString& message) {
    return unsolvedPuzzleJson("bad_input", "bad_position", message);
}

} // namespace sokoscope::puzzles
