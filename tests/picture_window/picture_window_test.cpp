#include "features/pictures/map_picture.h"
#include "features/pictures/picture_view.h"
#include "formats/text_file.h"
#include "pictures/drawn_pictures.h"
#include "support/boards.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QTest>
#include <QToolButton>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

QImage plainWindow() {
    return drawWindow(gridOf(picturedMap));
}

/// Something grey hides the floor at (8, 8) and (9, 8).
QImage coveredWindow() {
    QImage window = plainWindow();
    QPainter(&window).fillRect(rectInWindow({8, 8}) | rectInWindow({9, 8}), Qt::lightGray);
    return window;
}

/// The finder refuses it, because one side of the border is missing.
QImage brokenWindow() {
    QImage window = plainWindow();
    QPainter(&window).fillRect(rectInWindow({0, 0}) | rectInWindow({15, 0}), Qt::white);
    return window;
}

} // namespace

class PictureWindowTest : public QObject {
    Q_OBJECT

private slots:

    void init() { m_app = std::make_unique<WindowFixture>(); }

    void cleanup() { m_app.reset(); }

    void theOpenDialogTakesAPicture() {
        QVERIFY(plainWindow().save(m_app->path("shot.jpg")));
        m_app->answerFileDialog(m_app->path("shot.jpg"));
        m_app->press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(m_app->rows(), picturedMap);
        QTRY_VERIFY(view()->isVisible());
        QCOMPARE(labelText("picture.doubts"), "No cell is doubtful.");
        QVERIFY(!m_app->tab().document().isModified());
    }

    void aPictureIsPasted() {
        m_app->openMap("#####/#@$.#/#####");
        QVERIFY(!view());
        QVERIFY(!m_app->action("showPicture")->isEnabled());
        QApplication::clipboard()->setImage(plainWindow());
        m_app->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(m_app->documents().tabs().size(), 2);
        QCOMPARE(m_app->rows(), picturedMap);
        QCOMPARE(m_app->tab().document().title(), "Pasted");
    }

    void aPictureIsDropped() {
        QMimeData data;
        data.setImageData(plainWindow());
        QVERIFY(m_app->drop(data, *m_app->window().centralWidget()));
        QCOMPARE(m_app->rows(), picturedMap);
    }

    void textBesideAPictureWinsOnlyIfItIsAMap() {
        QMimeData data;
        data.setImageData(plainWindow());
        data.setText("#####\n#@$.#\n#####\n");
        m_app->documents().openMimeData(data);
        QCOMPARE(m_app->rows(), "#####/#@$.#/#####");
        data.setText("A screenshot");
        m_app->documents().openMimeData(data);
        QCOMPARE(m_app->rows(), picturedMap);
    }

    void thePictureShowsUnderTheMapUntilItIsClosed() {
        open(plainWindow());
        const auto floorIsBlue = [this] {
            const QColor colour =
                m_app->canvas().grab().toImage().pixelColor(m_app->canvas().pointOf({8, 8}));
            return colour.blue() > 2 * colour.red();
        };
        QVERIFY(floorIsBlue());
        clickButton("picture.close");
        QVERIFY(!view()->isVisible());
        QVERIFY(!floorIsBlue());
        QVERIFY(m_app->trigger("showPicture"));
        QCoreApplication::processEvents();
        QVERIFY(view()->isVisible());
        QVERIFY(floorIsBlue());
        clickButton("button.overlay.picture");
        QVERIFY(!floorIsBlue());
    }

    void theMapFollowsADragWhichIsOneUndoStep() {
        open(plainWindow());
        const pictures::Corners before = picture().corners();
        const QPoint corner = view()->pointOfCorner(1).toPoint();
        QTest::mousePress(view(), Qt::LeftButton, {}, corner);
        QTest::mouseMove(view(), corner - QPoint(20, 30));
        QTest::mouseMove(view(), corner - QPoint(50, 70));
        QVERIFY(m_app->rows() != picturedMap);
        QVERIFY(picture().doubtful().any());
        QTest::mouseRelease(view(), Qt::LeftButton, {}, corner - QPoint(50, 70));
        const std::string dragged = m_app->rows();
        QCOMPARE(undoCount(), 1);

        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_app->rows(), picturedMap);
        QVERIFY(picture().corners() == before);
        m_app->press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(m_app->rows(), dragged);
        QVERIFY(picture().corners() != before);
    }

    void escapeCancelsADragAndCornersCannotCross() {
        open(plainWindow());
        const pictures::Corners before = picture().corners();
        const QPoint corner = view()->pointOfCorner(1).toPoint();
        QTest::mousePress(view(), Qt::LeftButton, {}, corner);
        QTest::mouseMove(view(), view()->pointOfCell({2, 9}).toPoint());
        QVERIFY(picture().corners() == before);
        QTest::mouseMove(view(), corner - QPoint(50, 70));
        QVERIFY(picture().corners() != before);
        m_app->press(Qt::Key_Escape);
        QTest::mouseRelease(view(), Qt::LeftButton, {}, corner - QPoint(50, 70));
        QVERIFY(picture().corners() == before);
        QCOMPARE(m_app->rows(), picturedMap);
    }

    void theKeysMoveACorner() {
        open(plainWindow());
        const pictures::Corners before = picture().corners();
        view()->setFocus();
        m_app->type("3");
        m_app->press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(picture().corners().points[2].y() < before.points[2].y() - 2);
        QCOMPARE(picture().corners().points[0], before.points[0]);
    }

    void doubtfulCellsAreFixedOrConfirmed() {
        open(coveredWindow());
        QCOMPARE(labelText("picture.doubts"), "Doubtful cells: 2");
        QTest::mouseClick(view(), Qt::LeftButton, {}, view()->pointOfCell({9, 8}).toPoint());
        QCOMPARE(m_app->editor().cursor(), Cell(9, 8));
        chooseTile("Floor");
        QCOMPARE(grid().tile({9, 8}), Tile::Floor);
        QCOMPARE(picture().doubtful(), (Bitboard{{8, 8}}));

        clickButton("picture.check");
        chooseTile("Wall");
        QCOMPARE(labelText("picture.doubts"), "No cell is doubtful.");
        m_app->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(picture().doubtful(), (Bitboard{{8, 8}}));
    }

    void fixesAndLabelsOutlastADrag() {
        open(coveredWindow());
        m_app->click({8, 8});
        m_app->type("-");
        m_app->click({2, 4});
        m_app->type("7");
        QCOMPARE(picture().doubtful(), (Bitboard{{9, 8}}));
        dragCorner(0, view()->pointOfCorner(0) + QPointF(-2, 2));
        QCOMPARE(undoCount(), 3);
        QCOMPARE(grid().tile({8, 8}), Tile::Floor);
        QCOMPARE(grid().label({2, 4}), gridOf("#####/#@$.#/#####", "7", "7").label({2, 1}));
        QCOMPARE(picture().doubtful(), (Bitboard{{9, 8}}));
    }

    void twoTurnsGiveTheMapUpsideDown() {
        open(plainWindow());
        clickButton("picture.turn");
        clickButton("picture.turn");
        std::string reversed = picturedMap;
        std::ranges::reverse(reversed);
        QCOMPARE(m_app->rows(), reversed);
    }

    void cornersArePlacedByHandWhereNoBoardIsFound() {
        open(brokenWindow());
        QVERIFY(m_app->documents().tabs().isEmpty());
        QVERIFY(m_app->shell().messages().banners().textOf(openBannerId).contains("No board was found"));
        QVERIFY(m_app->answerBanner("Place the corners by hand"));
        QCoreApplication::processEvents();
        QVERIFY(m_app->rows() != picturedMap);
        const pictures::Corners right = pictures::Corners::ofWindow({0, 13, 240, 320});
        for (int corner = 0; corner < 4; ++corner)
            dragCorner(corner, view()->pointOfPixel(right.points[corner]));
        QCOMPARE(m_app->rows(), picturedMap);
        QCOMPARE(m_app->tab().document().title(), "shot.png");
        QVERIFY(!m_app->tab().document().mayOverwriteFile());
    }

    void aPictureThatCannotBeDecodedGetsNoOffer() {
        QVERIFY(!saveFile(m_app->path("shot.gif"), "GIF89a"));
        QVERIFY(!m_app->documents().openFile(m_app->path("shot.gif")));
        QCoreApplication::processEvents();
        QVERIFY(
            m_app->shell().messages().banners().textOf(openBannerId).contains("GIF pictures cannot be read"));
        QVERIFY(!m_app->answerBanner("Place the corners by hand"));
    }

    void saveNeverOverwritesThePicture() {
        open(plainWindow());
        const QByteArray before = *readFileBytes(m_app->path("shot.png"));
        for (const char* name : {"shot.png", "shot.txt"}) {
            m_app->answerFileDialog(m_app->path(name));
            m_app->press(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(*readFileBytes(m_app->path("shot.png")), before);
        }
        QCOMPARE(rowsOf(readMapFile(m_app->path("shot.txt"))->map.grid), picturedMap);
    }

    void aReloadShowsTheNewPicture() {
        open(plainWindow());
        QVERIFY(coveredWindow().save(m_app->path("shot.png")));
        QTRY_VERIFY(m_app->tab().banners().textOf("disk").contains("was reloaded"));
        QCOMPARE(grid().tile({8, 8}), Tile::Wall);
        QCOMPARE(picture().doubtful(), (Bitboard{{8, 8}, {9, 8}}));
    }

    void aResizedMapIsNotComparedWithThePicture() {
        open(coveredWindow());
        m_app->tab().document().editGrid("Resize", Grid(8, 8));
        QCOMPARE(labelText("picture.doubts"), "The map has another size now.");
        QTest::mouseClick(view(), Qt::LeftButton, {}, view()->pointOfCell({9, 8}).toPoint());
        QVERIFY(!QApplication::activePopupWidget());
    }

private:
    void open(const QImage& image) {
        QVERIFY(image.save(m_app->path("shot.png")));
        m_app->documents().openFile(m_app->path("shot.png"));
        QCoreApplication::processEvents();
    }

    PictureView* view() { return m_app->tab().findChild<PictureView*>(); }

    MapPicture& picture() { return m_app->session().part<MapPicture>(); }

    const Grid& grid() { return m_app->tab().document().grid(); }

    int undoCount() { return m_app->tab().document().undoStack().count(); }

    QString labelText(const QString& name) { return m_app->tab().findChild<QLabel*>(name)->text(); }

    void clickButton(const QString& name) {
        QTest::mouseClick(m_app->tab().findChild<QToolButton*>(name), Qt::LeftButton);
        QCoreApplication::processEvents();
    }

    void dragCorner(int corner, QPointF to) {
        QTest::mousePress(view(), Qt::LeftButton, {}, view()->pointOfCorner(corner).toPoint());
        QTest::mouseMove(view(), to.toPoint());
        QTest::mouseRelease(view(), Qt::LeftButton, {}, to.toPoint());
        QCoreApplication::processEvents();
    }

    void chooseTile(const QString& name) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* action : menu->actions())
            if (action->text() == name)
                clickEntry(*menu, action);
        QVERIFY(!QApplication::activePopupWidget());
        QCoreApplication::processEvents();
    }

    std::unique_ptr<WindowFixture> m_app;
};

SOKOSCOPE_TEST(PictureWindowTest)
#include "picture_window_test.moc"
