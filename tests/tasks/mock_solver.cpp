// A solver that behaves, or misbehaves, as its first argument says. Maps come on standard input.

#include "formats/maps/map_reader.h"
#include "formats/puzzles/uva_rotation.h"
#include "formats/text_file.h"
#include "tasks/solve_runner.h"

#include <QCoreApplication>
#include <QLockFile>
#include <QProcess>
#include <QThread>

#include <cstdlib>
#include <iostream>

using namespace sokoscope;

namespace {

constexpr int hangSeconds = 30;

int solveMap(bool blindToBombs, const char* prefix) {
    Grid grid = readMapFile("-")->map.grid;
    if (blindToBombs)
        for (const Cell cell : grid.cellsWith(Tile::Bomb))
            grid.setTile(cell, Tile::Floor);
    const Request request{.board = toBoard(grid).value_or(Board{}), .budget = {Effort::Quick}};
    const std::optional<Plan> plan = SolveRunner({.threads = 1}).solve(request).plan;
    if (plan)
        std::cout << prefix << plan->path.view();
    return 0;
}

/// It may forget that a solved board has an answer of its own.
int solveRotations(bool forgetful) {
    const auto boards = puzzles::readRotationCases(*readTextFile("-"));
    for (const puzzles::Rotation& board : *boards) {
        QString answer =
            puzzles::rotationAnswer(board, puzzles::solve(board, puzzles::Algorithm::DistanceTable));
        std::cout << (forgetful ? answer.replace("No moves needed", "AF") : answer).toStdString();
    }
    return 0;
}

/// Leaves a child behind, which holds the lock for as long as it lives.
int leaveChild(const QString& lockFile) {
    QProcess child;
    child.start(QCoreApplication::applicationFilePath(), {"hold", lockFile});
    child.waitForReadyRead();
    std::_Exit(0);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(2);
    const QString mode = QCoreApplication::arguments().value(1);
    if (mode == "right" || mode == "blind" || mode == "detour")
        return solveMap(mode == "blind", mode == "detour" ? "UD" : "");
    if (mode.startsWith("rotation"))
        return solveRotations(mode == "rotation-forgetful");
    if (mode == "child")
        return leaveChild(arguments.first());
    if (mode == "exit")
        return static_cast<int>(arguments.first().toUInt(nullptr, 0));
    if (mode == "crash")
        std::abort();
    if (mode == "fail") {
        std::cerr << "Traceback\nIndexError: out of range\n";
        return 3;
    }
    if (mode == "unstartable") {
        std::cerr << "python3: can't open file 'solver.py': [Errno 2] No such file or directory\n";
        return 2;
    }
    QLockFile lock(arguments.value(0));
    if (mode == "hold" && lock.lock())
        std::cout << "held" << std::endl;
    if (mode == "hang" || mode == "hold")
        QThread::sleep(hangSeconds);
    while (mode == "flood" && std::cout)
        std::cout << std::string(4096, 'U');
    if (mode == "echo")
        std::cout << arguments.join('\n').toStdString();
    if (mode == "cat")
        std::cout << readTextFile(arguments.first())->toStdString();
    return 0;

} catch (...) {

    return 1;
}
