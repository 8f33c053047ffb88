#include "features/manual/manual_pages.h"
#include "shell/manual_topic.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QDirIterator>
#include <QDockWidget>
#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextLayout>
#include <QTextList>
#include <QTextTable>
#include <QUrl>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

QStringList pagesIn(const QString& folder) {
    QStringList pages;
    for (const QString& name : QDir(manualResource(folder)).entryList({"*.md"}))
        pages << folder + '/' + name;
    return pages;
}

/// The title counts as no section, since unknown anchors lead there.
bool leadsWhereItSays(const QString& from, const QUrl& link) {
    const std::optional<ManualPlace> place = placeOfLink(from, link, Language::English);
    return place && (!link.hasFragment() || place->section > 0);
}

} // namespace

class ManualPagesTest : public QObject {
    Q_OBJECT

private slots:

    void anchorsAreGitHubs() {
        QCOMPARE(anchorsOfHeadings({"The organisers' files", "Set-up", "A, b & c_d", "Set-up",
                                    "十五数码（15）", "C API：用法"}),
                 QStringList(
                     {"the-organisers-files", "set-up", "a-b--c_d", "set-up-1", "十五数码15", "c-api用法"}));
    }

    void everyPanelDeclaresASectionThatExists() {
        WindowFixture app;
        for (const QDockWidget* dock : app.window().findChildren<QDockWidget*>()) {
            const QString topic = manualTopicOf(dock);
            QVERIFY2(!topic.isEmpty() && leadsWhereItSays("docs/", QUrl(topic)),
                     qPrintable(dock->objectName()));
        }
    }

    /// Dialogs are made only when they are wanted, so their topics are taken from the sources.
    void everyTopicInTheSourcesExistsInBothLanguages() {
        const QRegularExpression quoted("\"([\\w-]+\\.md(#[^\"]*)?)\"");
        int count = 0;
        QDirIterator files(SOKOSCOPE_SOURCE_DIR "/widgets", {"*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile source(files.next());
            QVERIFY(source.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch& match :
                 quoted.globalMatch(QString::fromUtf8(source.readAll()))) {
                const QString topic = match.captured(1);
                QVERIFY2(leadsWhereItSays("docs/", QUrl(topic)), qPrintable(topic));
                QCOMPARE(placeOfTopic(topic, Language::Chinese).section,
                         placeOfTopic(topic, Language::English).section);
                ++count;
            }
        }
        QVERIFY(count > 30);
    }

    void everyLinkAndPictureLeadsSomewhere() {
        QStringList dead;
        for (const QString& file : pagesIn("docs") + pagesIn("docs/zh")) {
            QTextDocument page;
            readManualFile(file, page);
            for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
                for (const QTextLayout::FormatRange& range : block.textFormats()) {
                    const QUrl link(range.format.anchorHref());
                    if (!link.isEmpty() && link.isRelative() && !leadsWhereItSays(file, link))
                        dead << file + ": " + link.toString();
                    const QUrl picture(range.format.toImageFormat().name());
                    if (!picture.isEmpty() && !QFile::exists(manualResource(linkedManualFile(file, picture))))
                        dead << file + ": " + picture.toString();
                }
            }
        }
        QVERIFY2(dead.isEmpty(), qPrintable(dead.join('\n')));
    }

    void twinsHaveTheSameHeadings() {
        const auto levelsOf = [](const QString& file) {
            QList<int> levels;
            for (const ManualHeading& heading : outlineOf(file).headings)
                levels << heading.level;
            return levels;
        };
        for (const QString& file : pagesIn("docs/zh"))
            QVERIFY2(levelsOf(file) == levelsOf(QString(file).remove("zh/")), qPrintable(file));
    }

    void aChineseReaderGetsTheTwinIfThereIsOne() {
        const auto follow = [](const QString& from, const QString& link) {
            return placeOfLink(from, QUrl(link), Language::Chinese).value_or(ManualPlace{"nowhere"});
        };
        const ManualPlace reference{"docs/zh/README.md", 2};
        QCOMPARE(follow("docs/cli.md", "README.md#reference"), reference);
        QCOMPARE(follow("docs/zh/README.md", "#参考"), reference);
        QCOMPARE(follow("docs/zh/README.md", "#%E5%8F%82%E8%80%83"), reference);
        QCOMPARE(follow("docs/zh/README.md", "architecture.md").file, "docs/architecture.md");
        QCOMPARE(follow("docs/zh/README.md", "../README.md").file, "docs/README.md");
        QCOMPARE(follow("docs/zh/README.md", "../../README.zh-CN.md").file, "README.zh-CN.md");
        QCOMPARE(follow("docs/cli.md", "../../outside.md").file, "nowhere");
        QCOMPARE(placeOfTopic("missing.md", Language::Chinese).file, "docs/zh/README.md");
    }

    void aPictureDoesNotRestartTheSteps() {
        QTextDocument page;
        readManualFile("docs/track.md", page);
        const QTextList* steps = page.find("maps/level-2").currentList();
        QVERIFY(steps && steps->count() >= 6);
    }

    void aTableAfterCodeHasNoEmptyLine() {
        QTextDocument page;
        readManualFile("docs/track.md", page);
        const QTextTable* table = page.find("Protocol", 0, QTextDocument::FindCaseSensitively).currentTable();
        QVERIFY(table);
        QCOMPARE(table->cellAt(0, 0).firstCursorPosition().block().text(), "Protocol");
    }

    void sourcesOutsideTheDocsAreShownAsTheyAre() {
        QVERIFY(outlineOf("examples/firmware").text.contains("mission.c"));
        QVERIFY(outlineOf("examples/firmware/mission.c").text.contains("#include <"));
        QCOMPARE(outlineOf("examples/firmware/CMakeLists.txt").headings.size(), 1);
    }
};

SOKOSCOPE_TEST(ManualPagesTest)
#include "manual_pages_test.moc"
