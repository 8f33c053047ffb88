#include "canvas/overlay_drawing.h"
#include "debugger/debug_window.h"
#include "features/blasts/wall_costs.h"
#include "features/designer/verdict_bar.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QWindow>

using namespace sokoscope;
using namespace sokoscope::test;

class WhyTest : public QObject {
    Q_OBJECT

    static QString bannerText(DebugWindow& window, const QString& id) {
        return window.tab().banners().textOf(id);
    }

private slots:

    void aBlastSaysWhatItIsFor() {
        DebugWindow window;
        window.openMap(cellMap);
        QVERIFY(window.solve());
        auto* table = window.panel<TextTable>("blasts");
        QTRY_COMPARE(textAt(table, 0, 2), "Lets box A reach an exit. Without it there is no plan.");
        clickItem(table, 0);
        window.clickButton("blasts", "forbidBlast");
        QTRY_VERIFY(bannerText(window, "whatIf").endsWith("though the map itself may have one."));
        QVERIFY(!window.frames().outcome().fault);
    }

    void eachWallGetsACostAndAClickForcesIt() {
        DebugWindow window;
        window.openMap(cellMap);
        QVERIFY(window.solve());
        window.click({2, 3});
        const WallCosts& costs = window.session().part<WallCosts>();
        QCOMPARE(costs.walls().size(), 4U);
        QTRY_VERIFY(std::ranges::none_of(costs.walls(), &WallCosts::Wall::rough));
        QCOMPARE(costs.extraCostOf(costs.walls()[2]), 0);
        QVERIFY(costs.extraCostOf(costs.walls()[0]) > 0);
        QVERIFY(window.legend().join(' ').contains("Turns added if it is blasted"));
        window.click({4, 1});
        QTRY_VERIFY(bannerText(window, "whatIf").startsWith("With bomb a into (4, 1): "));
        QCOMPARE(window.frames().end().bombs[0].cell, Cell(4, 1));
    }

    void eachBoxIsTriedFirstAndThatCanBeStopped() {
        DebugWindow window;
        window.openMap(ledgeMap, "12", "12");
        QVERIFY(window.solve());
        // The solves must wait, or they could all be done before the click.
        window.session().jobs().setInFront(false);
        auto* table = window.panel<TextTable>("order");
        window.clickButton("order", "stopSurvey");
        QVERIFY(window.panel<QLabel>("order", "surveyText")->text().startsWith("Stopped. Solves left: "));
        window.session().jobs().setInFront(true);
        window.clickButton("order", "stopSurvey");
        QTRY_VERIFY(window.panel<QLabel>("order", "surveyText")->text().startsWith("Changes are from"));
        const int own = table->chosenRow().value_or(-1);
        QCOMPARE(textAt(table, own, 3), "±0");
        const QString other = textAt(table, 1 - own, 2);
        clickItem(table, 1 - own);
        QTRY_VERIFY(window.tab().stage());
        QCOMPARE(QString("%1 turns").arg(window.frames().outcome().cost.turns), other);
    }

    void givingUpShowsTheFurthestPositionAndOffersMore() {
        DebugWindow window;
        window.openMap(lanesMap);
        window.session().solver().setOptions({.effort = Effort::Quick});
        const Solved gaveUp{.request = window.session().solver().request().value_or(Request{}),
                            .result = {.reason = Reason{ReasonCode::BudgetSpent}},
                            .furthest = "Urrrr"};
        window.session().solver().finishWith(std::make_shared<const Solved>(gaveUp));
        QCOMPARE(window.position(), 5);
        QVERIFY(bannerText(window, solveBannerId).endsWith("has 1 of 2 boxes delivered. Left: box B."));
        QVERIFY(window.answerBanner("Search harder"));
        QTRY_VERIFY(window.session().view().solved());
        QCOMPARE(window.session().view().solved()->request.budget.effort, Effort::Normal);
        QVERIFY(!window.frames().outcome().fault);
    }

    void aRouteThatGivesUpIsShownAsFarAsItGot() {
        // The first box must be pushed onto an exit to get past it, which a route may not do.
        DebugWindow window;
        window.openMap("#########/#@-$.-$.#/#########", "12", "12");
        QVERIFY(window.solve());
        QVERIFY2(bannerText(window, solveBannerId).endsWith("The furthest route reads 1 of 4 labels."),
                 qPrintable(bannerText(window, solveBannerId)));
        QVERIFY(window.position() > 0);
        QCOMPARE(window.position(), window.frames().lastStep());
        QTRY_VERIFY(window.legend().contains("Never read"));
        QVERIFY(!window.legend().contains("Cannot be read"));
    }

    void aLossUnderPinsIsNotTheMaps() {
        DebugWindow window;
        window.openMap(lanesMap, "12", "12");
        window.session().solver().setOptions({.pins = {1}});
        QVERIFY(window.solve());
        QVERIFY(bannerText(window, solveBannerId).startsWith("No plan was found. With pins A→Q: "));
    }

    void theHeaderHasTheFiguresOfTheSolve() {
        DebugWindow window;
        window.openMap(lanesMap, "12", "21");
        const auto* header = window.tab().findChild<VerdictBar*>();
        QVERIFY(window.solve());
        Solved longer = *window.session().view().solved();
        QTRY_VERIFY(header->accessibleDescription().contains(
            QString("%1 turns with recognition").arg(longer.result.cost().turns)));
        longer.result.plan = Plan{.cost = {.turns = 70}, .returned = true};
        window.session().view().setSolved(std::make_shared<const Solved>(longer));
        QVERIFY(
            header->accessibleDescription().contains(QString("%1 turns").arg(longer.result.cost().turns)));
    }

    void returnChoosesInADropDownList() {
        DebugWindow window;
        window.openMap(roomMap);
        auto* list = window.panel<QComboBox>("library");
        list->showPopup();
        QWindow* popup = list->view()->window()->windowHandle();
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        QCOMPARE(list->currentIndex(), 1);
        QVERIFY(!list->view()->isVisible());
    }

    void aMisreadLabelHasRoomToBeTyped() {
        DebugWindow window;
        window.openMap(lanesMap, "12", "12");
        QVERIFY(window.solve());
        auto* table = window.panel<TextTable>("recognition");
        clickItem(table, 0);
        QVERIFY(window.trigger("markMisread"));
        QTest::qWait(0);
        QVERIFY(table->findChild<QLineEdit*>()->width() > 80);
    }

    void noWorkspaceCrampsTheBoard() {
        DebugWindow window;
        window.openMap(roomMap);
        for (const Workspace workspace :
             {Workspace::Design, Workspace::Debug, Workspace::Compare, Workspace::Test}) {
            window.shell().docks().setWorkspace(workspace);
            QTest::qWait(0);
            QVERIFY(window.canvas().height() > 500 && window.canvas().width() > 740);
        }
    }

    void aBadgeKeepsClearOfTheCar() {
        const Cell car(3, 3);
        QVERIFY(QLineF(clearOfCar(cellCentre(car), "skip", car), cellCentre(car)).length() > cellSize / 2);
        QCOMPARE(clearOfCar(cellCentre({6, 3}), "skip", car), cellCentre({6, 3}));
    }
};

SOKOSCOPE_TEST(WhyTest)
#include "why_test.moc"
