#pragma once

#include "canvas/theme.h"

#include <QGraphicsItem>
#include <QPixmap>

#include <functional>

namespace sokoscope {

/// One graphics item that paints a whole layer of the board.
class PaintLayer : public QGraphicsItem {
public:
    using Paint = std::function<void(QPainter&, const Theme&)>;

    /// A kept layer is painted once for each zoom, place and theme, and after `invalidate`.
    enum class Keep : std::uint8_t { No, Yes };

    explicit PaintLayer(Paint paint, Keep keep = Keep::No) : m_paint(std::move(paint)), m_keep(keep) {}

    void invalidate();

    /// Never from the kept picture, so it suits any device.
    void paintAfresh(QPainter& painter) const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Paint m_paint;
    Keep m_keep;
    QPixmap m_picture;
    QTransform m_pictureTransform;
    ThemeId m_pictureTheme = ThemeId::Light;
    bool m_stale = true;
};

} // namespace sokoscope
