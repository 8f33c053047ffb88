#include "document/kept_plans.h"
#include "features/replay/timeline_bar.h"
#include "features/track/track_chart.h"
#include "formats/text_file.h"
#include "track_window/car_window.h"

#include <QCheckBox>
#include <QDialog>
#include <QTableWidget>

using namespace sokoscope;
using namespace sokoscope::test;

class CarRunTest : public QObject {
    Q_OBJECT

private slots:

    void aFailedRunIsShownWhereItWentWrongAndCanBeRepairedAndKept() {
        CarWindow app;
        QVERIFY(app.openLog(logOf(driveThrough({{1, 2}, {10, 2}, {10, 3}}))));
        QVERIFY(app.settles());
        QCOMPARE(app.shell().docks().workspace(), Workspace::Car);
        QVERIFY(app.sentence().startsWith("Leg 1 ran 100 cm too far and pushed box"));
        QVERIFY(app.label("run", "verdict").contains("already lost at step 8"));
        QVERIFY(app.label("run", "notes").contains("only approximate"));
        QVERIFY(app.legend().contains("The real car"));
        QVERIFY(std::abs(app.secondsShown() - 5.1) < 0.1);
        QCOMPARE(textAt(app.panel<TextTable>("legs"), 0, 1), "(5, 2) Overshoot");

        app.clickButton("run", "button.keepPlan");
        QVERIFY(app.session().part<KeptPlans>().plans().at(0).name.startsWith("Car's run 1"));
        app.clickButton("run", "button.repair");
        QTRY_VERIFY(!app.frames().outcome().fault);
        QVERIFY(app.frames().path().starts_with("RRrrrrr"));
        app.clickButton("run", "showRun");
        QVERIFY(app.runs().isShown());
    }

    void theTimelineAndTheChartAreInSeconds() {
        CarWindow app;
        QVERIFY(app.openLog(logOf(driveThrough(yardDrive))));
        auto* chart = app.tab().findChild<TrackChart*>();
        QTRY_VERIFY(chart->isVisible());
        QTest::mouseClick(chart, Qt::LeftButton, {}, {qRound(chart->xOf(2.35)), 20});
        QVERIFY(std::abs(app.secondsShown() - 2.35) < 0.03);
        QCOMPARE(app.position(), 4);

        auto* bar = app.window().findChild<TimelineBar*>();
        const double length = app.runs().chosenRun()->run->poses.back().seconds;
        QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->width() / 2, bar->height() - 10});
        QVERIFY(std::abs(app.secondsShown() - length / 2) < 0.05);

        clickItem(app.panel<TextTable>("legs"), 1);
        QVERIFY(std::abs(app.secondsShown() - 3.2) < 0.15);
        app.press(Qt::Key_F2);
        QVERIFY(!chart->isVisible());
    }

    void oneClickPlansForTheFittedCar() {
        CarWindow app;
        QVERIFY(app.openLog(logOf(driveThrough(yardDrive, 0.7, 0.3))));
        QVERIFY(app.label("legs", "fit").startsWith("This car takes 0.70 s a cell and 0.30 s a leg."));
        app.clickButton("legs", "button.planForCar");
        QTRY_VERIFY(app.session().view().solved());
        const Ranking& ranking = app.session().view().solved()->request.ranking;
        QVERIFY(ranking.countsLegs() && std::abs(ranking.robot.cellMs - 700) < 5 &&
                std::abs(ranking.robot.legMs - 300) < 10);
        // The run is still held against the plan that it drove.
        QVERIFY(app.hasRead());
        QVERIFY(app.sentence().startsWith("The car drove every leg as planned"));
    }

    void theSetUpIsMarkedByHandAndRemembered() {
        const Fields sent{FieldRole::Ignored, FieldRole::Y, FieldRole::X};
        const QByteArray log =
            logOf(driveThrough(yardDrive), {}, {.unit = LengthUnit::Metre, .yUp = true}, sent);
        CarWindow app;
        QVERIFY(app.openLog(log));
        QCOMPARE(app.panel<QTableWidget>("carFields")->rowCount(), 3);
        app.choose(app.panel<QComboBox>("carFields", "unit"), static_cast<int>(LengthUnit::Centimetre));
        for (int field = 0; field < 3; ++field)
            app.choose(app.panel<QComboBox>("carFields", QStringLiteral("field%1").arg(field + 1)),
                       static_cast<int>(sent[field]));
        QVERIFY(app.hasRead());
        QVERIFY(app.frames().outcome().fault);
        app.clickButton("carFields", "useAxes");
        QVERIFY(app.hasRead());
        QCOMPARE(app.frames().path(), yardPlanLetters);

        app.restart();
        app.openMap(yardMap);
        QVERIFY(app.openLog(log));
        QCOMPARE(app.frames().path(), yardPlanLetters);
        QVERIFY(!app.panel<QCheckBox>("carFields", "fitAxes")->isChecked());
    }

    void aLogOpensLikeAnyFile() {
        CarWindow app;
        const QByteArray poses = logOf(driveThrough(yardOvershoot), justFloatOfFour);
        QVERIFY(!saveFile(app.path("poses.bin"), poses));
        QVERIFY(!app.documents().openFile(app.path("poses.bin")));
        QVERIFY(app.hasRead());
        QVERIFY(app.sentence().startsWith("Leg 1 ran 21 cm too far"));

        QVERIFY(!saveFile(app.path("all.log"), "MAP\n" + QByteArray(roomMap).replace('/', '\n') +
                                                   "\nEND\npath: rrLL\n" +
                                                   logOf(driveThrough({{1, 2}, {3, 2}, {3, 3}}))));
        QVERIFY(app.documents().openFile(app.path("all.log")));
        QVERIFY(app.hasRead());
        QCOMPARE(app.rows(), roomMap);
        QCOMPARE(app.sentence(), "Leg 2 set off in the wrong direction.");
        QVERIFY(!app.source().isLive());
    }

    void aRunIsJudgedAgainWhenTheMapIsEdited() {
        CarWindow app;
        QVERIFY(app.openLog(logOf(driveThrough(yardDrive))));
        app.press(Qt::Key_F2);
        QVERIFY(app.trigger("piece.wall"));
        app.click({2, 2});
        QVERIFY(app.hasRead());
        QCOMPARE(app.session().view().mode(), Mode::Edit);
        QCOMPARE(app.frames().outcome().fault, std::optional(PathFault::Wall));
    }

    void aSimulatedCarDrivesWithNoPlanToBeginWith_data() {
        QTest::addColumn<int>("protocol");
        for (const Protocol protocol : allProtocols)
            QTest::newRow(qPrintable(codeOf(protocol))) << static_cast<int>(protocol);
    }

    void aSimulatedCarDrivesWithNoPlanToBeginWith() {
        QFETCH(int, protocol);
        CarWindow app;
        app.openMap(yardMap);
        QVERIFY(app.trigger("simulateCar"));
        QTRY_VERIFY_WITH_TIMEOUT(app.window().findChild<QDialog*>("simulation"), 60'000);
        auto* dialog = app.window().findChild<QDialog*>("simulation");
        app.choose(dialog->findChild<QComboBox*>("protocol"), protocol);
        app.choose(dialog->findChild<QComboBox*>("speed"), 2);
        QTest::mouseClick(dialog->findChild<QAbstractButton*>("drive"), Qt::LeftButton);
        QTRY_VERIFY(app.source().hasBegun() && !app.source().isLive());
        QVERIFY(app.hasRead());
        QCOMPARE(app.runs().report().format.value_or(StreamFormat()).protocol, allProtocols[protocol]);
        QVERIFY2(app.sentence().contains("too far and pushed box"), qPrintable(app.sentence()));
    }
};

SOKOSCOPE_TEST(CarRunTest)
#include "car_run_test.moc"
