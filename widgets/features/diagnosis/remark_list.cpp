#include "features/diagnosis/remark_list.h"

#include "canvas/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sokoscope {

namespace {

QColor colourOfRemark(PathRemarkKind kind, const Theme& theme) {
    switch (kind) {
    case PathRemarkKind::Success: return theme.good;
    case PathRemarkKind::Failure: return theme.danger;
    case PathRemarkKind::Cause: return theme.accent;
    case PathRemarkKind::Note: return theme.line;
    default: return theme.warning;
    }
}

class RemarkDelegate : public QStyledItemDelegate {
public:
    explicit RemarkDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = m_list->viewport()->width();
        const QRect room = QRect(0, 0, width, 10'000).marginsRemoved(margins);
        const int height = QFontMetrics(fontOf(option, index))
                               .boundingRect(room, Qt::TextWordWrap, index.data().toString())
                               .height();
        return {width, height + margins.top() + margins.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, blend(theme.base, theme.accent, 0.16));
        painter->fillRect(
            QRect(option.rect.left() + 5, option.rect.top() + 4, 4, option.rect.height() - 8),
            colourOfRemark(static_cast<PathRemarkKind>(index.data(Qt::UserRole).toInt()), theme));
        painter->setFont(fontOf(option, index));
        painter->setPen(theme.text);
        painter->drawText(option.rect.marginsRemoved(margins), Qt::TextWordWrap, index.data().toString());
    }

private:
    static constexpr QMargins margins{16, 4, 6, 4};

    /// The first is the verdict.
    static QFont fontOf(const QStyleOptionViewItem& option, const QModelIndex& index) {
        QFont font = option.font;
        font.setBold(index.row() == 0);
        return font;
    }

    QListWidget* m_list;
};

} // namespace

RemarkList::RemarkList(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Findings"));
    setItemDelegate(new RemarkDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::clicked, this, &RemarkList::announceChoice);
}

void RemarkList::setRemarks(const QList<PathRemark>& remarks) {
    m_remarks = remarks;
    int same = 0;
    while (same < count() && same < remarks.size() && item(same)->text() == remarks[same].text)
        ++same;
    if (currentRow() >= same)
        setCurrentRow(-1);
    while (count() > same)
        delete item(count() - 1);
    for (const PathRemark& remark : remarks.sliced(same))
        (new QListWidgetItem(remark.text, this))->setData(Qt::UserRole, static_cast<int>(remark.kind));
}

const PathRemark* RemarkList::chosenRemark() const {
    const int row = selectedItems().isEmpty() ? -1 : currentRow();
    return row >= 0 && row < m_remarks.size() ? &m_remarks[row] : nullptr;
}

void RemarkList::keyPressEvent(QKeyEvent* event) {
    const int before = currentRow();
    QListWidget::keyPressEvent(event);
    if (currentRow() != before)
        announceChoice();
}

void RemarkList::announceChoice() {
    if (const PathRemark* remark = chosenRemark())
        emit remarkChosen(PathRemark(*remark));
}

} // namespace sokoscope
