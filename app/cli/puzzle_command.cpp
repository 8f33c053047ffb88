#include "cli/command.h"
#include "cli/console.h"
#include "cli/puzzle_options.h"
#include "formats/puzzles/puzzle_file.h"
#include "formats/puzzles/puzzle_json.h"
#include "formats/puzzles/puzzle_text.h"
#include "formats/puzzles/uva_rotation.h"
#include "formats/text_file.h"
#include "puzzles/klotski/levels.h"
#include "tasks/puzzles/puzzle_runner.h"
#include "text/puzzles/puzzle_messages.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <algorithm>
#include <utility>

namespace sokoscope::cli {

namespace {

/// Solves one position and prints its answer.
ExitStatus answerPuzzle(const puzzles::Position& position, const PuzzleSettings& settings) {
    const auto startDeadline = [&] { return QDeadlineTimer(settings.timeLimitMs.value_or(-1)); };
    QDeadlineTimer deadline = startDeadline();
    QElapsedTimer sinceShown;
    sinceShown.start();
    const auto isDue = [&] { return sinceShown.hasExpired(100) && sinceShown.restart() > 0; };
    const puzzles::SearchControl control{
        .limits = settings.limits,
        .shouldStop = [&] { return interruptFlag() || deadline.hasExpired(); },
        .progressed =
            [&](const puzzles::SearchStats& stats) {
                if (isDue())
                    showProgress(Text::tr("Depth %1, %L2 nodes").arg(stats.depth).arg(stats.generated));
            }};
    bool announced = false;
    const puzzles::PuzzleRun run =
        puzzles::runPuzzle(position, settings.algorithm, control, [&](double fraction) {
            deadline =
                startDeadline(); // The limit is on the search, or a short one would never get its tables.
            if (!std::exchange(announced, true))
                warn(Text::tr("Building the pattern databases. This is done once, and takes a few seconds."));
            if (isDue())
                showProgress(Text::tr("Pattern databases: %1%").arg(qRound(100 * fraction)));
        });
    showProgress({});
    if (!run.warning.isEmpty())
        warn(run.warning);
    const auto* rotation = std::get_if<puzzles::Rotation>(&position);
    if (!rotation || settings.json) {
        printJson(solutionJson(position, run.solution, settings.limits, run.milliseconds));
    } else {
        print(rotationAnswer(*rotation, run.solution));
        if (!run.solution.solved())
            warn(describe(run.solution.ending, position, settings.limits));
    }
    return run.solution.solved() ? ExitStatus::Success : ExitStatus::No;
}

/// A bad line gets an answer too, so that answers stay in step with lines.
ExitStatus answerPuzzleLines(const QString& text, const QString& fileName, const PuzzleSettings& settings) {
    ExitStatus status = ExitStatus::Success;
    const QStringList lines = text.split('\n');
    for (qsizetype line = 0; line < lines.size() && !interruptFlag(); ++line) {
        if (lines[line].trimmed().isEmpty())
            continue;
        const Expected<puzzles::Position> position = readPosition(lines[line], settings.like);
        if (!position) {
            warn(Text::tr("%1, line %2: %3")
                     .arg(displayName(fileName), QString::number(line + 1), position.error()));
            printJson(puzzles::badPositionJson(position.error()));
        }
        status = std::max(status, position ? answerPuzzle(*position, settings) : ExitStatus::BadInput);
    }
    return status;
}

ExitStatus answerRotationCases(const QString& text, const QString& fileName, const PuzzleSettings& settings) {
    const Expected<std::vector<puzzles::Rotation>> boards = puzzles::readRotationCases(text);
    if (!boards)
        throw BadInput{displayName(fileName) + ": " + boards.error()};
    ExitStatus status = ExitStatus::Success;
    for (std::size_t index = 0; index < boards->size() && !interruptFlag(); ++index) {
        if (!(*boards)[index].isRegular())
            warn(Text::tr("Case %1 does not have eight each of 1, 2 and 3.").arg(index + 1));
        status = std::max(status, answerPuzzle((*boards)[index], settings));
    }
    return status;
}

ExitStatus answerSavedPuzzle(const QString& text, const QString& fileName, const PuzzleSettings& settings) {
    const Expected<puzzles::PuzzleFile> file = puzzles::readPuzzleFile(text.toUtf8());
    if (file && kindOf(file->start) != kindOf(settings.like))
        throw BadInput{
            inFile(fileName, Text::tr("It holds the puzzle “%1”.").arg(codeOf(kindOf(file->start)))).message};
    const Expected<puzzles::Position> position =
        file ? readPosition(positionText(file->start), file->start) : file.failure();
    if (!position)
        throw BadInput{inFile(fileName, position.error()).message};
    return answerPuzzle(*position, settings);
}

ExitStatus answerPuzzleText(const QString& text, const QString& fileName, const PuzzleSettings& settings) {
    if (text.trimmed().isEmpty())
        throw BadInput{inFile(fileName, Text::tr("It holds no position.")).message};
    if (kindOf(settings.like) == puzzles::PuzzleKind::Rotation)
        return answerRotationCases(text, fileName, settings);
    const bool oneBoardInRows = bool(parsePosition(text, settings.like));
    return answerPuzzleLines(oneBoardInRows ? text.simplified() : text, fileName, settings);
}

void printPosition(const puzzles::Position& position, const PuzzleSettings& settings) {
    if (settings.json)
        printJson({{"position", positionText(position)}});
    else
        printLine(positionText(position));
}

void printScrambles(const Arguments& arguments, const PuzzleSettings& settings) {
    const auto* fifteen = std::get_if<puzzles::Fifteen>(&settings.like);
    const int count = arguments.integer("scramble", 1, 1, 1'000'000);
    const int depth = arguments.integer("scramble-depth", -1, 0, 1000);
    for (int index = 0; index < count; ++index) {
        const std::uint64_t seed = arguments.seed(1) + static_cast<std::uint64_t>(index);
        if (!fifteen)
            printPosition(puzzles::scrambledRotation(seed), settings);
        else
            printPosition(depth < 0 ? scrambledFifteen(fifteen->goal, seed)
                                    : scrambledFifteen(fifteen->goal, seed, depth),
                          settings);
    }
}

ExitStatus runPuzzleCommand(const Arguments& arguments) {
    const PuzzleSettings settings = puzzleSettingsFrom(arguments);
    if (arguments.has("scramble")) {
        printScrambles(arguments, settings);
        return ExitStatus::Success;
    }
    if (arguments.has("levels")) {
        for (const puzzles::KlotskiLevel& level : puzzles::gradedLevels())
            printPosition(puzzles::Klotski::fromRows(level.rows), settings);
        return ExitStatus::Success;
    }
    const QString fileName = arguments.operands().value(1, "-");
    const QString text = valueOrThrow(readTextFile(fileName));
    const bool saved = puzzles::looksLikePuzzleFile(text.toUtf8());
    if (saved)
        arguments.refuse({"goal", "metric"}, Text::tr("A saved puzzle has its own."));
    const ExitStatus status =
        saved ? answerSavedPuzzle(text, fileName, settings) : answerPuzzleText(text, fileName, settings);
    return interruptFlag() ? std::max(status, ExitStatus::No) : status;
}

} // namespace

Command puzzleCommand() {
    return {"puzzle",
            "fifteen|klotski|rotation [FILE]",
            Text::tr("Solve the 15-puzzle, Klotski or the rotation game, from a file or standard input."),
            puzzleOptions(),
            {"puzzle fifteen --scramble 5 --seed 7 > boards.txt",
             "puzzle fifteen boards.txt --algorithm astar", "puzzle klotski --metric steps < layouts.txt",
             "puzzle rotation < uva1343.in"},
            runPuzzleCommand};
}

} // namespace sokoscope::cli
