#include "formats/maps/map_writer.h"
#include "formats/robot_file.h"
#include "set_fixture.h"
#include "support/test_registry.h"

#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

using namespace sokoscope;
using namespace sokoscope::test;

class SetEditingTest : public QObject {
    Q_OBJECT

    static void dropFile(SetFixture& app, QWidget& on, const QString& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QVERIFY(app.drop(data, on));
    }

    static void drawWall(SetFixture& app, Cell cell) {
        QVERIFY(app.trigger("piece.wall"));
        app.click(cell);
    }

private slots:

    void theOverviewFollowsTheKindAndTheRobot() {
        SetFixture app({"", {straightLevel(), unfairLevel()}});
        const auto says = [&app](const QString& words) {
            return std::ranges::any_of(app.setTab().findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(words);
            });
        };
        QTRY_VERIFY(says("Not fair: 1 of the 2"));
        QCOMPARE(app.control<QLabel>("level.seconds", 1)->text(), "4.0 s");
        QTest::keyClick(app.control("level.kind", 2), Qt::Key_Up);
        QCOMPARE(app.set().levels[1].kind, LevelKind::Any);
        QTRY_VERIFY(!says("Not fair") && says("Total"));

        const NamedRobot slower{"Slow", {.cellMs = 1000}};
        QVERIFY(putFile(app.path("slow.json"), robotFileBytes(slower)));
        app.documents().openFile(app.path("slow.json"));
        QTRY_COMPARE(app.control<QLabel>("level.seconds", 1)->text(), "7.6 s");
        app.choose("set.robot", 0, "on the grid");
        QTRY_COMPARE(app.control<QLabel>("level.seconds", 1)->text(), "4.0 s");
        QVERIFY(says("keeps to rows and columns"));
    }

    void theSurveyStopsAndGoesOn() {
        Level large = fairLevel();
        for (int x = 9; x < 13; ++x) {
            large.map.grid.setTile({x, 2 + x % 2 * 4}, Tile::Box);
            large.map.grid.setTile({x, 9}, Tile::Exit);
        }
        SetFixture app({"", {large}});
        QTRY_VERIFY_WITH_TIMEOUT(app.setTab().surveyor().surveys()[0].solved > 0, 120'000);
        app.clickControl("set.stop");
        QTRY_VERIFY_WITH_TIMEOUT(!app.setTab().solveJob().isRunning(), 120'000);
        QVERIFY(app.control<QLabel>("level.coverage", 1)->text().startsWith("a sample"));
        QTest::keyClicks(app.control("set.title"), "x");
        QVERIFY(!app.setTab().solveJob().isRunning());
        app.clickControl("set.stop");
        QVERIFY(app.setTab().solveJob().isRunning());
    }

    void movesRemovesUndoesAndSaves() {
        SetFixture app;
        app.clickControl("level.later", 1);
        app.clickControl("level.remove", 3);
        QVERIFY(app.set().levels == (QList{fairLevel(), straightLevel()}));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(*readSetFile(app.file()) == app.set());
        QVERIFY(app.trigger("undo") && app.trigger("undo"));
        QVERIFY(app.set() == smallSet());
        QVERIFY(app.control("level.3"));
    }

    void aLevelsEditsLandInTheSet() {
        SetFixture app;
        QTest::mouseDClick(app.control("level.picture", 2), Qt::LeftButton);
        MapTab& level = app.tab();
        QCOMPARE(level.document().title(), "Level 2 · Spring");
        drawWall(app, {10, 2});
        drawWall(app, {11, 2});
        app.press(Qt::Key_Z, Qt::ControlModifier);
        Level edited = fairLevel();
        edited.map.grid.setTile({10, 2}, Tile::Wall);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readSetFile(app.file())->levels[1] == edited);

        QVERIFY(app.answerBanner("Back to the set"));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(level.document().map() == fairLevel().map);
        app.clickControl("level.earlier", 2);
        app.clickControl("level.edit", 1);
        QCOMPARE(app.documents().currentTab(), &level);
        QCOMPARE(level.document().title(), "Level 1 · Spring");

        QVERIFY(app.answerBanner("Back to the set"));
        app.clickControl("level.remove", 1);
        QCOMPARE(app.documents().tabs().size(), 1);
    }

    void onlyTheSetAsksAboutUnsavedChanges() {
        SetFixture app;
        app.clickControl("level.edit", 1);
        drawWall(app, {10, 2});
        app.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(app.documents().tabs().size(), 1);
        app.clickControl("level.edit", 3);
        QString question;
        app.when<QMessageBox>([&question](QMessageBox& box) {
            question = box.text();
            QTest::mouseClick(box.button(QMessageBox::Save), Qt::LeftButton);
        });
        QVERIFY(app.window().close());
        QCOMPARE(question, "Save the changes to spring.sokoset?");
        QCOMPARE(readSetFile(app.file())->levels[0].map.grid.tile({10, 2}), Tile::Wall);
    }

    void aCrashLosesNoEdit() {
        SetFixture app;
        app.clickControl("level.edit", 1);
        drawWall(app, {1, 6});
        const ContestSet edited = app.set();
        QVERIFY(edited != smallSet());
        QTRY_VERIFY(QDirIterator(app.path("recovery"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories)
                        .hasNext());
        app.restart();
        QVERIFY(app.answerBanner("Restore"));
        QCOMPARE(app.documents().tabs().size(), 1);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(*readSetFile(app.file()) == edited);
    }

    void takesMapsFromTabsFilesAndTheLibrary() {
        SetFixture app(ContestSet{});
        app.documents().openMap(straightLevel().map, "A & B");
        QVERIFY(app.trigger("addToSet"));
        app.choose("set.add", 0, "A && B");
        QVERIFY(putFile(app.path("bombs.txt"), documentText(bombLevel().map).toUtf8()));
        dropFile(app, *app.control("set.total"), app.path("bombs.txt"));
        QVERIFY(putFile(app.path("fair.txt"), documentText(fairLevel().map).toUtf8()));
        QCoreApplication::processEvents();
        dropFile(app, *app.control("level.picture", 2), app.path("fair.txt"));
        QVERIFY(app.set().levels == smallSet().levels);

        QVERIFY(putFile(app.path("words.txt"), "no map"));
        dropFile(app, *app.control("set.total"), app.path("words.txt"));
        QVERIFY(app.setTab().banners().textOf("levels").contains("words.txt"));

        app.choose("level.replace", 1, "Library");
        auto* library = app.panel<QListView>("library", "library.maps");
        QTRY_VERIFY(library->model()->rowCount() > 0);
        library->setCurrentIndex(library->model()->index(0, 0));
        QTest::keyClick(library, Qt::Key_Return);
        QCOMPARE(app.set().levels.size(), 3);
        QCOMPARE(app.set().levels[0].map.title, library->currentIndex().data().toString());
    }
};

SOKOSCOPE_TEST(SetEditingTest)

#include "set_editing_test.moc"
