#pragma once

#include "canvas/board_geometry.h"
#include "canvas/overlay.h"

#include <span>

namespace sokoscope {

/// An overlay whose picture and legend come from one description, so that they cannot disagree.
class DrawnOverlay : public Overlay {
public:
    void paint(QPainter& painter, const Theme& theme) const final;
    std::vector<LegendEntry> legend(const Theme& theme) const final;

protected:
    /// Paints marks, or lists their meanings. A mark with no meaning stays out of the legend.
    class Drawing {
    public:
        explicit Drawing(QPainter* painter, std::optional<Cell> car = {}) : m_painter(painter), m_car(car) {}

        void region(Bitboard cells, const QColor& colour, const QString& meaning,
                    Qt::PenStyle outline = Qt::SolidLine);
        void hatching(Bitboard cells, const QColor& colour, const QString& meaning);
        void badge(QPointF centre, const QString& text, const QColor& colour, const QString& meaning = {});

        /// Through the points, with a head that stops `shortBy` before the last.
        void arrow(QPolygonF points, const QColor& colour, double width, Qt::PenStyle style,
                   const QString& meaning, double shortBy = 0);
        void shape(const QPainterPath& outline, const QColor& colour, const QString& meaning = {});
        void explain(LegendEntry::Swatch swatch, const QColor& colour, const QString& meaning);

        std::vector<LegendEntry> entries;

    private:
        QPainter* m_painter;
        std::optional<Cell> m_car;
    };

    virtual void draw(Drawing& drawing, const Theme& theme) const = 0;
};

QPolygonF centresOf(std::span<const Cell> cells);

/// Where a badge leaves what stands in the cell visible.
QPointF aboveCell(Cell cell);
QPointF belowCell(Cell cell);

/// The centre of a badge, moved up or down as far as it takes to leave the car in sight.
QPointF clearOfCar(QPointF centre, const QString& text, Cell car);

template <class Kind>
std::unique_ptr<Overlay> makeOverlay(MapSession& session) {
    return std::make_unique<Kind>(session);
}

} // namespace sokoscope
