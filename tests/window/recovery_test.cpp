#include "features/files/recovery_store.h"
#include "support/test_registry.h"
#include "window/disk.h"
#include "window_support/window_fixture.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class RecoveryTest : public QObject {
    Q_OBJECT

    static QString draftFile(const WindowFixture& app) {
        return QDirIterator(app.path("recovery"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories)
            .next();
    }

private slots:

    void offersBackAHalfDrawnMap() {
        WindowFixture app;
        QVERIFY(putFile(app.path("map.txt"), "#####\n#@$.#\n#####\n"));
        QVERIFY(app.documents().openFile(app.path("map.txt")));
        app.type("*");
        QTRY_VERIFY(!draftFile(app).isEmpty());
        QCOMPARE(contentsOf(app.path("map.txt")), "#####\n#@$.#\n#####\n");

        // An offer that is not answered is made again.
        app.restart();
        app.restart();
        QVERIFY(app.shell().messages().banners().textOf("recovery").contains("map.txt"));
        QVERIFY(app.answerBanner("Restore"));
        QCOMPARE(app.rows(), "#####/#*$.#/#####");
        QVERIFY(app.tab().document().isModified());
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(app.path("map.txt")), "#####\n#*$.#\n#####\n");
        app.restart();
        QCOMPARE(app.shell().messages().banners().textOf("recovery"), "");
    }

    void aRestoredDraftStillKnowsOfAnotherProgramsChange() {
        WindowFixture app;
        const QByteArray theirs = "#####\n#.$@#\n#####\n";
        QVERIFY(putFile(app.path("map.txt"), "#####\n#@$.#\n#####\n"));
        QVERIFY(app.documents().openFile(app.path("map.txt")));
        app.type("*");
        QVERIFY(putFile(app.path("map.txt"), theirs));
        QTRY_VERIFY(!draftFile(app).isEmpty());
        app.restart();
        QVERIFY(app.answerBanner("Restore"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(app.path("map.txt")), theirs);
        QVERIFY(app.tab().banners().textOf("disk").contains("Another program"));
    }

    void leavesTheDraftsOfARunningWindowAlone() {
        const QTemporaryDir folder;
        auto running = std::make_unique<RecoveryStore>(folder.path());
        QVERIFY(!running->keep(1, {.name = "draft", .contents = "###"}));
        QVERIFY(RecoveryStore(folder.path()).claimOrphans().empty());
        running.reset();
        QCOMPARE(RecoveryStore(folder.path()).claimOrphans().at(0).draft->contents, "###");
    }

    void saysWhenItCannotAutosaveAndTriesAgain() {
        WindowFixture app;
        QVERIFY(putFile(app.path("recovery"), "in the way"));
        app.openMap("####/#-@#/####");
        app.type("*");
        QTRY_VERIFY(app.shell().messages().banners().textOf("autosave").contains("recovery"));
        QVERIFY(QFile::remove(app.path("recovery")));
        QTRY_VERIFY(!draftFile(app).isEmpty());
        QCOMPARE(app.shell().messages().banners().textOf("autosave"), "");
    }

    void startsWithDamagedSettingsAndAutosave() {
        WindowFixture app;
        QVERIFY(app.window().close());
        QSettings settings;
        for (const QString& key :
             settings.allKeys() + QStringList{"appearance/theme", "solve/effort", "solve/cameraRange"})
            settings.setValue(key, key.contains("state")
                                       ? QVariant(settings.value(key).toByteArray().chopped(9))
                                       : QVariant(-77));
        QVERIFY(QDir().mkpath(app.path("recovery/old")));
        QVERIFY(putFile(app.path("recovery/old/1.json"), "{\"format\": 1, \"cont"));
        QVERIFY(putFile(app.path("recovery/old.lock"), "\xff\xfe"));
        app.restart();
        QVERIFY(app.shell().messages().banners().textOf("recovery").contains("damaged"));
        QVERIFY(app.openMap("#####/#@$.#/#####").session().solver().options() == SolveOptions{});
        QVERIFY(app.answerBanner("Discard"));
        QCOMPARE(draftFile(app), "");
    }

    void restoresTheDraftsOfFormatOneWhole() {
        WindowFixture app;
        const QDir released(SOKOSCOPE_SOURCE_DIR "/tests/released/data/format-1/recovery");
        QVERIFY(QDir().mkpath(app.path("recovery/crashed")));
        QList<QJsonObject> drafts;
        for (const QString& name : released.entryList(QDir::Files, QDir::Name)) {
            QVERIFY(QFile::copy(released.filePath(name), app.path("recovery/crashed/" + name)));
            drafts << QJsonDocument::fromJson(contentsOf(released.filePath(name))).object();
        }
        app.restart();
        QVERIFY(app.answerBanner("Restore"));

        const QList<Tab*> tabs = app.documents().tabs();
        QCOMPARE(tabs.size(), 2);
        QCOMPARE(tabs[0]->kind(), TabKind::Map);
        QCOMPARE(tabs[1]->kind(), TabKind::Puzzle);
        for (int index = 0; index < tabs.size(); ++index) {
            QCOMPARE(tabs[index]->document().title(), drafts[index].value("name").toString());
            QCOMPARE(tabs[index]->document().contents(), drafts[index].value("contents").toString().toUtf8());
        }
    }
};

SOKOSCOPE_TEST(RecoveryTest)
#include "recovery_test.moc"
