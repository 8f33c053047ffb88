#pragma once

#include "common/banner.h"
#include "common/text_table.h"
#include "features/puzzles/boards/puzzle_board.h"
#include "features/puzzles/puzzle_tab.h"
#include "formats/puzzles/puzzle_text.h"
#include "window_support/window_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace sokoscope::test {

/// The real window, with a new puzzle opened by its menu entry.
class PuzzleFixture : public WindowFixture {
public:
    explicit PuzzleFixture(const QString& newAction) { QVERIFY(trigger(newAction)); }

    puzzles::PuzzleTab& puzzle() { return *static_cast<puzzles::PuzzleTab*>(documents().currentTab()); }

    template <class Widget>
    Widget& child(const QString& name) {
        return *puzzle().findChild<Widget*>(name);
    }

    QString start() { return puzzles::positionText(puzzle().document().start()); }

    QString counter() { return child<QLabel>("moveCounter").text(); }

    QString verdict() { return child<QLabel>("positionVerdict").text(); }

    QString banner() { return puzzle().banners().textOf("puzzle"); }

    /// Types over one of the tab's text fields, and presses Enter.
    void enter(const QString& field, const QString& text) {
        auto& edit = child<QLineEdit>(field);
        edit.setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&edit, text);
        press(Qt::Key_Return);
    }

    /// Through the centres of rectangles in board units. One alone is a click.
    void dragOver(const QList<QRectF>& places, Qt::MouseButton button = Qt::LeftButton) {
        puzzles::PuzzleBoard& board = puzzle().board();
        const auto pointOf = [&](const QRectF& place) {
            return board.boardTransform().map(place.center()).toPoint();
        };
        QTest::mousePress(&board, button, {}, pointOf(places.front()));
        for (const QRectF& place : places)
            QTest::mouseMove(&board, pointOf(place));
        QTest::mouseRelease(&board, button, {}, pointOf(places.back()));
    }

    /// On the four columns of the 15-puzzle or Klotski.
    void dragCells(const QList<int>& cells, Qt::MouseButton button = Qt::LeftButton) {
        QList<QRectF> places;
        for (const int cell : cells)
            places << puzzles::gridCellRect(cell, 4);
        dragOver(places, button);
    }

    static void clickRow(TextTable& table, int row, int column = 1) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, column)).center());
    }

    [[nodiscard]] bool waitForSearch() {
        return QTest::qWaitFor([this] { return !puzzle().solveJob().isRunning(); }, 300'000);
    }
};

} // namespace sokoscope::test
