#include "common/empty_state.h"
#include "design_panels/clicks.h"
#include "features/designer/gallery_view.h"
#include "features/designer/library_panel.h"
#include "features/designer/map_gallery.h"
#include "formats/text_file.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

constexpr int generatingMs = 60'000;

void setGeneratorNumber(WindowFixture& fixture, const QString& name, int value) {
    auto* box = fixture.panel<QSpinBox>("generator", "generator." + name);
    box->selectAll();
    QTest::keyClicks(box, QString::number(value));
}

void pressGeneratorButton(WindowFixture& fixture, const QString& name) {
    auto* button = fixture.panel<QAbstractButton>("generator", "generator." + name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

const MapCard& cardIn(const GalleryView& view, int row) {
    return MapGallery::cardAt(view.model()->index(row, 0));
}

} // namespace

class GalleriesTest : public QObject {
    Q_OBJECT

private slots:

    void aGeneratedMapOpensInANewTab() {
        WindowFixture fixture;
        fixture.openMap("######/#@$.-#/######");
        auto* gallery = fixture.panel<GalleryView>("generator");
        const QAbstractItemModelTester tester(gallery->model());
        setGeneratorNumber(fixture, "boxes", 2);
        setGeneratorNumber(fixture, "bombs", 1);
        pressGeneratorButton(fixture, "generate");
        QTRY_VERIFY_WITH_TIMEOUT(gallery->model()->rowCount() >= 2, generatingMs);
        doubleClickRow(*gallery, 1);
        QCOMPARE(fixture.documents().tabs().size(), 2);
        QCOMPARE(fixture.session().document().grid(), cardIn(*gallery, 1).map.grid);
        const Board board = fixture.session().document().board().value();
        QVERIFY(board.boxes.size() == 2 && board.bombs.size() == 1 && board.hasLabels());
    }

    void whatIsDrawnAfterGeneratingIsLeftAlone() {
        WindowFixture fixture;
        MapTab& drawn =
            fixture.openMap("##########/#--------#/#@-------#/#---##---#/#--------#/#--------#/##########");
        auto* gallery = fixture.panel<GalleryView>("generator");
        setGeneratorNumber(fixture, "boxes", 1);
        setGeneratorNumber(fixture, "bombs", 0);
        pressGeneratorButton(fixture, "keep");
        pressGeneratorButton(fixture, "generate");
        QTRY_VERIFY_WITH_TIMEOUT(gallery->model()->rowCount() >= 1, generatingMs);
        drawn.setFocus();
        fixture.type("#");
        const Grid since = drawn.document().grid();
        pressGeneratorButton(fixture, "use");
        QCOMPARE(drawn.document().grid(), since);
        QCOMPARE(fixture.documents().tabs().size(), 2);
    }

    void aKeptDrawingIsCompletedInPlace() {
        WindowFixture fixture;
        const auto rows = "##########/#@-------#/#--------#/#---##---#/#--------#/#--------#/##########";
        fixture.openMap(rows);
        auto* gallery = fixture.panel<GalleryView>("generator");
        setGeneratorNumber(fixture, "boxes", 1);
        setGeneratorNumber(fixture, "bombs", 0);
        pressGeneratorButton(fixture, "keep");
        pressGeneratorButton(fixture, "generate");
        QTRY_VERIFY_WITH_TIMEOUT(gallery->model()->rowCount() > 0, generatingMs);
        pressGeneratorButton(fixture, "use");
        QCOMPARE(fixture.documents().tabs().size(), 1);
        const Board board = fixture.session().document().board().value();
        QVERIFY(board.boxes.size() == 1 && board.walls.has({4, 3}) && board.width == 10);
        QVERIFY(fixture.trigger("undo"));
        QCOMPARE(fixture.rows(), rows);
    }

    void anImpossibleWishIsExplained() {
        WindowFixture fixture;
        setGeneratorNumber(fixture, "fewestTurns", 30);
        setGeneratorNumber(fixture, "mostTurns", 20);
        pressGeneratorButton(fixture, "generate");
        const QList<QLabel*> labels = fixture.panel<EmptyState>("generator")->findChildren<QLabel*>();
        QVERIFY(std::any_of(labels.begin(), labels.end(), [](const QLabel* label) {
            return label->text().startsWith("The fewest turns");
        }));
    }

    void aFailedPlanOpensInTheDebugger() {
        WindowFixture fixture;
        auto* shelves = fixture.panel<QComboBox>("library");
        auto* gallery = fixture.panel<GalleryView>("library");
        const QAbstractItemModelTester tester(gallery->model());
        QTest::keyClicks(shelves, "F");
        QTest::keyClicks(fixture.panel<QLineEdit>("library"), "too deep");
        QTRY_COMPARE(gallery->model()->rowCount(), 1);
        doubleClickRow(*gallery, 0);
        QCOMPARE(fixture.shell().docks().workspace(), Workspace::Debug);
        QCOMPARE(fixture.session().view().playedPath()->frames().illegalEvent()->fault, PathFault::Wall);
        QVERIFY(!fixture.session().document().mayOverwriteFile());
    }

    void aFolderGetsVerdictsAndIsRemembered() {
        WindowFixture fixture;
        const QString folder = fixture.path("地图 & co");
        QVERIFY(QDir().mkpath(folder));
        QVERIFY(!saveFile(folder + "/map 2.txt", "######\n#@$.-#\n######\n"));
        QVERIFY(!saveFile(folder + "/map 10.txt", "######\n#@.-$#\n######\n"));
        QVERIFY(!saveFile(folder + "/map 11.txt", "######\n#@$--#\n######\n"));
        QVERIFY(!saveFile(folder + "/readme.txt", "No map here.\n"));
        fixture.panel<LibraryPanel>("library")->addFolder(folder);
        fixture.restart();

        auto* gallery = fixture.panel<GalleryView>("library");
        QTRY_COMPARE(gallery->model()->rowCount(), 3);
        QTRY_COMPARE(cardIn(*gallery, 1).verdict, "Unsolvable");
        QCOMPARE(cardIn(*gallery, 0).verdict, "1 turn");
        QCOMPARE(cardIn(*gallery, 2).verdict, "Has faults");
        doubleClickRow(*gallery, 0);
        QCOMPARE(fixture.session().document().title(), "map 2.txt");
    }
};

SOKOSCOPE_TEST(GalleriesTest)
#include "galleries_test.moc"
