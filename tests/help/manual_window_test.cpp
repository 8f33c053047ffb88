#include "canvas/theme.h"
#include "features/manual/manual_contents.h"
#include "features/manual/manual_view.h"
#include "features/manual/manual_window.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTextLayout>
#include <QTimer>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

constexpr auto smallRoom = "#######/#-----#/#@$-.-#/#-----#/#######";

ManualWindow* shownManual() {
    for (QWidget* window : QApplication::topLevelWidgets())
        if (auto* manual = qobject_cast<ManualWindow*>(window); manual && manual->isVisible())
            return QTest::qWaitForWindowActive(manual) ? manual : nullptr;
    return nullptr;
}

QString shownPlace() {
    ManualWindow* manual = shownManual();
    if (!manual)
        return {};
    const ManualPlace place = manual->view().place();
    return place.section == 0 ? place.file
                              : place.file + '#' + outlineOf(place.file).headings[place.section].anchor;
}

bool headingIsInView(const ManualView& view) {
    QTextCursor cursor(view.document());
    cursor.setPosition(outlineOf(view.place().file).headings[view.place().section].position);
    return view.viewport()->rect().contains(view.cursorRect(cursor));
}

void clickWords(ManualView& view, const QString& words) {
    QTextCursor cursor = view.document()->find(words, 0, QTextDocument::FindCaseSensitively);
    cursor.setPosition(cursor.selectionStart() + 1);
    view.setTextCursor(cursor);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect(cursor).center());
    QCoreApplication::processEvents();
}

/// Presses F1 in the main window.
QString placeAfterF1(WindowFixture& app) {
    app.window().activateWindow();
    if (!QTest::qWaitForWindowActive(&app.window()))
        return {};
    app.press(Qt::Key_F1);
    return shownPlace();
}

} // namespace

class ManualWindowTest : public QObject {
    Q_OBJECT

public slots:

    void browse(const QUrl& url) { m_browsed << url; }

private slots:

    void init() { installLanguage(Language::English); }

    void cleanupTestCase() { installLanguage(Language::English); }

    void f1FollowsThePanelThenTheWorkspace() {
        WindowFixture app;
        QCOMPARE(placeAfterF1(app), "docs/README.md");
        app.openMap(smallRoom);
        QCOMPARE(placeAfterF1(app), "docs/editor.md");
        app.shell().docks().setWorkspace(Workspace::Compare);
        QCOMPARE(placeAfterF1(app), "docs/debugger.md#a-comparison");
        QVERIFY(headingIsInView(shownManual()->view()));
        QVERIFY(app.trigger("newSet"));
        QCOMPARE(placeAfterF1(app), "docs/sets.md");
        QVERIFY(app.trigger("newKlotski"));
        QCOMPARE(placeAfterF1(app), "docs/puzzles.md");

        app.openMap(smallRoom);
        QTest::mouseClick(app.panel<QLineEdit>("library", "library.filter"), Qt::LeftButton);
        QCOMPARE(placeAfterF1(app), "docs/designing.md#the-library");
        QVERIFY(headingIsInView(shownManual()->view()));
        QVERIFY(app.window().close());
        QVERIFY(!shownManual());
    }

    void f1FollowsAClickOnAPanelsTab() {
        WindowFixture app;
        app.openMap(smallRoom);
        QCoreApplication::processEvents();
        for (QTabBar* bar : app.window().findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
            for (int tab = 0; tab < bar->count(); ++tab)
                if (bar->isVisible() && bar->tabText(tab) == "Library")
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        QCOMPARE(placeAfterF1(app), "docs/designing.md#the-library");
        app.shell().docks().setWorkspace(Workspace::Car);
        QCOMPARE(placeAfterF1(app), "docs/track.md");
    }

    void f1SpeaksTheWindowsLanguage() {
        installLanguage(Language::Chinese);
        WindowFixture app;
        QCOMPARE(placeAfterF1(app), "docs/zh/README.md");
        clickWords(shownManual()->view(), "English");
        QCOMPARE(shownPlace(), "docs/README.md");
    }

    void f1WorksInAModalDialog() {
        WindowFixture app;
        QVERIFY(app.trigger("newSet"));
        QString place;
        QTimer::singleShot(0, &app.window(), [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            QTest::keyClick(dialog, Qt::Key_F1);
            // Only its children are not blocked.
            if (shownManual() && shownManual()->parent() == dialog)
                place = shownPlace();
            dialog->reject();
        });
        QVERIFY(app.trigger("generateSet"));
        QCOMPARE(place, "docs/sets.md#generating-to-given-times");
    }

    void theListOfKeysIsOnShiftF1() {
        WindowFixture app;
        app.press(Qt::Key_F1, Qt::ShiftModifier);
        QVERIFY(!shownManual());
        const auto* dialog = app.window().findChild<QDialog*>();
        QVERIFY(dialog && dialog->isVisible());
        QCOMPARE(dialog->windowTitle(), "Keyboard and Mouse");
    }

    void linksLeadOnAndHistoryLeadsBack() {
        WindowFixture app;
        QCOMPARE(placeAfterF1(app), "docs/README.md");
        ManualView& view = shownManual()->view();
        clickWords(view, "find why a plan fails");
        QCOMPARE(shownPlace(), "docs/debugger.md#a-diagnosis");
        QVERIFY(headingIsInView(view));
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(shownPlace(), "docs/README.md");
        QTest::mouseClick(view.viewport(), Qt::ForwardButton);
        QCOMPARE(shownPlace(), "docs/debugger.md#a-diagnosis");
        QVERIFY(headingIsInView(view));
        for (int step = 0; step < 4; ++step)
            app.press(Qt::Key_Equal, Qt::ControlModifier);
        QVERIFY(headingIsInView(view));
        shownManual()->resize(560, 500);
        QCoreApplication::processEvents();
        QVERIFY(headingIsInView(view));
        app.press(Qt::Key_Escape);
        QVERIFY(!shownManual());
    }

    void onlyWebLinksGoToTheBrowser() {
        WindowFixture app;
        QCOMPARE(placeAfterF1(app), "docs/README.md");
        for (const char* scheme : {"https", "file"})
            QDesktopServices::setUrlHandler(scheme, this, "browse");
        for (const char* link : {"https://example.invalid/page", "file:///nothing"})
            emit shownManual()->view().anchorClicked(QUrl(link));
        QCoreApplication::processEvents();
        for (const char* scheme : {"https", "file"})
            QDesktopServices::unsetUrlHandler(scheme);
        QCOMPARE(m_browsed, QList<QUrl>{QUrl("https://example.invalid/page")});
        QCOMPARE(shownPlace(), "docs/README.md");
    }

    void theContentsListEveryPage() {
        const qsizetype pages = QDir(manualResource("docs")).entryList({"*.md"}).size();
        QCOMPARE(ManualContents(Language::English).listedFiles().size(), pages);
        QCOMPARE(ManualContents(Language::Chinese).listedFiles().size(), pages);

        WindowFixture app;
        QCOMPARE(placeAfterF1(app), "docs/README.md");
        auto* contents = shownManual()->findChild<ManualContents*>();
        for (const char* text : {"Designing", "Fairness"}) {
            const QTreeWidgetItem* item = contents->findItems(text, Qt::MatchRecursive).value(0);
            QVERIFY(item);
            QTest::mouseClick(contents->viewport(), Qt::LeftButton, {},
                              contents->visualItemRect(item).center());
        }
        QCOMPARE(shownPlace(), "docs/designing.md#fairness");
    }

    void aSearchGoesThroughThePageAndOnToTheNext() {
        WindowFixture app;
        app.openMap(smallRoom);
        QCOMPARE(placeAfterF1(app), "docs/editor.md");
        const ManualView& view = shownManual()->view();
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.type("VERDICT");
        const int count = view.matchCount();
        QVERIFY(count > 1);
        for (const QTextEdit::ExtraSelection& mark : view.extraSelections())
            QCOMPARE(mark.cursor.selectedText().toLower(), "verdict");
        for (int step = 0; step < count; ++step)
            app.press(Qt::Key_Return);
        QCOMPARE(shownPlace(), "docs/designing.md");
        app.press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(shownPlace(), "docs/editor.md");
        QCOMPARE(view.currentMatch(), count - 1);

        app.type("zzz");
        app.press(Qt::Key_Return);
        QCOMPARE(shownManual()->findChild<QLabel*>("matchCount")->text(), "Not in the manual");
        app.press(Qt::Key_Escape);
        QVERIFY(shownManual()->findChild<ManualContents*>()->listedFiles().contains("docs/cli.md"));
    }

    void picturesAndCodeFitANarrowWindowInEitherTheme() {
        WindowFixture app;
        QCOMPARE(placeAfterF1(app), "docs/README.md");
        ManualView& view = shownManual()->view();
        shownManual()->resize(800, 500);
        shownManual()->showTopic("debugger.md#a-diagnosis");
        QVERIFY(app.trigger("theme.dark"));
        QCoreApplication::processEvents();
        QVERIFY(headingIsInView(view));
        QVERIFY(view.document()->size().width() <= view.viewport()->width());
        QCOMPARE(view.document()->find("your solver").charFormat().foreground().color(),
                 Theme::current().accent);
        const QTextBlock picture = view.document()->find(QString(QChar::ObjectReplacementCharacter)).block();
        QVERIFY(picture.layout()->lineAt(0).naturalTextWidth() > 0.8 * view.viewport()->width());
    }

private:
    QList<QUrl> m_browsed;
};

SOKOSCOPE_TEST(ManualWindowTest)
#include "manual_window_test.moc"
