#include "formats/input_limits.h"
#include "formats/paths/path_reader.h"
#include "rules/random.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class PathReaderTest : public QObject {
    Q_OBJECT

    const Board m_board = boardOf("########/#------#/#---$--#/#@-----#/#---.--#/########");

    QString read(const QString& text, std::optional<PathStyle> style = {}) const {
        const Expected<PathReading> reading = readPath(text, m_board, {}, {.style = style});
        return reading ? QString::fromStdString(reading->path) : reading.error();
    }

private slots:

    void readsTheSamePath_data() {
        QTest::addColumn<QString>("text");
        for (const char* text : {"UURRRdd",
                                 "```\nUURRRdd\n```",
                                 "[[1.0, 1.0], [4.0, 1.0], [\"4\", \"3\"]]",
                                 "Run 2\nstep,y,x\n2,1,1.0\n,,\n5,1,4\n7,3,4",
                                 "uurrrDD",
                                 "UURRRDD",
                                 "uurrrdd",
                                 " UU RRR,dd\r\n",
                                 "UU|RRR|dd",
                                 "ＵＵ，ＲＲＲ，ｄｄ",
                                 "2U3R2d",
                                 "2 U, 3 R, 2 d",
                                 "U2R3d2",
                                 "U2 R3 d d",
                                 "U U R3 d2",
                                 "U2R3dd",
                                 "UUR3dd",
                                 "Solving\npath: UURRRdd",
                                 "path (LURD): UURRRdd",
                                 "char d[] = \"UURRRdd\";",
                                 "path: UURRRdd",
                                 "const char path[8] = \"UURRRdd\";",
                                 "['U', 'U', 'R', 'R', 'R', 'd', 'd']",
                                 "(1,3) (1,1) (4,1) (4,3)",
                                 "[[1, 1], [4, 1], [4, 3]]",
                                 "(3,1)->(1,1)->(1,4)->(3,4)",
                                 "int p[3][2] = {{1,1},{4,1},{4,3}};",
                                 "1,1; 4,1; 4,3",
                                 "1 1\n4 1\n4 3",
                                 "x,y,step\r\n1,3,0\r\n1,1,2\r\n4,1,5\r\n4,3,7\r\n",
                                 "row;col\n1;1\n1;4\n3;4",
                                 "<PATH,3,1><PATH,1,1><PATH,1,4><PATH,3,4>",
                                 "[10:00:01] <PATH,1,1>\n[10:00:02] <PATH,1,4>\n<PATH,3,4>\nok",
                                 R"({"recognition": {"path": "UU"}, "plan": {"path": "RRRdd"}})",
                                 R"({"path": "UURRRdd"})"})
            QTest::newRow(QByteArray(text).simplified()) << QString(text);
    }

    void readsTheSamePath() {
        QFETCH(QString, text);
        QCOMPARE(read(text), "UURRRdd");
    }

    void saysWhichStyleItTook() {
        QVERIFY(readPath("UURRRdd", m_board)->notes.isEmpty());
        QCOMPARE(readPath("uurrrDD", m_board)->style, PathStyle::Lurd);
        QVERIFY(readPath("UURRRDD", m_board)->notes.first().contains("plain"));
        QCOMPARE(read("UURRRDD", PathStyle::LowerPush), "UURRRDD");
    }

    void keepsABadCharacterInItsPlace() {
        QCOMPARE(read("UUxR", PathStyle::LowerPush), "UUxR");
        QCOMPARE(read("U©😀R", PathStyle::LowerPush), "U??R");
        QCOMPARE(read("UU7", PathStyle::LowerPush), "UU7");
        QCOMPARE(read("U0R", PathStyle::LowerPush), "U0R");
        QCOMPARE(read("UU:RR", PathStyle::LowerPush), "UU:RR");
    }

    void aCrashIsNotReadAway() {
        QCOMPARE(read("R1 D2 L3", PathStyle::LowerPush), "RDDLLL");
        QCOMPARE(read("R2D", PathStyle::LowerPush), "RDD");
    }

    void textAfterThePathIsNoCaption() {
        for (const char* text : {"UURRRdd\nsteps: 7", "path: UURRRdd // turns=2", "U U R R R d d\nsteps: 7"})
            QVERIFY2(read(text).startsWith("UURRRdd"), text);
    }

    void refusesWaypointsThatAreBrokenFromTheStart() {
        QVERIFY(read("(1,3) (40,3)").contains("off the board"));
        QVERIFY(read("[[NaN,1], [4,1], [4,3]]").contains("broken"));
        QVERIFY(read("x,y\n4,\n1,1\n").contains("line 2"));
    }

    void namesTheLikelyMixUp() {
        QVERIFY(readPath("<PATH,1,1><PATH,4,1><PATH,4,3>", m_board)->notes.first().contains("swapped"));
        const Board walled = boardOf("########/#-#----#/#-#-$--#/#@#----#/#-#-.--#/########");
        QVERIFY(readPath("<PATH,1,4><PATH,3,4>", walled)->notes.first().contains("from (4, 1)"));
    }

    void refusesOverlongPaths() {
        QCOMPARE(read(QString(maxPathSteps, 'U')).size(), maxPathSteps);
        for (const QString& text :
             QStringList{QString(maxPathSteps + 1, 'U'), "999999999R", "R99999999999999999999999",
                         QString("99999R").repeated(1000), QString("(1,3)(6,3)").repeated(maxPathSteps / 9)})
            QVERIFY(read(text).contains("limit of 100000 steps"));
    }

    void anyDriveReadsBackFromRunsAndFrames() {
        Random random(4);
        for (int round = 0; round < 100; ++round) {
            Board board = m_board;
            QString path;
            QString runs;
            QString frames = "<PATH,3,1>";
            for (int leg = 0; leg < 12; ++leg) {
                const Direction direction = allDirections[random.below(4)];
                const char letter = letterFor(board, direction);
                int steps = 0;
                while (steps < 3 && letterFor(board, direction) == letter && !applyStep(board, letter).fault)
                    ++steps;
                path += QString(steps, letter);
                runs += steps > 0 ? QString::number(steps) + letter : QString();
                frames += QString("<PATH,%1,%2>").arg(board.car.y()).arg(board.car.x());
            }
            QCOMPARE(read(runs), path);
            QCOMPARE(read(frames), path);
        }
    }
};

SOKOSCOPE_TEST(PathReaderTest)
#include "path_reader_test.moc"
