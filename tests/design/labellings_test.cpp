#include "analysis/design/labellings.h"
#include "planner/labels.h"
#include "support/boards.h"
#include "support/test_registry.h"
#include "tasks/design/design_runs.h"
#include "text/design/fairness_text.h"

#include <QSet>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

QSet<QString> exitOrders(const std::vector<Board>& labellings) {
    QSet<QString> orders;
    for (const Board& board : labellings)
        orders << labelsOf(board, TargetKind::Exit).join("");
    return orders;
}

} // namespace

class LabellingsTest : public QObject {
    Q_OBJECT

private slots:

    void keepsDistinctBoxLabelsAndReplacesOthers() {
        const auto rows = "######/#@$.-#/#-$.-#/######";
        QCOMPARE(exitOrders(labellingsOf(boardOf(rows, "73", "73"))), (QSet<QString>{"73", "37"}));
        QCOMPARE(exitOrders(labellingsOf(boardOf(rows, "77", "77"))), (QSet<QString>{"01", "10"}));
        QCOMPARE(exitOrders(labellingsOf(boardOf(rows))), (QSet<QString>{"01", "10"}));
    }

    void listsAllOfSixBoxesAndSamplesSeven() {
        QCOMPARE(exitOrders(labellingsOf(boardOf("##########/#@$$$$$$-#/#-......-#/##########"))).size(),
                 720);
        const Board seven = boardOf("##########/#@$$$$$$$#/#-.......#/##########");
        QCOMPARE(exitOrders(labellingsOf(seven)).size(), 720);
        QCOMPARE(labellingsOf(seven), labellingsOf(seven));
        QCOMPARE(labellingCount(7), 5040);
    }

    void dealingKeepsTheLabelsThatAreThere() {
        Random random(1);
        const Grid grid = withLabelsDealt(gridOf("#######/#@$$$$#/#-....#/#######", "0???", "??5?"), random);
        const Board board = *toBoard(grid);
        QCOMPARE(board.boxes[0].label, Label::digit(0));
        QCOMPARE(board.exits[2].label, Label::digit(5));
        QVERIFY(!recoverLabels(board).rescan);
        QStringList labels = labelsOf(board, TargetKind::Box);
        labels.sort();
        QCOMPARE(labels.join(""), "0125");
    }

    void aSurveyFindsTheLostLabelling() {
        // The first box cannot leave the top row.
        const Board board = boardOf("#######/#@$-.-#/#-----#/#-$-.-#/#-----#/#######");
        int reported = 0;
        const std::vector<Trial> trials =
            surveyLabellings({.board = board}, {.threads = 2}, [&reported](const Trial&) { ++reported; });
        QCOMPARE(reported, 2);
        QCOMPARE(trials[0].result.status, Status::Solved);
        QCOMPARE(trials[1].result.status, Status::Unsolvable);
        QVERIFY(blamedCells(trials).has({2, 1}));
        QCOMPARE(describe(FairnessSummary(trials), 2), "Not fair: 1 of 2 labellings cannot be solved.");
    }

    void aStoppedSurveyKeepsOnlyFinishedTrials() {
        const Board board = boardOf("#########/#@------#/#-$-$-$-#/#-------#/#-.-.-.-#/#-------#/#########");
        std::atomic<bool> stop = false;
        const std::vector<Trial> trials = surveyLabellings(
            {.board = board}, {.threads = 2, .cancelled = &stop}, [&stop](const Trial&) { stop = true; });
        QCOMPARE(trials.size(), 1U);
        QVERIFY(describe(FairnessSummary(trials), 6).startsWith("Fair so far"));
    }

    void givingUpIsNeverCalledUnfair() {
        const std::vector<Trial> trials{Trial{.result = {.status = Status::GaveUp}}};
        QVERIFY(describe(FairnessSummary(trials), 1).startsWith("Not known"));
    }
};

SOKOSCOPE_TEST(LabellingsTest)
#include "labellings_test.moc"
