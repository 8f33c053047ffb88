#include "formats/puzzles/puzzle_text.h"

#include "formats/input_limits.h"
#include "formats/text_file.h"
#include "text/puzzles/puzzle_messages.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace sokoscope::puzzles {

namespace {

struct PuzzleReader {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::PuzzleReader)
};

std::optional<Failure> parseNumbers(const QStringList& words, std::span<int> numbers) {
    for (qsizetype index = 0; index < words.size(); ++index) {
        bool isNumber = false;
        const int number = words[index].toInt(&isNumber);
        if (!isNumber)
            return Failure{PuzzleReader::tr("“%1” is not a whole number of the size expected.")
                               .arg(words[index].left(24))};
        if (index < std::ssize(numbers))
            numbers[static_cast<std::size_t>(index)] = number;
    }
    if (words.size() != std::ssize(numbers))
        return Failure{PuzzleReader::tr("A position has %1 numbers, and this has %2.")
                           .arg(numbers.size())
                           .arg(words.size())};
    return std::nullopt;
}

std::optional<Failure> parseInto(Fifteen& position, const QStringList& words) {
    return parseNumbers(words, position.tiles);
}

std::optional<Failure> parseInto(Rotation& position, const QStringList& words) {
    return parseNumbers(splitIntoDigits(words), position.cells);
}

std::optional<Failure> parseInto(Klotski& position, const QStringList& words) {
    const QString cells = words.join(QString());
    const bool inRows = words.size() != Klotski::cellCount && words.size() != 1;
    if (inRows && words.size() != Klotski::rows)
        return Failure{PuzzleReader::tr("A board has 5 rows, and this has %1.").arg(words.size())};
    for (int row = 0; inRows && row < Klotski::rows; ++row) {
        if (words[row].size() != Klotski::columns)
            return Failure{PuzzleReader::tr("A row has 4 cells, and row %1 has %2.")
                               .arg(row + 1)
                               .arg(words[row].size())};
    }
    if (cells.size() != Klotski::cellCount)
        return Failure{
            PuzzleReader::tr("A board has 5 rows of 4 cells, 20 in all, and this has %1.").arg(cells.size())};
    for (const QChar cell : cells) {
        if (cell.unicode() > 127)
            return Failure{
                PuzzleReader::tr("“%1” is not a letter from A to Z, which pieces are named by.").arg(cell)};
    }
    position = Klotski::fromRows(cells.toStdString(), position.metric);
    return std::nullopt;
}

QString numbersText(std::span<const int> numbers) {
    QStringList words;
    for (const int number : numbers)
        words << QString::number(number);
    return words.join(' ');
}

} // namespace

QStringList splitIntoDigits(const QStringList& words) {
    const bool runTogether = words.size() == 1 && words[0].size() == Rotation::cellCount;
    return runTogether ? words[0].split(QString(), Qt::SkipEmptyParts) : words;
}

QStringList wordsOf(const QString& text) {
    static const QRegularExpression separators(R"([\s,;|/\[\](){}"']+)");
    return withAsciiForms(text).split(separators, Qt::SkipEmptyParts);
}

Expected<Position> parsePosition(const QString& text, Position like) {
    constexpr int longestText = 4096;
    if (text.size() > longestText)
        return Failure{
            PuzzleReader::tr("This text is too long to be a position: over %1 characters.").arg(longestText)};
    if (const auto failure = std::visit([&](auto& puzzle) { return parseInto(puzzle, wordsOf(text)); }, like))
        return *failure;
    return like;
}

Expected<Position> readPosition(const QString& text, const Position& like) {
    Expected<Position> position = parsePosition(text, like);
    if (const std::optional<PositionFault> fault = position ? faultOf(*position) : std::nullopt)
        return Failure{describe(*fault)};
    return position;
}

QString positionText(const Position& position) {
    if (const auto* fifteen = std::get_if<Fifteen>(&position))
        return numbersText(fifteen->tiles);
    if (const auto* rotation = std::get_if<Rotation>(&position))
        return numbersText(rotation->cells);
    QStringList rows;
    for (int row = 0; row < Klotski::rows; ++row)
        rows << QString::fromLatin1(&std::get<Klotski>(position).cells[row * Klotski::columns],
                                    Klotski::columns);
    return rows.join('/');
}

Expected<MoveList> readMoves(const QString& text, const Position& start) {
    const Failure tooLong{
        PuzzleReader::tr("This move list is too long: the limit is %L1 moves.").arg(maxPathSteps)};
    if (text.size() > 16 * maxPathSteps)
        return tooLong;
    MoveList moves;
    const auto* klotski = std::get_if<Klotski>(&start);
    for (const QString& word : wordsOf(text)) {
        if (klotski) {
            // Names may differ by case alone, so a name as typed comes first.
            const bool isNamed = klotski->piece(word[0].toLatin1()).has_value();
            moves.push_back((isNamed ? word[0] + word.mid(1).toUpper() : word.toUpper()).toStdString());
            continue;
        }
        for (const char32_t letter : word.toUpper().toUcs4())
            moves.push_back(QString::fromUcs4(&letter, 1).toStdString());
    }
    if (std::ssize(moves) > maxPathSteps)
        return tooLong;
    return moves;
}

QString movesText(PuzzleKind kind, std::span<const std::string> moves) {
    QStringList words;
    for (const std::string& move : moves)
        words << QString::fromStdString(move);
    return words.join(kind == PuzzleKind::Klotski ? " " : "");
}

} // namespace sokoscope::puzzles
