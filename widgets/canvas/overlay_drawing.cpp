#include "canvas/overlay_drawing.h"

#include "canvas/marks.h"
#include "canvas/painter_scope.h"

#include <algorithm>

namespace sokoscope {

namespace {

constexpr double badgeHeight = 26;

} // namespace

void DrawnOverlay::paint(QPainter& painter, const Theme& theme) const {
    Drawing drawing(&painter, carCell());
    draw(drawing, theme);
}

std::vector<LegendEntry> DrawnOverlay::legend(const Theme& theme) const {
    Drawing drawing(nullptr);
    draw(drawing, theme);
    return drawing.entries;
}

void DrawnOverlay::Drawing::explain(LegendEntry::Swatch swatch, const QColor& colour,
                                    const QString& meaning) {
    if (!m_painter && !meaning.isEmpty() &&
        std::ranges::find(entries, meaning, &LegendEntry::text) == entries.end())
        entries.push_back({swatch, withAlpha(colour, 1), meaning});
}

void DrawnOverlay::Drawing::region(Bitboard cells, const QColor& colour, const QString& meaning,
                                   Qt::PenStyle outline) {
    if (cells.none())
        return;
    explain(LegendEntry::Swatch::Region, colour, meaning);
    if (m_painter)
        paintRegion(*m_painter, cells, colour, outline);
}

void DrawnOverlay::Drawing::hatching(Bitboard cells, const QColor& colour, const QString& meaning) {
    if (cells.none())
        return;
    explain(LegendEntry::Swatch::Hatching, colour, meaning);
    if (m_painter)
        paintHatching(*m_painter, cells, colour);
}

void DrawnOverlay::Drawing::badge(QPointF centre, const QString& text, const QColor& colour,
                                  const QString& meaning) {
    explain(LegendEntry::Swatch::Dot, colour, meaning);
    if (m_painter)
        paintBadge(*m_painter, m_car ? clearOfCar(centre, text, *m_car) : centre, text, colour, badgeHeight);
}

void DrawnOverlay::Drawing::arrow(QPolygonF points, const QColor& colour, double width, Qt::PenStyle style,
                                  const QString& meaning, double shortBy) {
    if (points.size() < 2)
        return;
    explain(style == Qt::SolidLine ? LegendEntry::Swatch::Line : LegendEntry::Swatch::DashedLine, colour,
            meaning);
    if (!m_painter)
        return;
    const QPointF tip = points.takeLast();
    QLineF last(points.last(), tip);
    last.setLength(std::max(0.0, last.length() - shortBy));
    const PainterScope scope(*m_painter);
    m_painter->setPen(roundPen(colour, width, style));
    m_painter->drawPolyline(points);
    paintArrow(*m_painter, last.p1(), last.p2(), colour, width, style);
}

void DrawnOverlay::Drawing::shape(const QPainterPath& outline, const QColor& colour, const QString& meaning) {
    explain(LegendEntry::Swatch::Region, colour, meaning);
    if (m_painter)
        m_painter->fillPath(outline, colour);
}

QPolygonF centresOf(std::span<const Cell> cells) {
    QPolygonF points;
    for (const Cell cell : cells)
        points << cellCentre(cell);
    return points;
}

QPointF clearOfCar(QPointF centre, const QString& text, Cell car) {
    constexpr double carRadius = 0.42 * cellSize;
    const QPointF away = centre - cellCentre(car);
    // Chinese characters are about as wide as they are high.
    const QSizeF reach(carRadius + badgeHeight * 0.4 * static_cast<double>(text.size() + 1),
                       carRadius + badgeHeight / 2);
    if (std::abs(away.x()) < reach.width() && std::abs(away.y()) < reach.height())
        centre.setY(cellCentre(car).y() + (away.y() > 0 ? reach.height() : -reach.height()));
    return centre;
}

QPointF aboveCell(Cell cell) {
    return cellCentre(cell) - QPointF(0, cellSize * 0.56);
}

QPointF belowCell(Cell cell) {
    return cellCentre(cell) + QPointF(0, cellSize * 0.56);
}

} // namespace sokoscope
