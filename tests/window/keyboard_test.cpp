#include "features/editor/editor.h"
#include "formats/maps/map_values.h"
#include "support/boards.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include "text/messages.h"
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTest>
#include <QTimer>

using namespace sokoscope;
using namespace sokoscope::test;

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:

    void drawsALabelledMapByTyping() {
        WindowFixture app;
        const Grid& grid = app.openMap("#######/#-----#/#######").document().grid();
        QVERIFY(app.canvas().hasFocus());
        QVERIFY(!app.canvas().testAttribute(Qt::WA_InputMethodEnabled));
        for (const char* typed : {"@", "$0", ".0", "*", "#"}) {
            app.type(typed);
            app.press(Qt::Key_Right);
        }
        QCOMPARE(app.rows(), "#######/#@$.*##/#######");
        QCOMPARE(labelList(grid, TargetKind::Exit), "0");
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Delete);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(app.rows(), "#######/#@$.-*#/#######");
    }

    void drawsALineWithEnter() {
        WindowFixture app;
        app.openMap("######/#----#/#@---#/######");
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            app.press(key);
        QCOMPARE(app.rows(), "######/####-#/#@---#/######");
        QCOMPARE(app.tab().document().undoStack().count(), 1);
    }

    void anOpenMenuKeepsItsMnemonics() {
        WindowFixture app;
        app.openMap("#####/#@$.#/#####");
        app.press(Qt::Key_M, Qt::AltModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_L);
        QCOMPARE(app.editor().tool(), ToolId::Select);
        QTRY_COMPARE(app.rows(), "#####/#.$@#/#####");
    }

    void cutsAndPastesAsPlainTextWithLabels() {
        WindowFixture app;
        const Grid& grid = app.openMap("######/#$.--#/#@---#/######", "7", "7").document().grid();
        app.press(Qt::Key_Right, Qt::ShiftModifier);
        app.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "$.\n");
        app.click({4, 2});
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.rows(), "######/#----#/#@-$.#/######");
        QCOMPARE(labelList(grid, TargetKind::Box), "7");
    }

    void aWholeMapOnTheClipboardOpensInItsOwnTab() {
        WindowFixture app;
        app.openMap("#####/#@--#/#####");
        QApplication::clipboard()->setText("\"######\",\n\"#CB.T#\",\n\"######\"");
        app.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.documents().tabs().size(), 2);
        QCOMPARE(app.rows(), "######/#@$-.#/######");
    }

    void rotatesOnlyWhereTheResultFits() {
        WindowFixture app;
        app.openMap("#####/#@$.#/#####");
        QVERIFY(app.trigger("rotate"));
        QCOMPARE(app.rows(), "###/#@#/#$#/#.#/###");
        QVERIFY(app.trigger("flipDown"));
        QCOMPARE(app.rows(), "###/#.#/#$#/#@#/###");

        QVERIFY(app.trigger("new"));
        QVERIFY(app.trigger("rotate"));
        QVERIFY(!app.tab().document().isModified());
        QVERIFY(app.window().statusBar()->currentMessage().contains("16 rows"));
    }

    void resizingKeepsTheCarAndTheBorder() {
        const MapFile map{gridOf("######/#-$.@#/######")};
        QCOMPARE(rowsOf(resizedMap(map, {7, 4}).grid), "#######/#-$.@-#/#-----#/#######");
        QCOMPARE(rowsOf(resizedMap(map, {5, 3}).grid), "#####/#@$.#/#####");
    }

    void theResizeAndTitleDialogsEditTheMap() {
        WindowFixture app;
        app.openMap("#####/#@$.#/#####");
        const auto answer = [&app](const char* action, const char* keys) {
            QTimer::singleShot(0, &app.window(), [keys] {
                QWidget* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
                QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(field, keys);
                QTest::keyClick(field, Qt::Key_Return);
            });
            return app.trigger(action);
        };
        QVERIFY(answer("resize", "6"));
        QCOMPARE(app.rows(), "######/#@$.-#/######");
        QVERIFY(answer("caption", "<b>Final"));
        QCOMPARE(app.tab().document().map().title, "<b>Final");
    }

    void aStrokeKeepsWhatElseChangedMeanwhile() {
        WindowFixture app;
        MapDocument& document = app.openMap("######/#----#/#@$-.#/######").document();
        app.press(Qt::Key_L);
        app.press(Qt::Key_Return);
        document.editPlans("Keep", {{"Mine", "rr"}});
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        QCOMPARE(app.rows(), "######/###--#/#@$-.#/######");
        QCOMPARE(document.map().plans.size(), 1);
    }

    void theTextPaneNamesTextThatWouldBeLost() {
        WindowFixture app;
        app.openMap("######/#@---#/######");
        auto* text = app.panel<QPlainTextEdit>("text");
        text->moveCursor(QTextCursor::End);
        text->insertPlainText("notes: one\ntwo\n");
        const auto* fault = app.panel<QLabel>("text", "textFault");
        QVERIFY(fault->isVisible() && fault->text().contains("would not be saved"));
    }

    void theTextPaneIsInStepBothWays() {
        WindowFixture app;
        app.openMap("######/#@---#/######");
        auto* text = app.panel<QPlainTextEdit>("text");
        app.press(Qt::Key_Right);
        app.type("$");
        QCOMPARE(text->toPlainText(), "######\n#@$--#\n######\n");

        text->setFocus();
        app.press(Qt::Key_Home, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right})
            app.press(key);
        app.type("*.");
        QCOMPARE(app.rows(), "######/#@$*.#/######");

        app.press(Qt::Key_Backspace);
        QVERIFY(app.panel<QLabel>("text", "textFault")->text().contains("Line 2"));
        QCOMPARE(app.rows(), "######/#@$*.#/######");
        app.type("-");
        QCOMPARE(app.rows(), "######/#@$*-#/######");

        while (app.rows() != "######/#@$--#/######" && app.tab().document().undoStack().canUndo()) {
            const std::string before = app.rows();
            app.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(app.rows() != before);
        }
        QCOMPARE(text->toPlainText(), "######\n#@$--#\n######\n");
    }
};

SOKOSCOPE_TEST(KeyboardTest)
#include "keyboard_test.moc"
