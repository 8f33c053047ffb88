#include "debugger/debug_window.h"
#include "features/search_trace/map_trace.h"
#include "features/search_trace/trace_chart.h"
#include "features/search_trace/trace_panel.h"
#include "support/boards.h"

#include <QTabWidget>

using namespace sokoscope;
using namespace sokoscope::test;

class TraceTest : public QObject {
    Q_OBJECT

    static constexpr const char* busyMap =
        "##########/#--------#/#-$-#--.-#/#@--#*---#/#-$-#--.-#/#--$---.-#/#--------#/##########";

    static TextTable* page(DebugWindow& window, const QString& name) {
        auto* table = window.panel<TextTable>("trace", name);
        window.panel<QTabWidget>("trace")->setCurrentWidget(table);
        return table;
    }

private slots:

    void statesHideTheLabelsThatTheSearchMadeUp() {
        DebugWindow window;
        window.openMap(lanesMap, "57", "75");
        auto& trace = window.session().part<MapTrace>();
        emit trace.sampleChosen({.state = boardOf(lanesMap, "01", "01")});
        QVERIFY(window.session().shownBoard().value_or(Board{}).boxes[0].label.isUnread());
        emit trace.sampleChosen({.state = boardOf(lanesMap, "57", "75")});
        QCOMPARE(window.session().shownBoard().value_or(Board{}).boxes[0].label, Label::digit(5));
    }

    void aLongSearchStaysWithinItsLimits() {
        TraceRecorder recorder(
            {.phases = {{"Phase"}}, .counters = {"Nodes"}, .pruneRules = {{"Common"}, {"Rare"}}});
        recorder.addSample(-1, 1);
        for (int index = 0; index < 20'000; ++index) {
            recorder.beginPhase(0);
            recorder.setTotals(std::array{quint64{3} * (index + 1)});
            recorder.endPhase();
            recorder.addImprovement(20'000 - index, {}, index);
            recorder.raiseBound(index);
            recorder.addSample(index, 0);
        }
        const SearchTrace trace = recorder.snapshot();
        QVERIFY(std::ssize(trace.phases) <= TraceRecorder::maxPhases);
        QVERIFY(std::ssize(trace.improvements) <= TraceRecorder::maxImprovements);
        QVERIFY(std::ssize(trace.bounds) <= TraceRecorder::maxBounds);
        QVERIFY(std::ssize(trace.samples) <= TraceRecorder::maxSamplesPerRule + 1);
        QCOMPARE(trace.phases.back().counters[0], 3U);
        QCOMPARE(trace.improvements.front().cost, 20'000);
        QCOMPARE(trace.improvements.back().cost, 1);
        QCOMPARE(trace.samples.front().pruneRule, 1);
        QVERIFY(std::any_cast<int>(trace.samples.back().state) > 19'000);
    }

    void thePanelFollowsARunningSearch() {
        const auto recorder =
            std::make_shared<TraceRecorder>(TraceTerms{.phases = {{"Depth"}}, .counters = {"Nodes"}});
        TraceModel model;
        TracePanel panel;
        panel.setModel(&model);
        panel.show();
        model.follow(recorder);
        recorder->beginPhase(0);
        recorder->setTotals(std::array{quint64{42}});
        QTRY_COMPARE(textAt(panel.findChild<TextTable*>("tracePhases"), 0, 2), "42");
    }

    void aLowPanelGivesItsHeightToTheTable() {
        DebugWindow window;
        window.openMap(busyMap);
        QVERIFY(window.solve());
        const auto* chart = window.panel<TraceChart>("trace");
        QCoreApplication::processEvents();
        const TextTable* phases = page(window, "tracePhases");
        QTRY_VERIFY(phases->viewport()->height() >= 10 * phases->rowHeight(0));
        QVERIFY(!chart->isVisible());

        window.window().resize(1920, 1080);
        QTRY_VERIFY(chart->isVisible() && phases->isVisible());
    }

    void anImprovementLoadsItsPlan() {
        DebugWindow window;
        window.openMap(busyMap);
        QVERIFY(window.solve());
        auto* chart = window.panel<TraceChart>("trace");
        const SearchTrace trace = *window.session().part<MapTrace>().trace();
        QVERIFY(trace.finished);
        QCOMPARE(trace.improvements.back().cost, window.frames().outcome().cost.turns);
        QCOMPARE(page(window, "tracePhases")->model()->rowCount(), std::ssize(trace.phases));

        window.panel<QTabWidget>("trace")->setCurrentWidget(chart);
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->improvementPoint(0).toPoint());
        QCOMPARE(window.session().view().playedPath()->source(), PathSource::Trace);
        clickItem(page(window, "tracePlans"), 0);
        QCOMPARE(window.frames().outcome().cost.turns, trace.improvements.front().cost);
        QVERIFY(!window.frames().outcome().fault);
        QVERIFY(window.solve());
        QVERIFY(!page(window, "tracePlans")->chosenRow());
    }

    void aPrunedStateShowsItsBoardAndWhy() {
        DebugWindow window;
        window.openMap(busyMap);
        QVERIFY(window.solve());
        const SearchTrace trace = *window.session().part<MapTrace>().trace();
        const auto pruned = std::ranges::find_if(
            trace.samples, [](const TraceSample& sample) { return sample.pruneRule.has_value(); });
        QVERIFY(pruned != trace.samples.end());
        clickItem(page(window, "tracePrunes"), *pruned->pruneRule);
        clickItem(window.panel<TextTable>("trace", "traceStates"), 0);
        QVERIFY(window.session().shownBoard() == std::any_cast<Board>(pruned->state));
        QVERIFY(
            window.session().view().sampledBoard()->caption.startsWith("The search dropped this position."));
    }

    void theHeatMapSwitchesOnAndAnEditClearsIt() {
        DebugWindow window;
        window.openMap(busyMap);
        QVERIFY(window.solve());
        QVERIFY(!window.legend().contains("Where the search took the car"));
        window.clickButton("trace", "button.overlay.heat");
        QVERIFY(window.legend().contains("Where the search took the car"));
        window.canvas().setFocus();
        window.press(Qt::Key_F2);
        window.type("#");
        QVERIFY(!window.session().part<MapTrace>().trace());
    }
};

SOKOSCOPE_TEST(TraceTest)

#include "trace_test.moc"
