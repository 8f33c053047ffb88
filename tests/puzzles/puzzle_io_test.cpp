#include "formats/puzzles/puzzle_file.h"
#include "formats/puzzles/puzzle_json.h"
#include "formats/puzzles/puzzle_text.h"
#include "formats/puzzles/uva_rotation.h"
#include "support/test_registry.h"
#include "text/puzzles/puzzle_messages.h"

#include <QJsonArray>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::puzzles;

class PuzzleIoTest : public QObject {
    Q_OBJECT

private slots:

    void anInvalidPositionNamesItsFault_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("few") << 0 << "1 2 3"
                             << "this has 3";
        QTest::newRow("word") << 0 << "1 2 x"
                              << "“x”";
        QTest::newRow("range") << 0 << "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"
                               << "no tile 16";
        QTest::newRow("twice") << 0 << "1 2 3 4 5 6 7 7 9 10 11 12 13 14 15 0"
                               << "7 is there more than once, and 8";
        QTest::newRow("rows") << 1 << "BAAC/BAAC"
                              << "this has 2";
        QTest::newRow("row") << 1 << "BAAC/BAAC/DEE/DGHF/I..J"
                             << "row 3 has 3";
        QTest::newRow("shape") << 1 << "BAAC/BAAC/DEEF/DGHF/G..J"
                               << "piece G";
        QTest::newRow("name") << 1 << "BAAC/BAAC/DEEF/DGHF/#..J"
                              << "“#”";
        QTest::newRow("no big") << 1 << "B..C/B..C/DEEF/DGHF/I..J"
                                << "no 2×2";
        QTest::newRow("two big") << 1 << "AABB/AABB/..../..../...."
                                 << "A and B";
        QTest::newRow("digit") << 2 << "111111112222222233333330"
                               << "0 is not a digit";
    }

    void anInvalidPositionNamesItsFault() {
        QFETCH(int, kind);
        QFETCH(QString, text);
        QFETCH(QString, words);
        const QString error = readPosition(text, defaultPosition(puzzleKinds[kind])).error();
        QVERIFY2(error.contains(words), qPrintable(error));
    }

    void positionsAreReadAsPeopleWriteThem() {
        const Position solved = defaultPosition(PuzzleKind::Fifteen);
        QVERIFY(*readPosition("[[1，2,3,4],\r\n[５,6,7,8],[9,10,11,12],[13,14,15,0]]", solved) == solved);
        const Position opening = defaultPosition(PuzzleKind::Klotski);
        QVERIFY(*readPosition("BAAC\nBAAC\nDEEF\nDGHF\nI..J\n", opening) == opening);
    }

    void aBadMoveStaysInItsPlace() {
        const Position start = defaultPosition(PuzzleKind::Fifteen);
        const MoveList moves = *readMoves("u, l 上R", start);
        const Playback playback = playBack(start, moves);
        QCOMPARE(playback.frames.size(), 3U);
        QCOMPARE(describe(playback.fault, PuzzleKind::Fifteen, 3, moves[2]),
                 "Move 3, “上”, is not U, D, L or R.");
        QVERIFY(*readMoves("[\"GD\", \"jl\"]", defaultPosition(PuzzleKind::Klotski)) ==
                (MoveList{"GD", "JL"}));
        QVERIFY(readMoves(QString(100'001, 'U'), start).error().contains("too long"));
    }

    void aSavedPuzzleComesBackTheSame() {
        const PuzzleFile files[] = {
            {scrambledFifteen(FifteenGoal::BlankFirst, 3), {"U", "X"}, {{"later", 1}}},
            {Klotski::fromRows("b..C/b..C", KlotskiMetric::Steps), {"bRD", "CL"}},
            {scrambledRotation(3), {}}};
        for (const PuzzleFile& file : files) {
            QVERIFY(looksLikePuzzleFile(puzzleFileBytes(file)));
            QVERIFY(*readPuzzleFile(puzzleFileBytes(file)) == file);
        }
    }

    void aBadFileSaysWhy() {
        QVERIFY(readPuzzleFile("{\"puzzle\": \"klotski\",\n\"position\" 3}")
                    .error()
                    .contains("line 2", Qt::CaseInsensitive));
        QVERIFY(readPuzzleFile("{\"puzzle\": \"klotski\", \"format\": 2}").error().contains("newer"));
        QVERIFY(readPuzzleFile("{\"puzzle\": \"klotski\"}").error().contains("“position”"));
        QVERIFY(
            readPuzzleFile("{\"puzzle\": \"go\", \"position\": \"\"}").error().contains("fifteen, klotski"));
        QVERIFY(!looksLikePuzzleFile("{\"title\": \"puzzle\"}"));
    }

    void rotationCasesEndAtZeroOrTheEnd() {
        const std::vector boards{Rotation::inOrder(), scrambledRotation(1)};
        QVERIFY(*readRotationCases(rotationInput(boards) + "anything") == boards);
        QVERIFY(*readRotationCases(rotationInput(boards).chopped(2).replace(' ', '\n')) == boards);
        QVERIFY(readRotationCases("\n1 2 3").error().startsWith("Line 2: the last case has only 3"));
        QVERIFY(readRotationCases("1 2\n0").error().startsWith("Line 2: “0”, number 3"));
    }

    void rotationAnswersAreThoseOfTheProblem() {
        Rotation board = Rotation::inOrder();
        const Solution solution = solve(board, Algorithm::DistanceTable);
        QCOMPARE(rotationAnswer(board, solution), "DDHH\n2\n");
        board = std::get<Rotation>(playBack(board, solution.moves).frames.back());
        QCOMPARE(rotationAnswer(board, solve(board, Algorithm::DistanceTable)), "No moves needed\n2\n");
    }

    void jsonHasTheFixedKeys() {
        const Klotski near = Klotski::fromRows("..../..../AA../AA../....");
        const QJsonObject solved = solutionJson(near, solve(near, Algorithm::BreadthFirst), {}, 0);
        QCOMPARE(solved["status"].toString(), "solved");
        QCOMPARE(solved["length"].toInt(), 1);
        QCOMPARE(solved["moves"].toArray(), QJsonArray{"ADR"});
        QVERIFY(solved["nodes"].toInt() > 0);

        Fifteen swapped = Fifteen::solved(FifteenGoal::BlankLast);
        std::swap(swapped.tiles[13], swapped.tiles[14]);
        const QJsonObject refused = solutionJson(swapped, solve(swapped, Algorithm::IdaStar), {}, 0);
        QCOMPARE(refused["status"].toString(), "unsolvable");
        QVERIFY(refused["reason"]["message"].toString().contains("out of order (1)"));
    }
};

SOKOSCOPE_TEST(PuzzleIoTest)
#include "puzzle_io_test.moc"
