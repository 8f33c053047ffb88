#include "design_panels/clicks.h"
#include "features/designer/cost_histogram.h"
#include "features/designer/finding_view.h"
#include "features/designer/labelling_view.h"
#include "formats/maps/map_values.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include "text/messages.h"
#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

// The first box cannot leave the top row, so it can only go to the first exit.
constexpr auto unfairRows = "########/#@-$-.-#/#------#/#--$---#/#------#/#---.--#/########";
constexpr auto fairRows = "########/#@-----#/#--$#.-#/#------#/#--$---#/#------#/#---.--#/########";

QString summaryOf(WindowFixture& fixture) {
    return fixture.panel<QLabel>("fairness", "fairness.summary")->text();
}

QString exitLabelsOf(WindowFixture& fixture) {
    return labelList(fixture.session().document().grid(), TargetKind::Exit);
}

} // namespace

class FairnessTest : public QObject {
    Q_OBJECT

private slots:

    void aClickLoadsALabellingAndKeepsTheTable() {
        WindowFixture fixture;
        fixture.openMap(unfairRows);
        auto* table = fixture.panel<LabellingView>("fairness");
        const QAbstractItemModelTester tester(table->model());
        const QAbstractItemModelTester sourceTester(
            qobject_cast<QSortFilterProxyModel*>(table->model())->sourceModel());
        QTRY_VERIFY(summaryOf(fixture).startsWith("Not fair: 1 of 2"));
        clickRow(*table, 0);
        QCOMPARE(exitLabelsOf(fixture), "1,0");
        QCOMPARE(table->model()->rowCount(), 2);
        clickRow(*table, 1);
        QCOMPARE(exitLabelsOf(fixture), "0,1");
        QCOMPARE(fixture.session().document().undoStack().count(), 1);

        fixture.click({3, 3}, Qt::RightButton);
        QCOMPARE(table->model()->rowCount(), 0);
    }

    void aBarOfTheHistogramLoadsItsLabelling() {
        WindowFixture fixture;
        fixture.openMap(unfairRows);
        auto* histogram = fixture.panel<CostHistogram>("fairness");
        QTRY_COMPARE(histogram->bars().size(), 2U);
        QTest::mouseClick(histogram, Qt::LeftButton, {}, histogram->bars().back().column.center().toPoint());
        QCOMPARE(exitLabelsOf(fixture), "1,0");
    }

    void aLabelledMapIsSurveyedUnasked() {
        WindowFixture fixture;
        fixture.openMap(unfairRows, "12", "12");
        auto* button = fixture.tab().findChild<QToolButton*>("verdict.fairness");
        QTRY_COMPARE(button->text(), "Not fair");
        QCOMPARE(rowWithText(*fixture.panel<FindingView>("problems"), "Not fair: 1 of 2"), 0);
    }

    void anEditFromTheListMakesTheMapFair() {
        WindowFixture fixture;
        fixture.openMap("#########/#@--$---#/#-------#/#-------#/#--$--.-#/#-------#/#-.-----#/#########");
        auto* edits = fixture.panel<FindingView>("fairness", "fairness.edits");
        QTRY_VERIFY(edits->model()->rowCount() > 0);
        fixture.panel<QTabWidget>("fairness")->setCurrentIndex(2);
        clickApply(*edits, 0);
        QTRY_VERIFY(summaryOf(fixture).startsWith("Fair: all 2"));
    }

    void eachBombGetsItsRole() {
        WindowFixture fixture;
        fixture.openMap("#########/#@*#-$.-#/#*#######/#########");
        const QAbstractItemModel* bombs = fixture.panel<FindingView>("fairness", "fairness.bombs")->model();
        QTRY_COMPARE(bombs->rowCount(), 2);
        QVERIFY(bombs->index(0, 0).data().toString().startsWith("The bomb at (2, 1) is needed"));
        QVERIFY(bombs->index(1, 0).data().toString().startsWith("The bomb at (1, 2) is useless"));
    }

    void recognitionCanBeIncluded() {
        WindowFixture fixture;
        fixture.openMap(fairRows);
        const FairnessSurvey& survey = fixture.session().part<FairnessSurvey>();
        auto* scans = fixture.panel<QCheckBox>("fairness");
        QTRY_VERIFY(survey.isComplete());
        QVERIFY(!survey.trials()[0].result.recognition);
        QTest::mouseClick(scans, Qt::LeftButton, {}, {8, scans->height() / 2});
        QTRY_VERIFY(survey.isComplete());
        QVERIFY(survey.trials()[0].result.recognition);
    }

    void aLongSurveyIsSampledAndCanBeStopped() {
        WindowFixture fixture;
        fixture.openMap(
            "################/#@-------------#/#-$-$-$-$-$-$-$#/#--------------#/#--------------#/"
            "#-.-.-.-.-.-.-.#/#--------------#/################");
        const FairnessSurvey& survey = fixture.session().part<FairnessSurvey>();
        QVERIFY(summaryOf(fixture).contains("a sample of 720"));
        auto* run = fixture.panel<QPushButton>("fairness", "fairness.run");
        // Stopped from within the first report, so that the speed of the machine does not matter.
        connect(&survey, &FairnessSurvey::changed, run, [&] {
            if (survey.isRunning() && !survey.trials().empty())
                QTest::mouseClick(run, Qt::LeftButton);
        });
        QTest::mouseClick(run, Qt::LeftButton);
        QVERIFY(survey.isRunning());
        QTRY_VERIFY(!survey.isRunning());
        QCOMPARE(survey.trials().size(), 1U);
        QCOMPARE(run->text(), "Check");
    }
};

SOKOSCOPE_TEST(FairnessTest)
#include "fairness_test.moc"
