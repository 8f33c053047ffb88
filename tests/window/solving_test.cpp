#include "features/files/opening.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSemaphore>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class SolvingTest : public QObject {
    Q_OBJECT

    /// Holds the solve just after its first plan, so that a test can act in the middle of it.
    struct Gate final : Observer {
        void improved(const Plan& /*plan*/) override {
            reached = true;
            open.acquire();
            open.release();
        }

        std::atomic<bool> reached = false;
        QSemaphore open;
    };

    static std::shared_ptr<Gate> startHeldSolve(WindowFixture& app) {
        openFirstTabs(app.shell(), {});
        auto gate = std::make_shared<Gate>();
        app.session().solver().setOptions({.scanChoice = ScanChoice::Never, .timeLimitSeconds = 3600});
        app.session().solver().setObserverFactory([gate](const Request& /*request*/) { return gate; });
        app.press(Qt::Key_F5);
        return QTest::qWaitFor([gate] { return gate->reached.load(); }, 60'000) ? gate : nullptr;
    }

private slots:

    void optionsKeepTheirReleasedKeys() {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        const QMap<QString, int> released{{"blastMs", 4},       {"cameraRange", 3}, {"cellMs", 1},
                                          {"effort", 2},        {"objective", 2},   {"profile", 1},
                                          {"quarterTurnMs", 2}, {"scan", 2},        {"scanMs", 3},
                                          {"skip", 0},          {"threads", 1},     {"timeLimit", 90}};
        const SolveOptions options{Effort::Deep,
                                   {Objective::Time, {1, 2, 3, 4}},
                                   ScanChoice::Never,
                                   {SkipRule::None, 3},
                                   {},
                                   Profile::Medium,
                                   90,
                                   1};
        saveSolveOptions(options, settings);
        QStringList keys =
            released.keys() + QStringList{"boxLeftMs", "contest", "legMs", "robotKind", "startZone"};
        keys.sort();
        QCOMPARE(settings.allKeys().replaceInStrings("solve/", ""), keys);
        for (const QString& key : released.keys())
            QCOMPARE(settings.value("solve/" + key), QVariant(released[key]));
        QVERIFY(loadSolveOptions(settings) == options);
    }

    void theFirstStartShowsASampleThatSolves() {
        WindowFixture app;
        openFirstTabs(app.shell(), {});
        const Board board = app.tab().document().board().value_or(Board{});
        QVERIFY(board.hasLabels() && !board.bombs.empty());
        QVERIFY(app.solve());
        const ViewState& view = app.session().view();
        QCOMPARE(view.mode(), Mode::Replay);
        QVERIFY(view.playedPath()->recognition());
        app.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!replay(board, QApplication::clipboard()->text().toStdString(), {board.car}).fault);
    }

    void escapeKeepsTheBestPlan() {
        WindowFixture app;
        const auto gate = startHeldSolve(app);
        QVERIFY(gate);
        app.press(Qt::Key_Escape);
        gate->open.release();
        QTRY_VERIFY(app.session().view().solved());
        QVERIFY(app.session().view().playedPath()->frames().end().allDelivered());
    }

    void anEditDuringASolveLeavesNoResult() {
        WindowFixture app;
        const auto gate = startHeldSolve(app);
        QVERIFY(gate);
        app.press(Qt::Key_F2);
        app.type("#");
        gate->open.release();
        bool drained = false;
        app.tab().solveJob().start([](const Job& /*job*/) { return true; },
                                   [&drained](bool value) { drained = value; });
        QTRY_VERIFY(drained);
        QVERIFY(!app.session().view().solved() && !app.session().view().playedPath());
        QCOMPARE(app.session().view().mode(), Mode::Edit);
    }

    void closingDuringASolveEndsIt() {
        WindowFixture app;
        const auto gate = startHeldSolve(app);
        QVERIFY(gate);
        gate->open.release();
        QVERIFY(app.window().close());
        app.restart();
        QCOMPARE(gate.use_count(), 1);
    }

    void saysWhyThereIsNoPlan() {
        WindowFixture app;
        app.openMap("#####/#$-.#/#-@-#/#####");
        QVERIFY(app.solve());
        QVERIFY(app.tab().banners().textOf("solve").contains("no solution"));
        QVERIFY(app.session().view().spotlight().has({1, 1}));
        app.type("-");
        QCOMPARE(app.tab().banners().textOf("solve"), "");
        app.press(Qt::Key_F5);
        QVERIFY(app.tab().banners().textOf("solve").contains("as it stands"));
    }

    void offersTheStartWhenHomeIsOutOfReach() {
        WindowFixture app;
        app.openMap("#######/#@$.#-#/#######");
        app.press(Qt::Key_H);
        app.click({5, 1});
        QVERIFY(app.solve());
        QVERIFY(app.answerBanner("Return to the start instead"));
        QTRY_COMPARE(app.tab().pathText(), "rL");
    }

    void replaysAMapWithAnUnreadLabel() {
        WindowFixture app;
        app.openMap("#####/#@$.#/#####", "?", "3");
        app.session().solver().setOptions({.scanChoice = ScanChoice::Never});
        QVERIFY(app.solve());
        QVERIFY(app.session().view().playedPath()->frames().end().allDelivered());
    }

    void optionsReachTheSolveAndTheNextTab() {
        WindowFixture app;
        app.openMap("#####/#@$.#/#####");
        QTest::keyClick(app.panel<QComboBox>("options", "objective"), Qt::Key_Down);
        QTest::keyClick(app.panel<QComboBox>("options", "return"), Qt::Key_Down);
        QVERIFY(app.solve());
        QCOMPARE(app.session().view().solved()->request.ranking.objective, Objective::Steps);
        QCOMPARE(app.tab().pathText(), "r");
        QCOMPARE(app.openMap("###/#@#/###").session().solver().options().ranking.objective, Objective::Steps);
    }
};

SOKOSCOPE_TEST(SolvingTest)
#include "solving_test.moc"
