#include "cli_run.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope::test;

// None of these needs the pattern databases, which take seconds to build.
class PuzzleCommandTest : public QObject {
    Q_OBJECT

    static QJsonValue lineOf(const CliRun& run, int line) {
        return CliRun{.out = run.out.section('\n', line, line)}.json();
    }

private slots:

    void eachLineGetsAnAnswerEvenABadOne() {
        const CliRun run =
            runCli({"puzzle", "fifteen", "--algorithm", "iddfs"},
                   "1 2 3 4 5 6 7 8 9 10 0 12 13 14 11 15\r\n\n1 2 3\n1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
        QCOMPARE(run.status, 2);
        QCOMPARE(lineOf(run, 0)["moves"].toString(), "DR");
        QCOMPARE(lineOf(run, 1)["status"].toString(), "bad_input");
        QCOMPARE(lineOf(run, 2)["reason"]["code"].toString(), "wrong_parity");
        QVERIFY2(run.err.contains("line 3: A position has 16 numbers, and this has 3."), qPrintable(run.err));
    }

    void scramblesAreSolvedTowardsTheSameGoal() {
        const CliRun made = runCli(
            {"puzzle", "fifteen", "--goal", "blank-first", "--scramble", "2", "--scramble-depth", "5"});
        const CliRun run =
            runCli({"puzzle", "fifteen", "--goal", "blank-first", "--algorithm", "bfs"}, made.out.toUtf8());
        QCOMPARE(run.status, 0);
        QCOMPARE(lineOf(run, 1)["length"].toInt(), 5);
    }

    void limitsEndInGivingUp() {
        const QByteArray far = runCli({"puzzle", "fifteen", "--scramble", "1"}).out.toUtf8();
        const CliRun run = runCli({"puzzle", "fifteen", "--algorithm", "bfs", "--memory", "1"}, far);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["status"].toString(), "gave_up");
        QCOMPARE(run.json()["reason"]["code"].toString(), "memory_cap");
        const CliRun timed =
            runCli({"puzzle", "fifteen", "--algorithm", "iddfs", "--time-limit", "0.01"}, far);
        QCOMPARE(timed.json()["reason"]["code"].toString(), "cancelled");
    }

    void klotskiCountsMovesUnlessAskedForSteps() {
        const QByteArray opening = "BAAC/BAAC/DEEF/DGHF/I..J\n";
        QCOMPARE(runCli({"puzzle", "klotski"}, opening).json()["moves"].toArray().size(), 81);
        QCOMPARE(runCli({"puzzle", "klotski", "--metric", "steps"}, opening).json()["length"].toInt(), 116);
    }

    void rotationSpeaksAsTheProblemDoes() {
        const CliRun run =
            runCli({"puzzle", "rotation"}, "1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3\n"
                                           "1 1 1 1 1 1 2 2 2 1 1 2 2 3 3 2 2 2 3 3 3 3 3 3\n0\n");
        QCOMPARE(run.out, "DDHH\n2\nNo moves needed\n2\n");
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
    }

    void readsABoardInRowsAndASavedPuzzle() {
        QCOMPARE(runCli({"puzzle", "klotski"}, "BAAC\nBAAC\nDEEF\nDGHF\nI..J\n").json()["length"], 81);
        QCOMPARE(
            runCli({"puzzle", "fifteen", "--algorithm", "bfs"}, "1 2 3 4\n5 6 7 8\n9 10 0 12\n13 14 11 15")
                .json()["moves"],
            "DR");
        QCOMPARE(runCli({"puzzle", "rotation"}, "111111112222222233333333\n").out, "DDHH\n2\n");
        const QByteArray saved =
            R"({"format": 1, "puzzle": "klotski", "position": "BAAC/BAAC/DEEF/DGHF/I..J", "metric": "steps"})";
        QCOMPARE(runCli({"puzzle", "klotski"}, saved).json()["length"], 116);
        QCOMPARE(runCli({"puzzle", "klotski", "--metric", "moves"}, saved).status, 2);
        QVERIFY(runCli({"puzzle", "fifteen"}, saved).err.contains("“klotski”"));
    }

    void positionsArePrintedAsJsonOnRequest() {
        const QStringList words{"puzzle", "rotation", "--scramble", "1"};
        QCOMPARE(runCli(words + QStringList{"--json"}).json()["position"], runCli(words).out.trimmed());
    }

    void badUsageNamesItsCause() {
        QVERIFY(runCli({"puzzle", "chess"}).err.contains("no puzzle “chess”"));
        QVERIFY(runCli({"puzzle", "klotski", "--goal", "blank-last"}).err.contains("--goal"));
        QCOMPARE(runCli({"puzzle", "klotski", "--algorithm", "idastar"}).status, 2);
        QCOMPARE(runCli({"puzzle", "rotation"}, "1 2 3").status, 2);
        QCOMPARE(runCli({"puzzle", "klotski"}, "\n").status, 2);
    }
};

SOKOSCOPE_TEST(PuzzleCommandTest)
#include "puzzle_command_test.moc"
