#include "canvas/overlay_drawing.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QDockWidget>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QTest>

#include <algorithm>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

class CarOverlay : public DrawnOverlay {
public:
    explicit CarOverlay(MapSession& session) : m_session(session) {}

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        drawing.region(m_session.document().grid().carCells(), theme.accent, "The car");
    }

    MapSession& m_session;
};

/// A whole feature, as docs/architecture.md describes one.
void installCarFinder(Shell& shell) {
    auto* panel = new QLabel("Here");
    shell.docks().add({"car", "Car", DockSlot::SideTop, {Workspace::Debug}, 90}, panel);
    shell.actions().add({MenuPlace::Debug, 90},
                        {"findCar", "Find Car", "Show the car", {}, Qt::Key_F12, Needs::Map},
                        [&shell, panel] { shell.docks().raise(panel); });
    shell.overlays().add({.id = "car", .name = "Car", .create = makeOverlay<CarOverlay>}, 200);
}

QStringList menuEntriesOf(const QWidget& menu) {
    QStringList entries;
    for (const QAction* action : menu.actions()) {
        entries << action->text() + '|' + action->toolTip() + (action->isEnabled() ? "" : " (off)");
        if (action->menu())
            entries << menuEntriesOf(*action->menu());
    }
    return entries;
}

QStringList legendOf(WindowFixture& app) {
    QStringList texts;
    for (const LegendEntry& entry : app.canvas().legendEntries())
        texts << entry.text;
    return texts;
}

/// The menus, and where each named widget is in every workspace.
QStringList describeWindow(WindowFixture& app) {
    app.openMap("#######/#-----#/#@$-.-#/#-----#/#######");
    QStringList lines = menuEntriesOf(*app.window().menuBar());
    for (const Workspace workspace :
         {Workspace::Design, Workspace::Debug, Workspace::Compare, Workspace::Test}) {
        app.shell().docks().setWorkspace(workspace);
        QCoreApplication::processEvents();
        QStringList docks;
        for (const QDockWidget* dock : app.window().findChildren<QDockWidget*>())
            if (dock->widget()->isVisible())
                docks << dock->objectName();
        docks.sort();
        lines << docks;
    }
    for (const QLayout* layout : app.tab().findChildren<QLayout*>())
        for (int index = 0; layout->parentWidget()->parent() == &app.tab() && index < layout->count();
             ++index)
            if (const QWidget* widget = layout->itemAt(index)->widget())
                lines << widget->metaObject()->className() + widget->objectName();
    if (app.solve())
        lines << legendOf(app);
    return lines;
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private slots:

    void theOrderOfInstallingChangesNothing() {
        std::vector<InstallFeature> features = allFeatures();
        WindowFixture app;
        const QStringList asListed = describeWindow(app);
        QVERIFY(asListed.contains("dock.diagnosis"));
        QVERIFY(asListed.contains("sokoscope::VerdictBarverdict"));
        QVERIFY(!asListed.filter("Deliver box A").isEmpty());

        std::ranges::reverse(features);
        app.restart(features);
        QCOMPARE(describeWindow(app), asListed);
    }

    void noFeatureNeedsAnotherToBeInstalled() {
        WindowFixture app;
        for (const InstallFeature feature : allFeatures()) {
            app.restart({feature});
            app.openMap("#####/#@$.#/#####").solve();
            QTRY_VERIFY(app.session().view().solved());
        }
    }

    void noFollowerHearsFromTheOldTabDuringASwitch() {
        WindowFixture app;
        MapDocument& old = app.openMap("#####/#@$.#/#####").document();
        Documents& documents = app.shell().documents();
        int heard = 0;
        QObject owner;
        documents.followMap(&owner, [&old](MapSession*, QObject*) { emit old.titleChanged(); });
        documents.followMap(&owner, [&heard](MapSession* session, QObject* scope) {
            connect(&session->document(), &Document::titleChanged, scope, [&heard] { ++heard; });
        });
        emit old.titleChanged();
        QCOMPARE(heard, 1);
        app.openMap("######/#@$-.#/######");
        QCOMPARE(heard, 1);
    }

    void aNewFeatureGetsItsDockActionAndOverlay() {
        std::vector<InstallFeature> features = allFeatures();
        features.push_back(installCarFinder);
        WindowFixture app;
        app.restart(features);
        QVERIFY(!app.action("findCar")->isEnabled());

        app.openMap("#####/#@$.#/#####");
        app.press(Qt::Key_F12);
        QCOMPARE(app.shell().docks().workspace(), Workspace::Debug);
        QTRY_VERIFY(app.window().findChild<QDockWidget*>("dock.car")->widget()->isVisible());
        QStringList legend = legendOf(app);
        QCOMPARE(legend.takeLast(), "The car");
        QVERIFY(app.trigger("overlay.car"));
        QCOMPARE(legendOf(app), legend);
    }
};

SOKOSCOPE_TEST(FeaturesTest)
#include "features_test.moc"
