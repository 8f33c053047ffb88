#include "features/designer/gallery_view.h"

#include "canvas/board_painter.h"
#include "canvas/painter_scope.h"
#include "common/tone_mark.h"
#include "features/designer/map_gallery.h"
#include "formats/maps/map_writer.h"

#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sokoscope {

namespace {

constexpr int cardPadding = 4;
constexpr int narrowestCard = 150;

QPixmap cachedThumbnail(const Grid& grid, QSize size, double pixelRatio) {
    const Theme& theme = Theme::current();
    const QString key =
        QString("card %1 %2 %3 ").arg(static_cast<int>(theme.id)).arg(size.width()).arg(pixelRatio) +
        documentText({.grid = grid});
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(thumbnail(grid, theme, size, pixelRatio));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return static_cast<const QListView*>(option.widget)->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const MapCard& card = MapGallery::cardAt(index);
        const PainterScope scope(*painter);
        paintHighlight(*painter, option);

        const QFontMetrics& metrics = option.fontMetrics;
        const QRect inner = option.rect.marginsRemoved(QMargins() + cardPadding);
        const QRect picture = inner.adjusted(0, 0, 0, -2 * metrics.height() - 2);
        const QPixmap pixmap =
            cachedThumbnail(card.map.grid, picture.size(), option.widget->devicePixelRatioF());
        painter->drawPixmap(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                                pixmap.deviceIndependentSize().toSize(), picture),
                            pixmap);

        const auto write = [&](const QRect& line, const QString& text, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                              metrics.elidedText(text, Qt::ElideRight, line.width()));
        };
        const QRect titleLine(inner.left(), picture.bottom() + 3, inner.width(), metrics.height());
        const QRect verdictLine = titleLine.translated(0, metrics.height());
        write(titleLine, card.title, Theme::current().text);
        if (card.grade == MapCard::Grade::Pending)
            return write(verdictLine, GalleryView::tr("Solving…"), Theme::current().mutedText);
        constexpr std::array tones{Tone::Info, Tone::Good, Tone::Warning, Tone::Danger};
        constexpr int mark = 12;
        paintToneMark(*painter, QRectF(inner.left(), verdictLine.center().y() + 1 - mark / 2.0, mark, mark),
                      tones[static_cast<std::size_t>(card.grade)]);
        write(verdictLine.adjusted(mark + 4, 0, 0, 0), card.verdict, Theme::current().mutedText);
    }

private:
    static void paintHighlight(QPainter& painter, const QStyleOptionViewItem& option) {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (!selected && !option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            return;
        const QColor accent = Theme::current().accent;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(selected ? QPen(accent, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(withAlpha(accent, selected ? 0.18 : 0.1));
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 5, 5);
    }
};

} // namespace

GalleryView::GalleryView(const QString& name, const QString& accessibleName, QWidget* parent)
    : QListView(parent) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setItemDelegate(new CardDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionRectVisible(false);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void GalleryView::resizeEvent(QResizeEvent* event) {
    const int room = std::max(narrowestCard / 2, viewport()->width() - 2);
    const int cardWidth = room / std::max(1, room / narrowestCard);
    const int pictureHeight = (cardWidth - 2 * cardPadding) * maxHeight / maxWidth;
    setGridSize({cardWidth, pictureHeight + 2 * (fontMetrics().height() + cardPadding + 1)});
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(fontMetrics().height() * 2);
}

} // namespace sokoscope
