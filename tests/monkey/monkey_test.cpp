#include "features/designer/live_verdict.h"
#include "features/diagnosis/diagnoser.h"
#include "monkey/monkey.h"
#include "monkey/staleness.h"
#include "support/test_registry.h"

#include <QLoggingCategory>
#include <QSettings>
#include <QTest>

#include <algorithm>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

Q_LOGGING_CATEGORY(monkeyLog, "monkey", QtWarningMsg)

constexpr int stepsInRound = 500;

int numberFromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

bool isAtRest(Tab& tab) {
    auto* map = qobject_cast<MapTab*>(&tab);
    return !tab.solveJob().isRunning() && (!map || (!map->session().part<LiveVerdict>().isRunning() &&
                                                    !map->session().part<Diagnoser>().isWorking()));
}

QString staleThingIn(const Documents& documents) {
    QString things;
    for (Tab* tab : documents.tabs())
        if (auto* map = qobject_cast<MapTab*>(tab))
            things += staleThingOf(map->session());
    return things;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:

    /// Each round has a window and a seed of its own, so that one that fails can be run alone.
    void survives_data() {
        QTest::addColumn<int>("seed");
        const int first = numberFromEnvironment("SOKOSCOPE_MONKEY_SEED", 1);
        const int steps = numberFromEnvironment("SOKOSCOPE_MONKEY_STEPS", 10'000);
        for (int round = 0; round * stepsInRound < steps; ++round)
            QTest::addRow("seed %d", first + round) << first + round;
    }

    void survives() {
        QFETCH(const int, seed);
        WindowFixture app;
        QSettings settings;
        saveSolveOptions({.effort = Effort::Quick, .threads = 1}, settings);
        Monkey monkey(app, seed);
        int stepsWithPath = 0;
        for (int step = 0; step < stepsInRound; ++step) {
            // Painting is most of the cost.
            app.window().setUpdatesEnabled(step % 20 == 0);
            const QString deed = QString("step %1, %2").arg(step).arg(monkey.act());
            qCDebug(monkeyLog).noquote() << deed;
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const QString stale = staleThingIn(app.documents());
            QVERIFY2(stale.isEmpty(), qPrintable(QString("Stale after %1: %2").arg(deed, stale)));
            if (step % 100 == 99 && app.documents().currentTab())
                QVERIFY2(monkey.undoesToTheStart(), qPrintable(deed));
            if (const MapSession* session = app.documents().currentMap();
                session && session->view().playedPath())
                ++stepsWithPath;
        }
        QVERIFY(stepsWithPath > 0);

        for (Tab* tab : app.documents().tabs()) {
            app.documents().setCurrentTab(tab);
            QVERIFY(monkey.undoesToTheStart());
            QVERIFY(!tab->solveJob().isRunning() || app.trigger("cancel"));
            QVERIFY(QTest::qWaitFor([tab] { return isAtRest(*tab); }, 120'000));
        }
        QCOMPARE(staleThingIn(app.documents()), "");
    }
};

SOKOSCOPE_TEST(MonkeyTest)
#include "monkey_test.moc"
