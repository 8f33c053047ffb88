#include "features/manual/manual_contents.h"

#include <QFontMetrics>
#include <QHeaderView>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextLayout>
#include <QTextTable>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace sokoscope {

namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int sectionRole = Qt::UserRole + 1;

QTreeWidgetItem* contentsItem(const QString& text, const ManualPlace& place) {
    auto* item = new QTreeWidgetItem({text});
    item->setData(0, fileRole, place.file);
    item->setData(0, sectionRole, place.section);
    item->setToolTip(0, text.trimmed());
    item->setSizeHint(0, {0, QFontMetrics(item->font(0)).height() + 7});
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

ManualPlace placeOfItem(const QTreeWidgetItem& item) {
    return {item.data(0, fileRole).toString(), item.data(0, sectionRole).toInt()};
}

/// Of a table's first column. Empty for any other block.
QString pageLinkOf(const QTextBlock& block) {
    const QTextCursor cursor(block);
    const QTextTable* table = cursor.currentTable();
    return table && table->cellAt(cursor).column() == 0 ? block.textFormats().value(0).format.anchorHref()
                                                        : QString();
}

} // namespace

ManualContents::ManualContents(Language language, QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Contents"));
    setFrameShape(QFrame::NoFrame);
    setColumnCount(2);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(14);
    setViewportMargins(8, 8, 0, 0);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    addPages(language);

    const auto choose = [this](const QTreeWidgetItem* item) {
        if (item && item->flags().testFlag(Qt::ItemIsSelectable))
            emit chosen(placeOfItem(*item));
    };
    // Not on a press: the rows would fold and move under the pointer.
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

void ManualContents::addPages(Language language) {
    const ManualPlace contents = placeOfTopic({}, language);
    QTextDocument page;
    readManualFile(contents.file, page);
    m_pages << contentsItem(tr("Contents"), contents);
    addTopLevelItem(m_pages.last());

    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem* group = invisibleRootItem();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2 && !block.text().isEmpty()) {
            group = new QTreeWidgetItem(this, {block.text()});
            group->setFlags(Qt::ItemIsEnabled);
            group->setFont(0, bold);
            group->setSizeHint(0, {0, fontMetrics().height() * 2});
            group->setExpanded(true);
        }
        const QString link = pageLinkOf(block);
        const std::optional<ManualPlace> place =
            link.isEmpty() ? std::nullopt : placeOfLink(contents.file, QUrl(link), language);
        if (place) {
            m_pages << contentsItem(block.text(), *place);
            group->addChild(m_pages.last());
        }
    }
}

void ManualContents::showPlace(const ManualPlace& place) {
    m_shown = place;
    unfoldShownPage();
}

void ManualContents::unfoldShownPage() {
    QTreeWidgetItem* current = nullptr;
    for (QTreeWidgetItem* page : std::as_const(m_pages)) {
        const bool isShown = placeOfItem(*page).file == m_shown.file;
        // The sections of the contents page are the groups.
        const bool unfolds = isShown && !m_searching && page->parent();
        if (unfolds && page->childCount() == 0) {
            const QList<ManualHeading> headings = outlineOf(m_shown.file).headings;
            for (int section = 1; section < headings.size(); ++section) {
                const QString indent(3 * std::max(0, headings[section].level - 2), u' ');
                page->addChild(contentsItem(indent + headings[section].text, {m_shown.file, section}));
            }
        }
        page->setExpanded(unfolds);
        if (isShown)
            current = unfolds && m_shown.section > 0 ? page->child(m_shown.section - 1) : page;
    }
    setCurrentItem(current);
    if (current)
        scrollToItem(current);
}

void ManualContents::search(const QString& wanted) {
    m_searching = !wanted.isEmpty();
    for (int index = 0; index < topLevelItemCount(); ++index)
        topLevelItem(index)->setHidden(true);
    for (QTreeWidgetItem* page : std::as_const(m_pages)) {
        const qsizetype count =
            m_searching ? matchesIn(outlineOf(placeOfItem(*page).file).text, wanted).size() : 0;
        page->setText(1, count > 0 ? QString::number(count) : QString());
        page->setHidden(m_searching && count == 0);
        if (page->parent() && !page->isHidden())
            page->parent()->setHidden(false);
    }
    unfoldShownPage();
}

QStringList ManualContents::listedFiles() const {
    QStringList files;
    for (const QTreeWidgetItem* page : m_pages)
        if (!page->isHidden())
            files << placeOfItem(*page).file;
    return files;
}

} // namespace sokoscope
