#include "common/text_table.h"

#include "canvas/theme.h"
#include "common/toned_label.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace sokoscope {

namespace {

class TonedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const auto tone = static_cast<TextTone>(index.data(ToneRole).toInt());
        if (tone != TextTone::Plain)
            option->palette.setColor(QPalette::Text, colourOf(tone));
        if (tone == TextTone::Danger || tone == TextTone::Warning) {
            option->palette.setColor(QPalette::Highlight, colourOf(tone));
            option->palette.setColor(QPalette::HighlightedText, inkOn(colourOf(tone)));
        }
        if (tone == TextTone::Good || tone == TextTone::Danger) {
            option->font.setBold(true);
            option->fontMetrics = QFontMetrics(option->font);
        }
        option->state &= ~QStyle::State_HasFocus;
        if (const QVariant series = index.data(SeriesRole); series.isValid()) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->decorationSize = {12, 12};
            option->icon = dotIcon(Theme::current().seriesColour(series.toInt()));
        }
    }

    /// Rows of wrapped text need room between them.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 6);
    }

    /// Qt fits it to the text, which may be one character.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect);
        editor->setMinimumWidth(option.rect.width());
    }

private:
    static QIcon dotIcon(const QColor& colour) {
        QPixmap dot(36, 36);
        dot.fill(Qt::transparent);
        QPainter painter(&dot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::current().base, 4));
        painter.setBrush(colour);
        painter.drawEllipse(2, 2, 32, 32);
        painter.end();
        QIcon icon(dot);
        icon.addPixmap(dot, QIcon::Selected);
        return icon;
    }
};

bool confirms(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

TonedTableView::TonedTableView(const QString& accessibleName, QWidget* parent) : QTableView(parent) {
    setAccessibleName(accessibleName);
    setItemDelegate(new TonedDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(24);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit viewRowChosen(index.row()); });
}

void TonedTableView::showViewRow(std::optional<int> row) {
    const QModelIndex index = row ? model()->index(*row, 0) : QModelIndex();
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!index.isValid())
        clearSelection();
}

void TonedTableView::keyPressEvent(QKeyEvent* event) {
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && state() != EditingState &&
        (currentIndex().row() != before || confirms(*event)))
        emit viewRowChosen(currentIndex().row());
}

TextTable::TextTable(const QString& accessibleName, const QStringList& headers, int wideColumn,
                     QWidget* parent)
    : TonedTableView(accessibleName, parent), m_contents(new TextTableModel(this)),
      m_sorted(new QSortFilterProxyModel(this)) {
    m_contents->setHeaders(headers);
    m_sorted->setSourceModel(m_contents);
    m_sorted->setSortRole(SortRole);
    setModel(m_sorted);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setResizeContentsPrecision(64);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("0000") + 8);
    if (wideColumn >= 0 && wideColumn < headers.size())
        horizontalHeader()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    // The click that ticks a row must not also choose it.
    connect(m_contents, &TextTableModel::checkRequested, this, [this] { m_justTicked = true; });
    connect(this, &TonedTableView::viewRowChosen, this, [this](int row) {
        if (!std::exchange(m_justTicked, false))
            emit rowChosen(m_sorted->mapToSource(m_sorted->index(row, 0)).row());
    });
    connect(this, &QTableView::pressed, this, [this] { m_justTicked = false; });
}

// Space is the window's, for Play, so Enter ticks.
void TextTable::keyPressEvent(QKeyEvent* event) {
    m_justTicked = false;
    const QModelIndex first = currentIndex().siblingAtColumn(0);
    if (confirms(*event) && state() != EditingState && first.flags().testFlag(Qt::ItemIsUserCheckable))
        model()->setData(first,
                         first.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                         Qt::CheckStateRole);
    else
        TonedTableView::keyPressEvent(event);
}

void TextTable::makeSortable() {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
}

void TextTable::wrapText() {
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->setMinimumSectionSize(verticalHeader()->defaultSectionSize());
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
}

std::optional<int> TextTable::chosenRow() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(m_sorted->mapToSource(rows.first()).row());
}

void TextTable::showRow(std::optional<int> row) {
    showViewRow(row ? std::optional(m_sorted->mapFromSource(m_contents->index(*row, 0)).row())
                    : std::nullopt);
}

} // namespace sokoscope
