#include "canvas/legend.h"
#include "features/files/opening.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QDockWidget>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class LayoutTest : public QObject {
    Q_OBJECT

private slots:

    void everyWorkspaceFitsASmallScreen() {
        WindowFixture app;
        openFirstTabs(app.shell(), {});
        QVERIFY(app.solve());
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_1}) {
            app.press(key, Qt::ControlModifier);
            QCoreApplication::processEvents();
            QCOMPARE(static_cast<int>(app.shell().docks().workspace()), key - Qt::Key_1);
            const QSize least = app.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1366 && least.height() <= 700,
                     qPrintable(QString::number(least.height())));
            const int lastFloor = app.canvas().pointOf({14, 1}).x() + int(app.canvas().cellPixels() / 2);
            QVERIFY(app.canvas().findChild<Legend*>()->x() >= lastFloor);
            QVERIFY(app.canvas().cellPixels() >= 40);
        }
    }

    void remembersLayoutThemeAndOpenFiles() {
        WindowFixture app;
        app.openMap("#####/#@$.#/#####");
        app.answerFileDialog(app.path("map.txt"));
        QVERIFY(app.trigger("save"));
        QVERIFY(app.trigger("theme.dark"));
        QVERIFY(app.trigger("workspace.debug"));
        app.window().findChild<QDockWidget*>("dock.options")->close();
        QVERIFY(app.window().close());
        Theme::setCurrent(ThemeId::Light);

        app.restart();
        openFirstTabs(app.shell(), {});
        QCOMPARE(app.rows(), "#####/#@$.#/#####");
        QVERIFY(Theme::current().dark);
        QCOMPARE(app.shell().docks().workspace(), Workspace::Debug);
        const auto* options = app.window().findChild<QDockWidget*>("dock.options");
        QVERIFY(options->isHidden());
        QVERIFY(app.trigger("resetLayout"));
        QVERIFY(!options->isHidden());
    }

    void theOrganisersSkinHasTheirColours() {
        WindowFixture app;
        app.openMap("#####/#@--#/#####");
        QVERIFY(app.trigger("theme.organisers"));
        const QImage picture = app.canvas().grab().toImage();
        QCOMPARE(picture.pixelColor(app.canvas().pointOf({3, 1})), QColor(33, 12, 255));
        QCOMPARE(picture.pixelColor(app.canvas().pointOf({3, 0})), QColor(57, 65, 82));
    }
};

SOKOSCOPE_TEST(LayoutTest)
#include "layout_test.moc"
