#include "formats/puzzles/puzzle_file.h"

#include "formats/json/json_text.h"
#include "formats/puzzles/puzzle_text.h"
#include "formats/text_file.h"
#include "puzzles/klotski/levels.h"
#include "text/puzzles/puzzle_messages.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sokoscope::puzzles {

namespace {

constexpr int puzzleFileFormat = 1;

struct PuzzleFileReader {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::PuzzleFileReader)
};

/// Takes the key out of the object. `chosen` stays as it is if the key is absent.
template <class Enum, std::size_t count>
std::optional<Failure> takeChoice(QJsonObject& json, const QString& key,
                                  const std::array<Enum, count>& values, Enum& chosen) {
    if (!json.contains(key))
        return std::nullopt;
    const QString word = json.take(key).toString();
    QStringList known;
    for (const Enum value : values) {
        known << codeOf(value);
        if (word == known.back()) {
            chosen = value;
            return std::nullopt;
        }
    }
    return Failure{PuzzleFileReader::tr("“%1” must be one of these: %2.").arg(key, known.join(", "))};
}

Expected<Position> takePosition(QJsonObject& json) {
    PuzzleKind kind{};
    std::optional<Failure> failure = takeChoice(json, "puzzle", puzzleKinds, kind);
    Position like = defaultPosition(kind);
    if (auto* fifteen = std::get_if<Fifteen>(&like); fifteen && !failure)
        failure = takeChoice(json, "goal", fifteenGoals, fifteen->goal);
    if (auto* klotski = std::get_if<Klotski>(&like))
        failure = takeChoice(json, "metric", klotskiMetrics, klotski->metric);
    if (failure)
        return *failure;
    Expected<Position> position = parsePosition(json.take("position").toString(), like);
    const std::optional<PositionFault> fault = position ? faultOf(*position) : std::nullopt;
    if (fault && fault->code != PositionFault::Code::NoBigPiece &&
        fault->code != PositionFault::Code::SeveralBigPieces)
        return Failure{describe(*fault)};
    return position;
}

} // namespace

bool looksLikePuzzleFile(const QByteArray& bytes) {
    static const QRegularExpression opening(R"(\A\s*\{)");
    static const QRegularExpression key(R"re([{,]\s*"puzzle"\s*:\s*")re");
    const Expected<QString> text = decodeText(bytes);
    return text && text->contains(opening) && text->contains(key);
}

Expected<PuzzleFile> readPuzzleFile(const QByteArray& bytes) {
    const Expected<QString> text = decodeText(bytes);
    if (!text)
        return text.failure();
    const Expected<QJsonValue> parsed = parseJson(text->toUtf8());
    if (!parsed)
        return parsed.failure();
    QJsonObject json = parsed->toObject();
    if (const int format = json.take("format").toInt(puzzleFileFormat); format > puzzleFileFormat)
        return Failure{
            PuzzleFileReader::tr("This puzzle is in format %1, which needs a newer Sokoscope.").arg(format)};
    for (const char* key : {"puzzle", "position", "moves"}) {
        if (!json.value(key).isString() && (json.contains(key) || key != std::string_view("moves")))
            return Failure{PuzzleFileReader::tr("A saved puzzle needs “%1”, as a string.").arg(key)};
    }
    const Expected<Position> start = takePosition(json);
    if (!start)
        return start.failure();
    const Expected<MoveList> moves = readMoves(json.take("moves").toString(), *start);
    if (!moves)
        return moves.failure();
    return PuzzleFile{*start, *moves, json};
}

QByteArray puzzleFileBytes(const PuzzleFile& file) {
    QJsonObject json = file.otherKeys;
    json["format"] = puzzleFileFormat;
    json["puzzle"] = codeOf(kindOf(file.start));
    json["position"] = positionText(file.start);
    json["moves"] = movesText(kindOf(file.start), file.moves);
    if (const auto* fifteen = std::get_if<Fifteen>(&file.start))
        json["goal"] = codeOf(fifteen->goal);
    if (const auto* klotski = std::get_if<Klotski>(&file.start))
        json["metric"] = codeOf(klotski->metric);
    return QJsonDocument(json).toJson();
}

Position defaultPosition(PuzzleKind kind) {
    switch (kind) {
    case PuzzleKind::Fifteen: return Fifteen::solved(FifteenGoal::BlankLast);
    case PuzzleKind::Klotski: return Klotski::fromRows(standardOpening.rows);
    case PuzzleKind::Rotation: break;
    }
    return Rotation::inOrder();
}

} // namespace sokoscope::puzzles
