#include "features/manual/manual_pages.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>
#include <QUrl>

namespace sokoscope {

namespace {

constexpr QLatin1String englishFolder("docs/");
constexpr QLatin1String chineseFolder("docs/zh/");

bool isInManual(const QString& file) {
    return !file.startsWith(QLatin1String("..")) && QFileInfo::exists(manualResource(file));
}

/// The same page in the other language, whether or not it has been written.
QString twinOf(const QString& file) {
    if (file.startsWith(chineseFolder))
        return englishFolder + file.mid(chineseFolder.size());
    return file.startsWith(englishFolder) ? chineseFolder + file.mid(englishFolder.size()) : QString();
}

/// Before 6.6 Qt counts every list from 1, so a picture between two steps is made part of the first.
QString withListsUnbroken(QString markdown) {
    static const QRegularExpression pictureBetweenSteps(QStringLiteral("\\n(?=!\\[.*\\n+(?!1\\.)\\d+\\. )"));
    return markdown.replace(pictureBetweenSteps, QStringLiteral("\n    "));
}

QString markdownOf(const QString& file) {
    const QFileInfo resource(manualResource(file));
    const QString title = QStringLiteral("# `%1`\n\n").arg(file);
    if (resource.isDir()) {
        QString list;
        for (const QString& name : QDir(resource.filePath()).entryList(QDir::AllEntries, QDir::Name))
            list += QStringLiteral("- [`%1`](%2/%1)\n").arg(name, resource.fileName());
        return title + list;
    }
    QFile source(resource.filePath());
    const QString text =
        source.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(source.readAll()) : QString();
    return file.endsWith(QLatin1String(".md")) ? withListsUnbroken(text)
                                               : title + QStringLiteral("`````\n%1`````\n").arg(text);
}

std::optional<int> sectionWithAnchor(const QString& file, const QString& anchor) {
    const QList<ManualHeading> headings = outlineOf(file).headings;
    for (int section = 0; section < headings.size(); ++section)
        if (headings[section].anchor == anchor)
            return section;
    return std::nullopt;
}

/// Twins have the same headings in the same order, so either's anchor will do.
int sectionOf(const QString& file, const QString& anchor) {
    if (anchor.isEmpty())
        return 0;
    if (const std::optional<int> own = sectionWithAnchor(file, anchor))
        return *own;
    const QString twin = twinOf(file);
    const bool inStep = !twin.isEmpty() && isInManual(twin) &&
                        outlineOf(twin).headings.size() == outlineOf(file).headings.size();
    return inStep ? sectionWithAnchor(twin, anchor).value_or(0) : 0;
}

} // namespace

QString manualResource(const QString& file) {
    return QStringLiteral(":/manual/") + file;
}

QString linkedManualFile(const QString& from, const QUrl& link) {
    return link.path().isEmpty() ? from
                                 : QDir::cleanPath(from.left(from.lastIndexOf(u'/') + 1) + link.path());
}

void readManualFile(const QString& file, QTextDocument& document) {
    document.setMarkdown(markdownOf(file),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    // After a block of code, Qt starts a table's first cell with an empty line.
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        const auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        const QTextTableCell corner = table->cellAt(0, 0);
        if (QTextCursor start = corner.firstCursorPosition();
            start.atBlockEnd() && start != corner.lastCursorPosition())
            start.deleteChar();
    }
}

ManualOutline outlineOf(const QString& file) {
    // A search asks for every page at each key.
    static QHash<QString, ManualOutline> known;
    if (known.contains(file))
        return known.value(file);

    QTextDocument document;
    readManualFile(file, document);
    ManualOutline outline{{}, document.toPlainText()};
    QStringList texts;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (const int level = block.blockFormat().headingLevel(); level > 0 && !block.text().isEmpty()) {
            outline.headings.append({block.text(), {}, level, block.position()});
            texts << block.text();
        }
    }
    for (int section = 0; const QString& anchor : anchorsOfHeadings(texts))
        outline.headings[section++].anchor = anchor;
    known.insert(file, outline);
    return outline;
}

QStringList anchorsOfHeadings(const QStringList& headings) {
    static const QRegularExpression dropped(R"([^\p{L}\p{M}\p{N}_ -])");
    QStringList anchors;
    for (const QString& heading : headings) {
        const QString plain = heading.toLower().remove(dropped).replace(u' ', u'-');
        QString anchor = plain;
        for (int copy = 1; anchors.contains(anchor); ++copy)
            anchor = plain + u'-' + QString::number(copy);
        anchors << anchor;
    }
    return anchors;
}

std::optional<ManualPlace> placeOfLink(const QString& from, const QUrl& link, Language language) {
    if (!link.isRelative())
        return std::nullopt;
    QString file = linkedManualFile(from, link);
    const QString twin = twinOf(file);
    // A page's link to its own twin asks for the other language, and its links to itself stay there.
    const bool wantsChinese =
        language == Language::Chinese && file.startsWith(englishFolder) && from != twin && from != file;
    if (file.startsWith(chineseFolder) ? !isInManual(file) : wantsChinese && isInManual(twin))
        file = twin;
    if (!isInManual(file) || file.endsWith(QLatin1String(".png")))
        return std::nullopt;
    return ManualPlace{file, sectionOf(file, link.fragment(QUrl::FullyDecoded).toLower())};
}

ManualPlace placeOfTopic(const QString& topic, Language language) {
    const std::optional<ManualPlace> place =
        topic.isEmpty() ? std::nullopt : placeOfLink(englishFolder, QUrl(topic), language);
    const QString contents =
        (language == Language::Chinese ? chineseFolder : englishFolder) + QStringLiteral("README.md");
    return place.value_or(ManualPlace{contents});
}

QList<int> matchesIn(const QString& text, const QString& wanted) {
    QList<int> starts;
    qsizetype start = wanted.isEmpty() ? -1 : text.indexOf(wanted, 0, Qt::CaseInsensitive);
    for (; start >= 0; start = text.indexOf(wanted, start + wanted.size(), Qt::CaseInsensitive))
        starts << static_cast<int>(start);
    return starts;
}

} // namespace sokoscope
