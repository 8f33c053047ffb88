#include "formats/paths/path_reader.h"
#include "support/boards.h"
#include "support/depot.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class PathRunsTest : public QObject {
    Q_OBJECT

    const Board m_board = boardOf(depotMap);

    QStringList runsOf(const QString& text) const {
        const Expected<PathLog> log = PathLog::ofText(text);
        QStringList paths;
        for (int index = 0; log && index < log->runs(m_board).size(); ++index) {
            const Expected<PathReading> read = log->read(m_board, {}, {.runIndex = index});
            paths << (read ? QString::fromStdString(read->path) : read.error());
        }
        return paths;
    }

private slots:

    void twoRunsAreNeverJoined() {
        const QStringList both{"UURRRRRRU", depotPlan};
        const QList<QPoint> start = depotWaypoints.first(4);
        QCOMPARE(runsOf(linesOf("({x},{y})", start) + linesOf("({x},{y})")), both);
        QCOMPARE(runsOf(linesOf("WP {i} x={x} y={y}", start.mid(1)) +
                        linesOf("WP {i} x={x} y={y}", depotWaypoints.mid(1))),
                 both);
        QCOMPARE(runsOf("x,y\n" + linesOf("{x},{y}", start) + "x,y\n" + linesOf("{x},{y}")), both);
        QCOMPARE(runsOf("path: " + both.join("\npath: ")), both);
        QCOMPARE(runsOf(both.join("\nboot\n")), both);
        QCOMPARE(runsOf(both.join('\n')), both);
        QCOMPARE(runsOf("[10:00:05] go UURRRRRRU\n[10:00:01] go " + both[1]), both);
        QCOMPARE(runsOf(linesOf("<PATH,{y},{x}>").repeated(3)), QStringList(3, depotPlan));
        QCOMPARE(runsOf("path: " + both[1] + "\npath: LLUURR"), QStringList({depotPlan, "LLUURR"}));
    }

    void theLastRunIsTaken() {
        const QString text = "path: RRUU\nRESET\npath: " + QString(depotPlan);
        QCOMPARE(readPath(text, m_board)->runIndex, 1);
        QCOMPARE(readPath(text, m_board)->firstLine, 3);
        QVERIFY(readPath(text, m_board, {}, {.runIndex = 2}).error().contains("the last is 1"));
    }

    void thePhasesOfOneRunAreNotSplit() {
        const QStringList one{depotPlan};
        for (const int overlap : {0, 1})
            QCOMPARE(runsOf("ROUTE_BEGIN\n" + linesOf("WP {i} x={x} y={y}", depotWaypoints.first(4)) +
                            "ROUTE_BEGIN\n" + linesOf("WP {i} x={x} y={y}", depotWaypoints.mid(4 - overlap))),
                     one);
        QCOMPARE(runsOf(linesOf("({x},{y})", {{1, 6}, {1, 9}}) + linesOf("({x},{y})")),
                 QStringList{"DDDUUU" + one[0]});
        QCOMPARE(runsOf(one[0] + "\nLLLLLLLLLLLLU"), QStringList{one[0] + "LLLLLLLLLLLLU"});
    }

    void aCrashDoesNotBeginARun() { QCOMPARE(runsOf("UUUU\nUUUR\nRRRD"), QStringList{"UUUUUUURRRRD"}); }

    void aBrokenWaypointEndsThePath_data() {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("broken");
        const auto add = [](const char* form, const char* broken) {
            QTest::addRow("%s as %s", form, broken) << form << broken;
        };
        for (const char* broken : {"<PATH,3,", "<PATH,3,10", "<PA", "3,10>", "<PATH,3,1O>", "<PATH,3,99>"})
            add("<PATH,{y},{x}>", broken);
        for (const char* broken : {"(10,", "(10,NaN)", "(10.5,3)", "(-4,3)"})
            add("({x},{y})", broken);
        add("WP {i} row={y} col={x}", "WP 4 row=3 co");
        add("WP {i} row={y} col={x}", "WP 4 row=3 col=nan");
        add("{x} {y}", "10");
    }

    void aBrokenWaypointEndsThePath() {
        QFETCH(QString, form);
        QFETCH(QString, broken);
        QStringList lines = linesOf(form).split('\n');
        lines[4] = broken;
        const Expected<PathReading> read = readPath(lines.join('\n'), m_board);
        QCOMPARE(read.error(), "");
        QCOMPARE(read->path, "UURRRRRRU");
        QCOMPARE(read->cut.value_or(PathCut{}).place.line, 5);
    }

    void aLostLineShowsInTheNumbering() {
        QStringList lines = linesOf("WP {i} row={y} col={x}").split('\n');
        lines.removeAt(4);
        QVERIFY(readPath(lines.join('\n'), m_board)
                    ->cut.value_or(PathCut{})
                    .message.contains("missing before line 5"));
    }

    void aTornRunLeavesTheNextWhole() {
        QCOMPARE(runsOf("<PATH,6,1>\n<PATH,4,1>\n<PATH,4\n" + linesOf("<PATH,{y},{x}>")),
                 QStringList({"UU", depotPlan}));
    }
};

SOKOSCOPE_TEST(PathRunsTest)
#include "path_runs_test.moc"
