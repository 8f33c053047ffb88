#include "features/designer/finding_view.h"

#include "common/icons.h"
#include "common/tone_mark.h"
#include "document/map_session.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace sokoscope {

namespace {

constexpr int applyButtonWidth = 64;

const MapFinding& findingAt(const QModelIndex& index) {
    return static_cast<const FindingList*>(index.model())->finding(index.row());
}

QRect applyButtonIn(const QRect& row) {
    return {row.right() - applyButtonWidth - 2, row.top() + 2, applyButtonWidth, row.height() - 4};
}

/// Adds the severity's mark, or an edit's Apply button.
class FindingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem text = option;
        if (findingAt(index).edit) {
            QStyleOptionButton button;
            button.initFrom(option.widget);
            button.state = QStyle::State_Enabled | QStyle::State_Raised;
            button.rect = applyButtonIn(option.rect);
            button.text = FindingView::tr("Apply");
            option.widget->style()->drawControl(QStyle::CE_PushButton, &button, painter, option.widget);
            text.rect.setRight(button.rect.left() - 3);
        }
        QStyledItemDelegate::paint(painter, text, index);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto* view = static_cast<const QListView*>(option.widget);
        QStyleOptionViewItem text = option;
        text.rect.setWidth(view->viewport()->width() - (findingAt(index).edit ? applyButtonWidth + 6 : 0));
        return {1, QStyledItemDelegate::sizeHint(text, index).height() + 10};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        constexpr std::array tones{Tone::Danger, Tone::Warning, Tone::Info};
        QStyledItemDelegate::initStyleOption(option, index);
        const MapFinding& finding = findingAt(index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon =
            finding.edit ? icon("bulb") : toneMarkIcon(tones[static_cast<std::size_t>(finding.severity)]);
    }
};

} // namespace

FindingView::FindingView(const QString& name, const QString& accessibleName, QWidget* parent)
    : QListView(parent) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(&m_findings);
    setItemDelegate(new FindingDelegate(this));
    setIconSize({16, 16});
    setWordWrap(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::pressed, this, &FindingView::jumpTo);
}

void FindingView::setSession(MapSession* session) {
    m_session = session;
}

// Only the user's own choice jumps: the current row also moves when rows go, in the middle of drawing.
void FindingView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        jumpTo(currentIndex());
        applyEdit(currentIndex());
        return;
    }
    QListView::keyPressEvent(event);
    if (event->isAccepted())
        jumpTo(currentIndex());
}

void FindingView::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index == currentIndex() &&
        applyButtonIn(visualRect(index)).contains(event->pos()))
        applyEdit(index);
}

void FindingView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!applyButtonIn(visualRect(index)).contains(event->pos()))
        applyEdit(index);
}

void FindingView::jumpTo(const QModelIndex& index) {
    if (!m_session || !index.isValid() || findingAt(index).cells.none())
        return;
    const Bitboard cells = findingAt(index).cells;
    const std::optional<Board>& board = m_session->document().board();
    const Bitboard boxes = board ? cells & board->boxCells() : Bitboard{};
    const Cell cell = (boxes.any() ? boxes : cells).first();
    ViewState& view = m_session->view();
    view.setMode(Mode::Edit);
    view.select(board ? Selection::at(*board, cell) : Selection{Selection::Kind::Cell, 0, cell});
    view.setSpotlight(cells);
}

void FindingView::applyEdit(const QModelIndex& index) {
    if (!m_session || !index.isValid())
        return;
    const MapFinding finding = findingAt(index);
    if (!finding.edit)
        return;
    // The other edits were for the map as it was.
    setFindings({});
    MapDocument& document = m_session->document();
    document.editGrid(finding.text, finding.edit->appliedTo(document.grid()));
    m_session->view().select({Selection::Kind::Cell, 0, finding.cells.first()});
}

} // namespace sokoscope
