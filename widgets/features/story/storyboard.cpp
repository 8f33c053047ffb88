#include "features/story/storyboard.h"

#include "canvas/board_painter.h"
#include "canvas/chapter_shape.h"
#include "canvas/painter_scope.h"
#include "text/cost_text.h"
#include "text/object_names.h"
#include "text/story/story_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPixmapCache>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sokoscope {

namespace {

constexpr int cardMargin = 4;
constexpr int titleLines = 2;
constexpr int costRole = Qt::UserRole;

bool movesCard(const QKeyEvent& event) {
    return (event.key() == Qt::Key_Left || event.key() == Qt::Key_Right) &&
           event.modifiers().testFlag(Qt::ControlModifier);
}

QFont cardFont(QFont font) {
    font.setPixelSize(11);
    return font;
}

/// Measured on a word of the user's language, since Chinese comes from another font with taller lines.
int cardLineHeight(const QFont& font) {
    return QFontMetrics(cardFont(font)).size(0, Storyboard::tr("Chapters")).height();
}

int cardTextHeight(int lineHeight) {
    return (titleLines + 1) * lineHeight + 2;
}

QPixmap pictureOfChapter(const PlayedPath& played, const Chapter& chapter, const RobotProfile& robot,
                         QSize size, double pixelRatio) {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    const Theme& theme = Theme::current();
    const QSize cells(played.frames().start().width, played.frames().start().height);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fitTransform(cells, QRectF({}, size)));
    paintFloorAndWalls(painter, theme, cells, wallsAt(played, chapter.from));
    ChapterShape(played.frames(), chapter).paintSmall(painter, theme);
    paintMovingPieces(painter, theme, played, robot, chapter.from);
    return picture;
}

} // namespace

/// The model and its delegate in one place, since a card is drawn from the path itself.
class Storyboard::Cards : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setPath(const PlayedPath* played, const RobotProfile& robot) {
        static int resets = 0;
        beginResetModel();
        m_played = played ? std::optional(*played) : std::nullopt;
        m_robot = robot;
        m_serial = ++resets;
        endResetModel();
    }

    const PlayedPath* played() const { return m_played ? &*m_played : nullptr; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return m_played && !parent.isValid() ? static_cast<int>(m_played->chapters().size()) : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!m_played || !index.isValid())
            return {};
        const Chapter& chapter = m_played->chapters()[index.row()];
        if (role == Qt::DisplayRole)
            return titleOf(chapter);
        if (role == costRole)
            return turnsAndSecondsText(chapter.cost, m_robot);
        if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole)
            return Storyboard::tr("%1: steps %2 to %3, %4")
                       .arg(titleOf(chapter))
                       .arg(chapter.from + 1)
                       .arg(chapter.to)
                       .arg(turnsAndSecondsText(chapter.cost, m_robot)) +
                   '\n' + splitText(chapter.cost.split(m_robot));
        return {};
    }

    class Delegate : public QStyledItemDelegate {
    public:
        Delegate(const Cards& cards, QListView& view)
            : QStyledItemDelegate(&view), m_cards(cards), m_view(view) {}

        QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
            return m_view.gridSize();
        }

        void paint(QPainter* painter, const QStyleOptionViewItem& option,
                   const QModelIndex& index) const override {
            const Theme& theme = Theme::current();
            const PainterScope scope(*painter);
            painter->setRenderHint(QPainter::Antialiasing);
            if (option.state.testFlag(QStyle::State_Selected)) {
                painter->setPen(QPen(theme.accent, 2));
                painter->setBrush(blend(theme.base, theme.accent, 0.16));
                painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 5, 5);
            }
            const QRect inner = option.rect.marginsRemoved({cardMargin, cardMargin, cardMargin, cardMargin});
            const int lineHeight = cardLineHeight(option.font);
            const QRect board = inner.adjusted(0, 0, 0, -cardTextHeight(lineHeight));
            painter->drawPixmap(board.topLeft(),
                                m_cards.pictureOf(index.row(), board.size(), m_view.devicePixelRatioF()));
            const QRect text(QPoint(inner.left(), board.bottom() + 3), inner.bottomRight());
            painter->setFont(cardFont(option.font));
            painter->setPen(theme.text);
            painter->drawText(text.adjusted(0, 0, 0, -lineHeight), Qt::TextWordWrap,
                              withNamesUnbroken(index.data().toString()));
            painter->setPen(theme.mutedText);
            painter->drawText(text, Qt::AlignBottom, index.data(costRole).toString());
        }

    private:
        const Cards& m_cards;
        const QListView& m_view;
    };

private:
    QPixmap pictureOf(int row, QSize size, double pixelRatio) const {
        const QString key = QString::asprintf("chapter %d %d %d %g %d", m_serial, row, size.width(),
                                              pixelRatio, static_cast<int>(Theme::current().id));
        QPixmap picture;
        if (m_played && !QPixmapCache::find(key, &picture)) {
            picture = pictureOfChapter(*m_played, m_played->chapters()[row], m_robot, size, pixelRatio);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    std::optional<PlayedPath> m_played;
    RobotProfile m_robot;
    int m_serial = 0; ///< Tells the cached pictures of paths apart.
};

Storyboard::Storyboard() : m_cards(new Cards(this)) {
    setAccessibleName(tr("Chapters"));
    setModel(m_cards);
    setItemDelegate(new Cards::Delegate(*m_cards, *this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::pressed, this,
            [this](const QModelIndex& index) { emit chapterChosen(index.row()); });
}

void Storyboard::setPath(const PlayedPath* played, const RobotProfile& robot) {
    m_pressed = m_dropGap = std::nullopt;
    m_cards->setPath(played, robot);
}

void Storyboard::showChapter(std::optional<int> index) {
    selectionModel()->setCurrentIndex(m_cards->index(index.value_or(-1)),
                                      QItemSelectionModel::ClearAndSelect);
}

bool Storyboard::isDelivery(int index) const {
    return index >= 0 && index < m_cards->rowCount() &&
           m_cards->played()->chapters()[index].kind == ChapterKind::Deliver;
}

// The window would take these keys for the playhead.
bool Storyboard::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && movesCard(*static_cast<QKeyEvent*>(event)) &&
        isDelivery(currentIndex().row())) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void Storyboard::resizeEvent(QResizeEvent* event) {
    constexpr int narrowestCard = 118;
    constexpr int mostColumns = 3;
    const int room = viewport()->width() - 2;
    const int width = room / std::clamp(room / narrowestCard, 1, mostColumns);
    setGridSize({width, (width - 2 * cardMargin) * maxHeight / maxWidth +
                            cardTextHeight(cardLineHeight(font())) + 2 * cardMargin});
    QListView::resizeEvent(event);
}

void Storyboard::keyPressEvent(QKeyEvent* event) {
    const int index = currentIndex().row();
    if (movesCard(*event) && isDelivery(index)) {
        const int way = event->key() == Qt::Key_Left ? -1 : 1;
        for (int other = index + way; other >= 0 && other < m_cards->rowCount(); other += way) {
            if (isDelivery(other)) {
                emit deliveryMoved(index, way < 0 ? other : other + 1);
                return;
            }
        }
        return;
    }
    QListView::keyPressEvent(event);
    if (currentIndex().row() != index && currentIndex().isValid())
        emit chapterChosen(currentIndex().row());
}

int Storyboard::gapAt(QPoint point) const {
    const QModelIndex index =
        indexAt({std::clamp(point.x(), 0, viewport()->width() - cardMargin * 2), std::max(point.y(), 0)});
    return index.isValid() ? index.row() + (point.x() > visualRect(index).center().x() ? 1 : 0)
                           : m_cards->rowCount();
}

void Storyboard::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    m_pressedAt = event->position().toPoint();
    const int index = indexAt(m_pressedAt).row();
    m_pressed = event->button() == Qt::LeftButton && isDelivery(index) ? std::optional(index) : std::nullopt;
}

void Storyboard::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    if (!m_pressed ||
        (!m_dropGap && (point - m_pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    // Past an edge, the cards scroll.
    verticalScrollBar()->setValue(verticalScrollBar()->value() + point.y() -
                                  std::clamp(point.y(), 0, viewport()->height()));
    m_dropGap = gapAt(point);
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void Storyboard::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> index = std::exchange(m_pressed, std::nullopt);
    const std::optional<int> gap = std::exchange(m_dropGap, std::nullopt);
    viewport()->unsetCursor();
    viewport()->update();
    if (index && gap)
        emit deliveryMoved(*index, *gap);
    else
        QListView::mouseReleaseEvent(event);
}

void Storyboard::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!m_dropGap)
        return;
    const bool atEnd = *m_dropGap == m_cards->rowCount();
    const QRect card = visualRect(m_cards->index(*m_dropGap - (atEnd ? 1 : 0)));
    QPainter(viewport())
        .fillRect(std::max(0, (atEnd ? card.right() : card.left()) - 2), card.top(), 4, card.height(),
                  Theme::current().accent);
}

} // namespace sokoscope
