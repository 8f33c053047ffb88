#include "debugger/debug_window.h"
#include "features/export/export_dialog.h"
#include "formats/text_file.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSvgRenderer>

using namespace sokoscope;
using namespace sokoscope::test;

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:

    void aFormIsCopiedStraightenedAndSaved() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.pastePath("rrRRU"));
        window.press(Qt::Key_E, Qt::ControlModifier);
        const auto* dialog = window.window().findChild<ExportDialog*>();
        QVERIFY(dialog);
        QTest::keyClicks(dialog->findChild<QComboBox*>(), "<");
        QTest::mouseClick(dialog->findChild<QAbstractButton*>("copy"), Qt::LeftButton);
        QCOMPARE(QGuiApplication::clipboard()->text(), "<PATH,2,1>\n<PATH,2,3>\n<PATH,2,5>\n<PATH,1,5>\n");

        QTest::mouseClick(dialog->findChild<QCheckBox*>(), Qt::LeftButton);
        window.answerFileDialog(window.path("plan.txt"));
        QTest::mouseClick(dialog->findChild<QAbstractButton*>("save"), Qt::LeftButton);
        QCOMPARE(*readTextFile(window.path("plan.txt")), "<PATH,2,1>\n<PATH,2,3>\n<PATH,1,5>\n");
    }

    void picturesHaveTheOverlaysThatAreOn() {
        DebugWindow window;
        window.openMap(roomMap, "<", "<");
        QVERIFY(window.pastePath("URdd"));
        const auto saved = [&window](const QString& action, const QString& name) {
            window.answerFileDialog(window.path(name));
            return window.trigger(action) ? *readFileBytes(window.path(name)) : QByteArray();
        };
        const QImage marked = QImage::fromData(saved("exportPng", "marked.png"));
        const QByteArray svg = saved("exportSvg", "marked.svg");
        QCOMPARE(marked.size(), QSize(7 * 128, 5 * 128));
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains("Lost at step 3") && svg.contains("&lt;"));

        QVERIFY(window.trigger("overlay.diagnosis"));
        QVERIFY(QImage::fromData(saved("exportPng", "plain.png")) != marked);
        QVERIFY(!saved("exportSvg", "plain.svg").contains("Lost at step 3"));
    }
};

SOKOSCOPE_TEST(ExportDialogTest)

#include "export_dialog_test.moc"
