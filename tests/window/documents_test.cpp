#include "features/designer/verdict_bar.h"
#include "formats/maps/map_reader.h"
#include "formats/maps/map_writer.h"
#include "support/test_registry.h"
#include "window/disk.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class DocumentsTest : public QObject {
    Q_OBJECT

    static constexpr auto plain = "######\n#-@$.#\n######\n";
    static constexpr auto other = "######\n#.$@-#\n######\n";
    static constexpr auto edited = "######\n#*@$.#\n######\n";

    static Tab* open(WindowFixture& app, const QString& name, const QByteArray& bytes) {
        return putFile(app.path(name), bytes) ? app.documents().openFile(app.path(name)) : nullptr;
    }

    static bool reloadWhenOffered(WindowFixture& app) {
        return QTest::qWaitFor([&app] { return app.answerBanner("Reload"); });
    }

    static void answerQuestion(WindowFixture& app, QMessageBox::StandardButton answer) {
        auto* poll = new QTimer(&app.window());
        connect(poll, &QTimer::timeout, poll, [poll, answer] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                poll->stop();
                QTest::mouseClick(box->button(answer), Qt::LeftButton);
            }
        });
        poll->start(5);
    }

private slots:

    void savesABareGridAndListsItAsRecent() {
        WindowFixture app;
        QVERIFY(open(app, "华北 a&b.txt", plain));
        QVERIFY(app.window().windowTitle().contains("Sokoscope"));
        app.type("*");
        QVERIFY(app.window().isWindowModified());
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(app.path("华北 a&b.txt")), edited);
        QVERIFY(!app.window().isWindowModified());

        app.restart();
        auto* recent = app.window().findChild<QMenu*>("recentFiles");
        emit recent->aboutToShow();
        recent->actions().constFirst()->trigger();
        QCOMPARE(app.rows(), "######/#*@$.#/######");
    }

    void neverOverwritesTheSourceOfAnImport() {
        const QByteArray source =
            "const char* map[] = {\n\"######\",\n\"#-@$.#\",\n\"######\"};\nint main() {}\n";
        WindowFixture app;
        QVERIFY(open(app, "main.c", source));
        QVERIFY(app.tab().banners().textOf("import").contains("Source code"));
        app.type("*");
        app.answerFileDialog(app.path("main.c"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.tab().banners().textOf("save").contains("never overwritten"));
        app.answerFileDialog(app.path("map.txt"));
        QVERIFY(app.answerBanner("Save as…"));
        QCOMPARE(contentsOf(app.path("map.txt")), edited);
        app.answerFileDialog(app.path("main.c"));
        QVERIFY(app.trigger("exportMap." + mapFormats().constFirst().code));
        QCOMPARE(contentsOf(app.path("main.c")), source);
    }

    void aLogOfOneGridIsNotOverwrittenEither() {
        WindowFixture app;
        QVERIFY(open(app, "frame.log", plain));
        QVERIFY(!app.tab().document().mayOverwriteFile());
        QVERIFY(putFile(app.path("frame.log"), other));
        QTRY_VERIFY(app.tab().banners().textOf("disk").contains("was reloaded"));
        QCOMPARE(app.rows(), "######/#.$@-#/######");
        QVERIFY(!app.tab().document().mayOverwriteFile());
    }

    void anExportNeverReplacesAnOpenFile() {
        WindowFixture app;
        const QByteArray titled = QByteArray(plain) + "format: 1\ntitle: Mine\n";
        QVERIFY(open(app, "map.txt", titled));
        app.answerFileDialog(app.path("map.txt"));
        QVERIFY(app.trigger("exportMap.grid"));
        QVERIFY(app.shell().messages().banners().textOf("export").contains("map.txt"));
        QCOMPARE(contentsOf(app.path("map.txt")), titled);
    }

    void aFileThatWasBrieflyBrokenCanBeSavedAgain() {
        WindowFixture app;
        QVERIFY(open(app, "map.txt", other));
        QVERIFY(putFile(app.path("map.txt"), "rubbish"));
        QTRY_VERIFY(app.tab().banners().textOf("disk").contains("no longer be read"));
        app.answerFileDialog(app.path("map.txt"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(app.path("map.txt")), "rubbish");
        QVERIFY(putFile(app.path("map.txt"), plain));
        QVERIFY(reloadWhenOffered(app));
        app.type("*");
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(app.path("map.txt")), edited);
    }

    void aReloadKeepsTheChosenMap() {
        WindowFixture app;
        QVERIFY(open(app, "two.txt", QByteArray(plain) + "\n" + other));
        QTest::keyClick(app.tab().findChild<QSpinBox*>("import.map"), Qt::Key_Up);
        QVERIFY(putFile(app.path("two.txt"), QByteArray(plain) + "\n" + edited + "\n" + other));
        QTRY_VERIFY(app.tab().banners().textOf("disk").contains("was reloaded"));
        QCOMPARE(app.rows(), "######/#*@$.#/######");
        QVERIFY(app.tab().banners().textOf("import").contains("Map 2 of 3"));
    }

    void correctsAnImport() {
        WindowFixture app;
        QVERIFY(open(app, "two.txt", QByteArray(plain) + "\n" + other));
        QTest::keyClick(app.tab().findChild<QSpinBox*>("import.map"), Qt::Key_Up);
        QCOMPARE(app.rows(), "######/#.$@-#/######");
        auto* banner = app.tab().findChild<QWidget*>("banner.import");
        banner->findChild<QAction*>("import." + codeOf(Orientation::TurnClockwise))->trigger();
        QCOMPARE(app.rows(), "###/#.#/#$#/#@#/#-#/###");
        QVERIFY(!app.tab().document().isModified());
    }

    void aMapWithFaultsOpensAndRubbishDoesNot() {
        WindowFixture app;
        QVERIFY(open(app, "hole.txt", "###-##\n#-@$-#\n######\n"));
        QCOMPARE(app.rows(), "###-##/#-@$-#/######");
        QVERIFY(!open(app, "rubbish.bin", QByteArray("\x01\x02\0\0\x7f\0\x03", 7)));
        QVERIFY(app.shell().messages().banners().textOf("open").contains("rubbish.bin"));
        QCOMPARE(app.documents().tabs().size(), 1);
    }

    void aFailedSaveKeepsTheEdits() {
        WindowFixture app;
        QVERIFY(QDir().mkpath(app.path("stick")));
        QVERIFY(open(app, "stick/map.txt", plain));
        app.type("*");
        QVERIFY(QDir(app.path("stick")).removeRecursively());
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.tab().banners().textOf("save").contains("map.txt"));
        answerQuestion(app, QMessageBox::Save);
        QVERIFY(!app.window().close());
        QVERIFY(app.tab().document().isModified());
        QCOMPARE(app.rows(), "######/#*@$.#/######");
    }

    void reloadsAnUnchangedMapAndAsksAboutAChangedOne() {
        WindowFixture app;
        QVERIFY(open(app, "map.txt", other));
        QVERIFY(putFile(app.path("map.txt"), plain));
        QTRY_COMPARE(app.rows(), "######/#-@$.#/######");
        QVERIFY(!app.tab().document().isModified());

        app.type("*");
        QVERIFY(putFile(app.path("map.txt"), other));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(app.path("map.txt")), other);
        QVERIFY(app.answerBanner("Keep mine"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(app.path("map.txt")), edited);

        QVERIFY(QFile::remove(app.path("map.txt")));
        QTRY_VERIFY(app.tab().banners().textOf("disk").contains("deleted"));
        QVERIFY(app.tab().document().isModified());
    }

    void closingAsksAboutUnsavedWork() {
        WindowFixture app;
        QVERIFY(open(app, "map.txt", plain));
        app.type("*");
        answerQuestion(app, QMessageBox::Cancel);
        app.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(app.documents().tabs().size(), 1);
        answerQuestion(app, QMessageBox::Discard);
        app.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(app.documents().tabs().isEmpty());
        QCOMPARE(contentsOf(app.path("map.txt")), plain);
    }

    void opensADroppedFile() {
        WindowFixture app;
        app.openMap("###/#@#/###");
        QVERIFY(putFile(app.path("map.txt"), plain));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path("map.txt"))});
        QVERIFY(app.drop(data, app.canvas()));
        QCOMPARE(app.rows(), "######/#-@$.#/######");
    }

    void exportsEachForm() {
        WindowFixture app;
        QVERIFY(app.trigger("new"));
        app.type("$");
        app.press(Qt::Key_Right);
        app.type(".");
        for (const MapFormatInfo& format : mapFormats()) {
            const QString path = app.path(format.code + '.' + format.suffix);
            app.answerFileDialog(path);
            QVERIFY(app.trigger("exportMap." + format.code));
            QCOMPARE(contentsOf(path), exportMap(app.tab().document().map(), format.format)->toUtf8());
        }
    }

    void ofManyFilesOnlyThoseThatAreShownDoAnyWork() {
        WindowFixture app;
        QStringList files;
        for (int number = 0; number < 5; ++number) {
            files << app.path(QString("map-%1.txt").arg(number));
            QVERIFY(putFile(files.last(), "#####\n#@$.#\n#####\n"));
        }
        const QSignalSpy prepared(&app.documents(), &Documents::preparingMapTab);
        app.documents().openFiles(files);
        QCOMPARE(app.documents().tabs().size(), 5);
        QCOMPARE(app.tab().document().title(), "map-4.txt");
        QCOMPARE(prepared.size(), 1);

        // A tab that was never shown still follows its file.
        QVERIFY(putFile(files[1], "######\n#@$-.#\n######\n"));
        Tab* second = app.documents().tabs()[1];
        QTRY_VERIFY(second->banners().textOf("disk").contains("reloaded"));
        auto* bar = app.window().findChild<QTabWidget*>("tabs")->tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(1).center());
        QCOMPARE(app.rows(), "######/#@$-.#/######");
        QTRY_VERIFY(app.tab().findChild<VerdictBar*>()->text().startsWith("Solvable"));

        QVERIFY(app.window().close());
        QCOMPARE(prepared.size(), 2);
    }
};

SOKOSCOPE_TEST(DocumentsTest)
#include "documents_test.moc"
