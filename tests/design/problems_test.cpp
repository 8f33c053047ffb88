#include "design/trials.h"
#include "support/boards.h"
#include "support/test_registry.h"
#include "text/design/cell_text.h"
#include "text/design/problem_text.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

QStringList problemCodes(const std::vector<Problem>& problems) {
    QStringList codes;
    for (const Problem& problem : problems)
        codes << codeOf(problem.severity) + ' ' + codeOf(problem);
    return codes;
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:

    void findsEachKind_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QByteArray>("boxLabels");
        QTest::addColumn<QByteArray>("exitLabels");
        QTest::addColumn<QStringList>("codes");
        QTest::addColumn<int>("x");
        const auto add = [](const char* rows, const char* boxes, const char* exits, const QStringList& codes,
                            int x) {
            QTest::newRow(qPrintable(codes.join(", ")))
                << QByteArray(rows) << QByteArray(boxes) << QByteArray(exits) << codes << x;
        };
        add("###-##/#@$.-#/######", "", "", {"error hole_in_border"}, 3);
        add("######/#@$--#/######", "", "", {"error counts_differ"}, 2);
        add("######/#@$.-#/######", "1", "2", {"error labels_unbalanced"}, 2);
        add("######/#@$.-#/######", "1", "?", {"note labels_missing"}, 3);
        add("######/#@$.-#/#-$.-#/######", "??", "12", {"error labels_missing"}, 2);
        add("######/#@--$#/#-.--#/######", "", "", {"error dead_box"}, 4);
        add("######/#@-.$#/#-.-$#/######", "", "", {"error dead_box", "error dead_box"}, 4);
        add("######/#@$.-#/#---*#/######", "", "", {"warning bomb_reaches_no_wall"}, 4);
        add("#######/#@$.#-#/#######", "", "", {"warning sealed_floor"}, 5);
        add("#######/#@$-#.#/#######", "1", "1",
            {"error sealed_off", "error dead_box", "warning sealed_floor", "warning target_unreadable"}, 5);
    }

    void findsEachKind() {
        QFETCH(QByteArray, rows);
        QFETCH(QByteArray, boxLabels);
        QFETCH(QByteArray, exitLabels);
        QFETCH(QStringList, codes);
        QFETCH(int, x);
        const Grid grid = gridOf(rows.toStdString(), boxLabels.toStdString(), exitLabels.toStdString());
        const std::vector<Problem> problems = problemsOf(grid);
        QCOMPARE(problemCodes(problems), codes);
        QVERIFY((problems.front().cells() & Bitboard::rectangle(x, 0, x, 2)).any());
        QVERIFY(!describe(problems.front(), grid).isEmpty());
    }

    void floorThatABombOpensIsNoProblem() {
        QCOMPARE(problemCodes(problemsOf(gridOf("#########/#@*#-$.-#/#########"))), QStringList());
    }

    void aBombThatAnotherFreesIsOnlyANote() {
        QCOMPARE(problemCodes(problemsOf(gridOf("########/#@*#*-##/#$-#####/#.-#####/########"))),
                 QStringList{"note bomb_must_be_freed"});
    }

    void aSolveAddsWhatOnlySearchShows() {
        const Grid grid = gridOf("##########/#@$-$-..-#/##########");
        std::vector<Problem> problems = problemsOf(grid);
        QVERIFY(problems.empty());
        const Trial trial = trialOf(*toBoard(grid));
        addSolveProblems(problems, trial.request, trial.result);
        QCOMPARE(problemCodes(problems), QStringList{"error search_exhausted"});
    }

    void aHomeOutOfReachIsAWarning() {
        const Request request{.board = boardOf("#######/#@$.#-#/#######"), .returnRule = {Cell(5, 1)}};
        std::vector<Problem> problems;
        addSolveProblems(problems, request, SolveRunner().solve(request));
        QCOMPARE(problemCodes(problems), QStringList{"warning no_way_home"});
    }

    void aBoxBehindAWallHasACostOnlyAfterABlast() {
        const MapFacts facts(boardOf("#########/#@$-#-.-#/#-*-#---#/#########"));
        QCOMPARE(facts.boxes[0].turns[Cell(2, 1).index()], std::nullopt);
        QCOMPARE(facts.turnsAfterOneBlast(0)[Cell(2, 1).index()], 0);
    }

    void factsTellHowACellIsReached() {
        const MapFacts facts(boardOf("###########/#-@*-#-$.-#/###########/#---------#/###########"));
        QCOMPARE(facts.accessTo({1, 1}), Access::Driving);
        QCOMPARE(facts.accessTo({4, 1}), Access::Pushing);
        QCOMPARE(facts.accessTo({6, 1}), Access::Blasting);
        QVERIFY(describeCell(facts, {5, 1}).front().contains("(3, 1)"));
        QCOMPARE(describeCell(facts, {9, 2}), QStringList{"No bomb can remove it."});
        QCOMPARE(MapFacts(boardOf("#######/#@$.#-#/#######")).accessTo({5, 1}), Access::Never);
    }
};

SOKOSCOPE_TEST(ProblemsTest)
#include "problems_test.moc"
