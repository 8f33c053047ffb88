#include "analysis/track/pose_filter.h"
#include "analysis/whole_path.h"
#include "formats/maps/map_reader.h"
#include "planner/labels.h"
#include "support/car_logs.h"
#include "support/test_registry.h"
#include "tasks/solve.h"
#include "text/track/track_text.h"

#include <QDir>
#include <QTest>

using namespace sokoscope;

/// The planner's plans for bundled maps of all three levels, driven by the simulated car.
class SimulatedRunsTest : public QObject {
    Q_OBJECT

    static constexpr RobotProfile realCar{.cellMs = 450, .legMs = 700, .kind = RobotKind::Mecanum};

    struct Planned {
        QString name;
        RunSetting setting;
    };

    static CarRun drive(const Planned& planned, const SimulatedCar& car) {
        return judgeRun(smoothed(simulateDrive(*planned.setting.plan, car)), planned.setting);
    }

    static std::string pushesOf(std::string letters) {
        std::erase_if(letters, [](char letter) { return letter < 'a'; });
        return letters;
    }

    static QByteArray where(const Planned& planned, const CarRun& run, int leg = -1) {
        return QStringLiteral("%1, leg %2: %3")
            .arg(planned.name)
            .arg(leg + 1)
            .arg(followingText(run, run.frames(), 20))
            .toUtf8();
    }

    std::vector<Planned> m_plans;

private slots:

    void initTestCase() {
        int count = 0;
        for (const char* level : {"level-1", "level-2", "level-3"}) {
            for (const QFileInfo& file :
                 QDir(QString(SOKOSCOPE_SOURCE_DIR "/maps/") + level).entryInfoList(QDir::Files)) {
                if (++count % 5 != 0)
                    continue;
                const Board board = toBoard(readMapFile(file.filePath())->map.grid).value_or(Board());
                SolveOptions options{.effort = Effort::Quick, .threads = 1};
                options = count % 2 == 0 ? options.underContestRules() : options;
                const Solved solved = solveMap(board, {board.car}, options, nullptr);
                if (!solved.result.plan)
                    continue;
                const auto plan = std::make_shared<Frames>(
                    wholeFrames(solved.request, solved.result.recognition, &*solved.result.plan));
                m_plans.push_back({file.fileName(), {plan->start(), plan->returnRule(), plan, realCar}});
            }
        }
        QVERIFY(m_plans.size() >= 8);
    }

    void aSoundCarKeepsToItsPlanAndIsFitted_data() {
        QTest::addColumn<double>("rate");
        QTest::addColumn<double>("noise");
        QTest::newRow("usual") << 50.0 << 0.025;
        QTest::newRow("2 cm of noise") << 50.0 << 0.1;
        QTest::newRow("10 Hz") << 10.0 << 0.025;
    }

    void aSoundCarKeepsToItsPlanAndIsFitted() {
        QFETCH(double, rate);
        QFETCH(double, noise);
        for (const Planned& planned : m_plans) {
            const CarRun run = drive(planned, {realCar, rate, noise});
            QVERIFY2(!run.following.departure && !run.frames().outcome().fault, where(planned, run));
            QCOMPARE(pushesOf(run.driven.path.letters), pushesOf(planned.setting.plan->path()));
            if (run.route.legs.size() < 8)
                continue;
            QVERIFY2(run.fit, qPrintable(planned.name));
            QVERIFY2(std::abs(run.fit->cellSeconds / 0.45 - 1) < 0.1 &&
                         std::abs(run.fit->legSeconds / 0.7 - 1) < 0.1,
                     qPrintable(planned.name + describe(*run.fit)));
        }
    }

    void aFaultIsFoundOnItsLeg_data() {
        QTest::addColumn<CarFault>("fault");
        QTest::addColumn<double>("cells");
        QTest::addColumn<QList<DepartureKind>>("kinds");
        using enum DepartureKind;
        QTest::newRow("a cell too far") << CarFault::Overshoot << 1.0 << QList{Overshoot};
        QTest::newRow("12 cm too far") << CarFault::Overshoot << 0.6 << QList{Overshoot};
        QTest::newRow("short") << CarFault::Short << 0.7 << QList{Short};
        QTest::newRow("right") << CarFault::Sideways << 0.6 << QList{Drift, Clip};
        QTest::newRow("left") << CarFault::Sideways << -0.6 << QList{Drift, Clip};
        QTest::newRow("stall") << CarFault::Stall << 0.0 << QList{Stall, StartZone};
    }

    void aFaultIsFoundOnItsLeg() {
        QFETCH(CarFault, fault);
        QFETCH(double, cells);
        QFETCH(QList<DepartureKind>, kinds);
        int tried = 0;
        QByteArrayList missed;
        for (const Planned& planned : m_plans) {
            const PlannedRoute route = planned.setting.route();
            for (int leg = tried % 4; leg < std::ssize(route.legs); leg += 4) {
                const CarRun run = drive(planned, {.robot = realCar,
                                                   .seed = 1U + tried++,
                                                   .fault = fault,
                                                   .faultyLeg = leg,
                                                   .faultCells = cells});
                const std::optional<Departure>& found = run.following.departure;
                const bool hasItsSize =
                    fault == CarFault::Stall || (found && std::abs(found->cells - cells) < 0.15);
                if (!found || found->leg != leg || !kinds.contains(found->kind) || !hasItsSize)
                    missed << where(planned, run, leg);
            }
        }
        // A car can miss a waypoint and still never be far from the plan's line.
        QVERIFY(tried > 80);
        QVERIFY2(missed.size() <= tried * 3 / 100, missed.join('\n'));
    }
};

SOKOSCOPE_TEST(SimulatedRunsTest)
#include "simulated_runs_test.moc"
