#include "formats/puzzles/puzzle_file.h"
#include "formats/puzzles/puzzle_text.h"
#include "formats/puzzles/uva_rotation.h"
#include "rules/random.h"
#include "tasks/duel/trials.h"
#include "text/messages.h"

#include <QDeadlineTimer>

namespace sokoscope::duel {

namespace {

using puzzles::Rotation;
using RotationBoards = std::vector<Rotation>;

puzzles::Solution bestRotation(const Rotation& board) {
    return puzzles::solve(board, puzzles::Algorithm::DistanceTable);
}

/// The board after the first `moves` of its best solution.
Rotation nearerToSolved(Rotation board, std::size_t moves) {
    const puzzles::MoveList solution = bestRotation(board).moves;
    for (std::size_t i = 0; i < std::min(moves, solution.size()); ++i)
        board.play(solution[i]);
    return board;
}

/// Several cases to an input catch what a program forgets to reset. The last is short, or already solved.
RotationBoards boardsOfTrial(std::uint64_t seed, int index) {
    Random random(Random(seed).next() + std::uint64_t(index));
    const Rotation first = puzzles::scrambledRotation(random.next());
    const Rotation second = puzzles::scrambledRotation(random.next());
    const Rotation third = puzzles::scrambledRotation(random.next());
    const int left = index % 3;
    return {first, nearerToSolved(second, 3),
            nearerToSolved(third, std::max(0, bestRotation(third).length - left))};
}

enum class RotationMistake : std::uint8_t { WrongForm, NotSolved, WrongDigit, Longer, NotFirst, ExtraLines };

std::optional<Flaw> flawOfCase(const Rotation& board, int number, const QString& moves,
                               const QString& digit) {
    const puzzles::Solution best = bestRotation(board);
    const QStringList expected = puzzles::rotationAnswer(board, best).split('\n');
    if (moves == expected[0] && digit == expected[1])
        return std::nullopt;
    const auto flaw = [&](FindingKind kind, RotationMistake mistake, const QString& cause) {
        return Flaw{kind, static_cast<int>(mistake),
                    Duel::tr("Case %1: %2 It printed “%3” and “%4”; the answer is “%5” and “%6”.")
                        .arg(QString::number(number), cause, excerpt(moves), excerpt(digit), expected[0],
                             expected[1])};
    };
    if (moves.isEmpty() || saysNoSolution(moves))
        return flaw(FindingKind::FalseNoSolution, RotationMistake::WrongForm,
                    Duel::tr("There is no answer."));
    Rotation played = board;
    const QString letters = moves == "No moves needed" ? QString() : moves;
    for (const QChar letter : letters)
        if (played.play(std::string(1, letter.toLatin1())) != puzzles::MoveFault::None)
            return flaw(FindingKind::IllegalPath, RotationMistake::WrongForm,
                        Duel::tr("A move is not one of A to H."));
    if (!played.isSolved())
        return flaw(FindingKind::IllegalPath, RotationMistake::NotSolved,
                    Duel::tr("The moves do not solve the board."));
    if (digit != QString::number(played.centreDigit()))
        return flaw(FindingKind::IllegalPath, RotationMistake::WrongDigit,
                    Duel::tr("The centre digit is wrong."));
    if (letters.size() > best.length)
        return flaw(FindingKind::Worse, RotationMistake::Longer,
                    Duel::tr("The solution is not the shortest."));
    return flaw(FindingKind::Worse, RotationMistake::NotFirst,
                Duel::tr("The solution is not the first in dictionary order."));
}

struct RotationAnswers {
    RotationBoards boards;
    SolverInput input;
    SolverRun run;
    std::optional<Flaw> flaw;
    puzzles::PuzzleFile lastJudged;
};

RotationAnswers askAboutRotation(const RotationBoards& boards, const DuelOptions& options) {
    RotationAnswers answers{boards, {puzzles::rotationInput(boards), "txt"}};
    answers.lastJudged.start = boards.front();
    answers.run = runSolver(options.solver, answers.input, options.runner.cancelled);
    if (!answered(answers.run))
        return answers;
    answers.flaw = flawOfRun(answers.run, options.solver);
    const QStringList lines = answers.run.output.trimmed().split('\n');
    for (int i = 0; i < int(boards.size()) && !answers.flaw; ++i) {
        const Expected<puzzles::MoveList> moves = puzzles::readMoves(lines.value(2 * i), boards[i]);
        answers.lastJudged = {boards[i], moves ? *moves : puzzles::MoveList{}};
        answers.flaw =
            flawOfCase(boards[i], i + 1, lines.value(2 * i).trimmed(), lines.value(2 * i + 1).trimmed());
        if (answers.flaw && answers.flaw->kind == FindingKind::Worse && !options.reportsWorse)
            answers.flaw.reset();
    }
    if (!answers.flaw && lines.size() > 2 * std::ssize(boards))
        answers.flaw = Flaw{FindingKind::IllegalPath, static_cast<int>(RotationMistake::ExtraLines),
                            Duel::tr("It printed more than two lines for each case.")};
    return answers;
}

/// Inputs with a case fewer, then with a case nearer to solved, the nearest first.
std::vector<RotationBoards> smallerInputs(const RotationBoards& boards) {
    std::vector<RotationBoards> inputs;
    for (std::size_t i = 0; boards.size() > 1 && i < boards.size(); ++i) {
        RotationBoards& fewer = inputs.emplace_back(boards);
        fewer.erase(fewer.begin() + std::ptrdiff_t(i));
    }
    for (std::size_t i = 0; i < boards.size(); ++i)
        for (int moves = bestRotation(boards[i]).length; moves > 0; --moves)
            inputs.emplace_back(boards)[i] = nearerToSolved(boards[i], moves);
    return inputs;
}

RotationAnswers shrunkRotation(RotationAnswers failed, const Flaw& flaw, const DuelOptions& options) {
    const QDeadlineTimer deadline(options.shrinkTime);
    for (bool shrank = true; std::exchange(shrank, false);) {
        for (const RotationBoards& boards : smallerInputs(failed.boards)) {
            if (deadline.hasExpired() || (options.runner.cancelled && *options.runner.cancelled))
                return failed;
            if (const RotationAnswers answers = askAboutRotation(boards, options);
                answers.flaw && answers.flaw->isLike(flaw)) {
                failed = answers;
                shrank = true;
                break;
            }
        }
    }
    return failed;
}

} // namespace

DuelTrial runRotationTrial(const DuelOptions& options, int index) {
    const RotationAnswers answers = askAboutRotation(boardsOfTrial(options.series.seed, index), options);
    if (!answered(answers.run))
        return notStarted(answers.run, options.solver);
    if (!answers.flaw)
        return {};
    const RotationAnswers smallest = shrunkRotation(answers, *answers.flaw, options);
    return {.outcome = DuelTrial::Outcome::Failed,
            .finding = DuelFinding{.kind = answers.flaw->kind,
                                   .message = smallest.flaw.value_or(*answers.flaw).message,
                                   .input = smallest.input,
                                   .puzzleFile = puzzles::puzzleFileBytes(smallest.lastJudged),
                                   .cause = answers.flaw->causeIn(answers.run)}};
}

} // namespace sokoscope::duel
