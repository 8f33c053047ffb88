#include "formats/maps/map_writer.h"
#include "formats/sample_map.h"
#include "shell/import_banner.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QAbstractButton>
#include <QAction>
#include <QSpinBox>
#include <QTest>
#include <QWindow>

#include <algorithm>

using namespace sokoscope;
using namespace sokoscope::test;

class ImportBannerTest : public QObject {
    Q_OBJECT

    static QString turnedText() {
        return *exportMap(readMapText(linesOf(sampleRows()))->map, MapFormat::Turned);
    }

    static QStringList upsideDown() {
        QString cells = sampleRows().join('/');
        std::reverse(cells.begin(), cells.end());
        return cells.split('/');
    }

    static bool paste(WindowFixture& app, const QString& text) {
        return bool(app.documents().openBytes(text.toUtf8(), "Pasted"));
    }

    static QStringList shownRows(WindowFixture& app) { return gridRows(app.tab().document().grid()); }

    /// Of the banner that is shown now, once it is laid out.
    template <class Control = QAbstractButton>
    static Control* control(WindowFixture& app, const QString& name) {
        QTest::qWait(0);
        return app.tab().findChild<QWidget*>("banner.import")->findChild<Control*>("import." + name);
    }

    /// Through the window, so that the click finds its widget as a user's does.
    static void clickAt(WindowFixture& app, const QWidget* widget, QPoint point) {
        QTest::mouseClick(app.window().windowHandle(), Qt::LeftButton, {},
                          widget->mapTo(&app.window(), point));
    }

    static void clickTurn(WindowFixture& app, const QString& way) {
        const QWidget* board = control(app, "turn." + way);
        clickAt(app, board, board->rect().center());
    }

    static void clickNextMap(WindowFixture& app) {
        const auto* chooser = control<QSpinBox>(app, "map");
        clickAt(app, chooser, {chooser->width() - 6, chooser->height() / 4});
    }

private slots:

    void aClickOnASmallBoardTurnsTheMap() {
        WindowFixture app;
        QVERIFY(paste(app, turnedText()));
        QVERIFY(control(app, "turn.clockwise")->isChecked() &&
                !control(app, "turn.anticlockwise")->isChecked());
        QCOMPARE(shownRows(app), sampleRows());

        // The second click is on the board that is already chosen.
        for (int click = 0; click < 2; ++click) {
            clickTurn(app, "anticlockwise");
            QCOMPARE(shownRows(app), upsideDown());
            QVERIFY(!control(app, "turn.clockwise")->isChecked() &&
                    control(app, "turn.anticlockwise")->isChecked());
        }
        clickTurn(app, "clockwise");
        QCOMPARE(shownRows(app), sampleRows());
        QVERIFY(!app.tab().document().isModified());
    }

    void theKeyboardStaysOnTheSmallBoard() {
        WindowFixture app;
        QVERIFY(paste(app, turnedText()));
        control(app, "turn.anticlockwise")->setFocus();
        app.press(Qt::Key_Space);
        QCOMPARE(shownRows(app), upsideDown());
        QVERIFY(control(app, "turn.anticlockwise")->hasFocus());
    }

    void anUprightMapHasNoSmallBoards() {
        WindowFixture app;
        QVERIFY(paste(app, linesOf(innerRows())));
        QVERIFY(!control(app, "turn.clockwise"));
    }

    void aChosenTurnIsKeptOnlyForTurnedMaps() {
        WindowFixture app;
        QVERIFY(paste(app, turnedText() + turnedText() + linesOf(sampleRows())));
        clickTurn(app, "anticlockwise");
        clickNextMap(app);
        QCOMPARE(shownRows(app), upsideDown());
        clickNextMap(app);
        QCOMPARE(shownRows(app), sampleRows());
    }

    void faultyCellsAreMarkedAndTurnWithTheMap() {
        WindowFixture app;
        QStringList rows = turnedText().split('\n');
        rows[14][1] = 'Q';
        QVERIFY(paste(app, rows.join('\n')));
        QCOMPARE(app.session().view().spotlight(), Bitboard{Cell(1, 1)});
        clickTurn(app, "anticlockwise");
        QCOMPARE(app.session().view().spotlight(), Bitboard{Cell(14, 10)});
        QVERIFY(app.tab().banners().textOf(importBannerId).contains("“Q” at (14, 10)"));
    }

    void theMarksFollowTheDialectAndTheMap() {
        WindowFixture app;
        QVERIFY(
            paste(app, "######\n# @$.#\n#  * #\n######\n\n" + linesOf(withCell(sampleRows(), 0, 5, '-'))));
        QCOMPARE(app.session().view().spotlight(), Bitboard{Cell(3, 2)});
        control<QAction>(app, "standard")->trigger();
        QCOMPARE(shownRows(app)[2], "#--*-#");
        QVERIFY(app.session().view().spotlight().none());

        clickNextMap(app);
        QCOMPARE(app.session().view().spotlight(), Bitboard{Cell(0, 5)});
    }
};

SOKOSCOPE_TEST(ImportBannerTest)
#include "import_banner_test.moc"
