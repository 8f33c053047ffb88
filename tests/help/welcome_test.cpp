#include "features/comparison/comparison.h"
#include "features/designer/live_verdict.h"
#include "features/welcome/examples.h"
#include "support/test_registry.h"
#include "text/language/language.h"
#include "window/disk.h"
#include "window_support/window_fixture.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDirIterator>
#include <QSettings>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

constexpr int examplePatienceMs = 60'000;

bool showsStartPage(WindowFixture& app) {
    return app.window().findChild<QWidget*>("startPage")->isVisible();
}

bool clickCard(const QWidget& within, const QString& id) {
    auto* card = within.findChild<QAbstractButton*>("example." + id);
    if (!card || !card->isVisible())
        return false;
    QTest::mouseClick(card, Qt::LeftButton);
    QCoreApplication::processEvents();
    return true;
}

} // namespace

class WelcomeTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase() { installLanguage(Language::English); }

    void theJobsAreOfferedUntilATabHasBeenOpen() {
        WindowFixture app;
        for (int start = 0; start < 2; ++start) {
            app.restart();
            app.window().start({});
            QVERIFY(showsStartPage(app));
        }
        app.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!showsStartPage(app));
        QVERIFY(app.canvas().hasFocus());

        app.restart();
        app.window().start({});
        QCOMPARE(app.tab().document().title(), "Sample");
        QVERIFY(app.trigger("close"));
        QVERIFY(showsStartPage(app));
    }

    void filesAndRecoveryComeFirst() {
        WindowFixture app;
        const auto startAfresh = [&app](const QStringList& files) {
            QSettings().remove("welcome");
            app.restart();
            app.window().start(files);
        };
        QVERIFY(putFile(app.path("map.txt"), "#####\n#@$.#\n#####\n"));
        startAfresh({app.path("map.txt")});
        QVERIFY(!showsStartPage(app));
        QVERIFY(app.window().close());

        startAfresh({});
        QVERIFY(!showsStartPage(app));
        app.type("*");
        QTRY_VERIFY(QDirIterator(app.path("recovery"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories)
                        .hasNext());

        startAfresh({});
        QVERIFY(app.answerBanner("Restore"));
        QVERIFY(!showsStartPage(app));
        QCOMPARE(app.rows(), "#####/#*$.#/#####");
    }

    void erasingTheBombLosesTheDesignExample() {
        WindowFixture app;
        app.shell().docks().setWorkspace(Workspace::Test);
        QVERIFY(clickCard(app.window(), "design"));
        QCOMPARE(app.shell().docks().workspace(), Workspace::Design);
        const LiveVerdict& live = app.session().part<LiveVerdict>();
        QTRY_VERIFY_WITH_TIMEOUT(!live.isStale() && !live.isRunning(), examplePatienceMs);
        QVERIFY(live.verdict().trial.value().result.plan);
        app.click(app.session().document().grid().cellsWith(Tile::Bomb).first(), Qt::RightButton);
        QTRY_VERIFY_WITH_TIMEOUT(!live.isStale() && !live.isRunning(), examplePatienceMs);
        QVERIFY(!live.verdict().trial || !live.verdict().trial->result.plan);
    }

    void theFailingPathIsLostBeforeItsIllegalStep() {
        WindowFixture app;
        QVERIFY(clickCard(app.window(), "diagnose"));
        QCOMPARE(app.shell().docks().workspace(), Workspace::Debug);
        const ViewState& view = app.session().view();
        QVERIFY(view.playedPath() && view.playedPath()->frames().illegalEvent());
        QTRY_VERIFY_WITH_TIMEOUT(view.firstLostStep(), examplePatienceMs);
        QVERIFY(view.firstLostStep()->step < view.playedPath()->length());
        app.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!view.playedPath()->frames().outcome().fault, examplePatienceMs);
    }

    void eachComparedPlanWinsSomething() {
        WindowFixture app;
        QVERIFY(clickCard(app.window(), "compare"));
        QCOMPARE(app.shell().docks().workspace(), Workspace::Compare);
        QTRY_VERIFY_WITH_TIMEOUT(app.tab().stage(), examplePatienceMs);
        const std::vector<PlayedPath>& plans = app.session().part<Comparison>().playedPaths();
        QCOMPARE(plans.size(), 2U);
        QVERIFY(plans[0].frames().outcome().cost.turns < plans[1].frames().outcome().cost.turns);
        QVERIFY(plans[0].frames().outcome().cost.steps > plans[1].frames().outcome().cost.steps);
        QVERIFY(!app.tab().document().isModified());
    }

    void theHelpMenuOffersThemAgainAndNoneNeedsSaving() {
        WindowFixture app;
        app.openMap("#####/#@$.#/#####");
        for (const Example example : allExamples) {
            QVERIFY(app.trigger("examples"));
            const auto* dialog = app.window().findChild<QDialog*>("examples");
            QVERIFY(!dialog->isModal());
            QVERIFY(clickCard(*dialog, faceOf(example).id));
            QVERIFY(!dialog->isVisible());
            QVERIFY(!app.tab().banners().textOf(exampleBannerId).isEmpty());
            QVERIFY(!app.tab().document().isModified());
        }
        QCOMPARE(app.documents().tabs().size(), 4);
        QVERIFY(app.window().close());
    }
};

SOKOSCOPE_TEST(WelcomeTest)
#include "welcome_test.moc"
