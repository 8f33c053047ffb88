#include "common/icons.h"

#include "canvas/board_painter.h"
#include "canvas/painter_scope.h"
#include "canvas/sprites.h"

#include <QFile>
#include <QIconEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace sokoscope {

namespace {

/// Paints on demand, so that one QIcon follows the theme and is sharp at any pixel ratio.
class ThemedIconEngine : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, const QColor& ink)>;

    ThemedIconEngine(QString name, Paint paint) : m_name(std::move(name)), m_paint(std::move(paint)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_paint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        const QRect square(rect.x() + (rect.width() - side) / 2, rect.y() + (rect.height() - side) / 2, side,
                           side);
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Theme& theme = Theme::current();
        const QColor ink = mode == QIcon::Disabled   ? blend(theme.mutedText, theme.window, 0.45)
                           : mode == QIcon::Selected ? QColor(Qt::white)
                           : state == QIcon::On      ? theme.accent
                                                     : blend(theme.text, theme.mutedText, 0.35);
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("icon/%1/%2/%3/%4")
                                .arg(m_name, ink.name())
                                .arg(side)
                                .arg(static_cast<int>(theme.id));
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        {
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            m_paint(painter, picture.rect(), ink);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    Paint m_paint;
};

} // namespace

QIcon icon(const QString& name) {
    if (name.isEmpty())
        return {};
    return QIcon(new ThemedIconEngine(name, [name](QPainter& painter, const QRectF& rect, const QColor& ink) {
        QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
        if (file.open(QIODevice::ReadOnly))
            QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1()))
                .render(&painter, rect);
        else
            qWarning("There is no icon named %s", qPrintable(name));
    }));
}

QIcon tileIcon(Tile tile) {
    const QString name = QStringLiteral("tile") + QLatin1Char(symbolOf(tile));
    return QIcon(
        new ThemedIconEngine(name, [tile](QPainter& painter, const QRectF& rect, const QColor& /*ink*/) {
            painter.setTransform(fitTransform({1, 1}, rect));
            if (tile == Tile::Wall)
                paintWallBlock(painter, Theme::current(), {});
            paintPiece(painter, Theme::current(), cellCentre({}), tile);
        }));
}

QIcon applicationIcon() {
    return icon(QStringLiteral("sokoscope"));
}

QString plainToolTip(const QString& text) {
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace sokoscope
