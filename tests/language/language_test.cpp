#include "cli/cli_run.h"
#include "common/banner.h"
#include "features/appearance/language_menu.h"
#include "features/files/opening.h"
#include "support/test_registry.h"
#include "text/messages.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMutex>
#include <QPushButton>
#include <QTest>
#include <QTimer>
#include <QTranslator>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

/// Installed before the real translators, it is asked only for the texts that they lack.
class MissedTexts : public QTranslator {
public:
    MissedTexts() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* /*comment*/,
                      int /*count*/) const override {
        const QMutexLocker lock(&m_mutex);
        if (context[0] != 'Q')
            m_texts << QStringLiteral("%1: %2").arg(context, text);
        return {};
    }

    QStringList texts() const {
        const QMutexLocker lock(&m_mutex);
        return m_texts;
    }

private:
    mutable QMutex m_mutex;
    mutable QStringList m_texts;
};

CliRun runCliIn(const char* language, const QStringList& arguments, const QByteArray& input = {}) {
    qputenv(languageVariable, language);
    return runCli(arguments, input);
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:

    void cleanup() {
        qputenv(languageVariable, "en");
        installLanguage(Language::English);
    }

    void takesTheFirstLanguageThatItSpeaks() {
        QCOMPARE(preferredLanguage({"zh-Hans-CN", "en-US"}), Language::Chinese);
        QCOMPARE(preferredLanguage({"de-DE", "zh_CN.UTF-8"}), Language::Chinese);
        QCOMPARE(preferredLanguage({"en-GB", "zh-CN"}), Language::English);
        QCOMPARE(preferredLanguage({"zha"}), Language::English);
        QCOMPARE(preferredLanguage({}), Language::English);
    }

    void onlyEnglishSentencesArePartedByASpace() {
        QCOMPARE(paragraph({"It opens a way.", "", "Keep it."}), "It opens a way. Keep it.");
        QCOMPARE(paragraph({"打通道路。", "没有它就无解。"}), "打通道路。没有它就无解。");
    }

    void theWindowComesUpInChinese() {
        const MissedTexts missed;
        installLanguage(Language::Chinese);
        WindowFixture app;
        openFirstTabs(app.shell(), {});
        QCOMPARE(app.window().menuBar()->actions().first()->text(), "文件(&F)");
        QCOMPARE(app.action("solve")->iconText(), "求解");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().left(2),
                 "取消");

        QVERIFY(app.solve());
        const auto checkFit = [&app] {
            QCoreApplication::processEvents();
            const QSize least = app.window().minimumSizeHint();
            QVERIFY(least.width() <= 1366 && least.height() <= 700);
        };
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_1}) {
            app.press(key, Qt::ControlModifier);
            checkFit();
        }
        for (const char* id : {"newFifteen", "newKlotski", "newRotation"}) {
            QVERIFY2(app.trigger(id), id);
            checkFit();
        }
        QCOMPARE(missed.texts(), QStringList());
    }

    void theSwitchOffersARestartInTheNewLanguage() {
        installLanguage(Language::English);
        WindowFixture app;
        QVERIFY(app.trigger("language.zh"));
        QCOMPARE(savedLanguage(), Language::Chinese);
        QVERIFY(app.shell().messages().banners().textOf("language").startsWith("语言将在下次启动时更改"));
        QVERIFY(app.trigger("language.system"));
        QCOMPARE(savedLanguage(), Language::English);
        QCOMPARE(app.shell().messages().banners().textOf("language"), "");

        QVERIFY(app.trigger("language.zh"));
        QCoreApplication::processEvents();
        QVERIFY(!app.shell().wantsRestart());
        QVERIFY(app.answerBanner("立即重启"));
        QTRY_VERIFY(app.shell().wantsRestart());
        QVERIFY(!app.window().isVisible());
    }

    void aRestartSparesUnsavedWork() {
        installLanguage(Language::English);
        WindowFixture app;
        app.openMap("#####/#@$.#/#####").document().undoStack().resetClean();
        QVERIFY(app.trigger("language.zh"));
        QCoreApplication::processEvents();
        bool asked = false;
        QTimer cancel;
        connect(&cancel, &QTimer::timeout, [&asked] {
            if (QWidget* question = QApplication::activeModalWidget()) {
                asked = true;
                QTest::keyClick(question, Qt::Key_Escape);
            }
        });
        cancel.start(5);
        QVERIFY(app.answerBanner("立即重启"));
        QTRY_VERIFY(asked);
        QVERIFY(!app.shell().wantsRestart());
        QCOMPARE(app.rows(), "#####/#@$.#/#####");
    }

    void theCommandLineTranslatesSentencesButNotCodes() {
        const QByteArray deadBox = "#####\n#$@.#\n#####\n";
        QVERIFY(runCliIn("zh", {"solve", "-"}, deadBox).out.contains("无解"));
        const QJsonValue english = runCliIn("en", {"solve", "-", "--json"}, deadBox).json();
        const QJsonValue chinese = runCliIn("zh_CN", {"solve", "-", "--json"}, deadBox).json();
        QCOMPARE(chinese.toObject().keys(), english.toObject().keys());
        QCOMPARE(chinese["status"], "unsolvable");
        QCOMPARE(chinese["reason"]["code"].toString("none"), english["reason"]["code"].toString());
    }

    void theCommandLineRefusesAnUnknownLanguage() {
        const CliRun run = runCliIn("fr", {"--version"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("SOKOSCOPE_LANG"));
    }
};

SOKOSCOPE_TEST(LanguageTest)
#include "language_test.moc"
