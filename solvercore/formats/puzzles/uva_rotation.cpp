#include "formats/puzzles/uva_rotation.h"

#include "formats/puzzles/puzzle_text.h"

#include <QCoreApplication>

namespace sokoscope::puzzles {

namespace {

struct UvaReader {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::UvaReader)
};

} // namespace

Expected<std::vector<Rotation>> readRotationCases(const QString& text) {
    std::vector<Rotation> boards;
    Rotation board;
    int filled = 0;
    int lineNumber = 0;
    int firstLine = 0;
    for (const QString& line : text.split('\n')) {
        ++lineNumber;
        for (const QString& word : splitIntoDigits(wordsOf(line))) {
            const int digit = word.toInt();
            if (filled == 0 && word == "0")
                return boards;
            if (digit < 1 || digit > Rotation::highestDigit) {
                return Failure{
                    UvaReader::tr(
                        "Line %1: “%2”, number %3 of the 24 in its case, is not a digit from 1 to 9.")
                        .arg(QString::number(lineNumber), word.left(24), QString::number(filled + 1))};
            }
            firstLine = filled == 0 ? lineNumber : firstLine;
            board.cells[filled] = digit;
            filled = (filled + 1) % Rotation::cellCount;
            if (filled == 0)
                boards.push_back(board);
        }
    }
    if (filled != 0)
        return Failure{UvaReader::tr("Line %1: the last case has only %2 of its 24 numbers.")
                           .arg(firstLine)
                           .arg(filled)};
    return boards;
}

QString rotationInput(std::span<const Rotation> boards) {
    QString text;
    for (const Rotation& board : boards)
        text += positionText(board) + '\n';
    return text + "0\n";
}

QString rotationAnswer(const Rotation& board, const Solution& solution) {
    if (!solution.solved())
        return provesUnsolvable(solution.ending) ? "No solution\n0\n" : "Gave up\n0\n";
    const QString moves =
        solution.moves.empty() ? "No moves needed" : movesText(PuzzleKind::Rotation, solution.moves);
    return moves + '\n' + QString::number(centreDigitAfter(board, solution.moves)) + '\n';
}

int centreDigitAfter(const Rotation& board, const MoveList& moves) {
    return std::get<Rotation>(playBack(board, moves).frames.back()).centreDigit();
}

} // namespace sokoscope::puzzles
