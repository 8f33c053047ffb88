#pragma once

#include "document/map_session.h"

#include <QPixmap>
#include <QWidget>

namespace sokoscope {

class CarRuns;

/// Under the board while a real run is shown: its distance from the plan and its speed, over its seconds.
/// Dragging in it scrubs.
class TrackChart : public QWidget {
    Q_OBJECT

public:
    explicit TrackChart(MapSession& session);

    /// Where that time is, across the chart.
    double xOf(double seconds) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Lane {
        QString name;
        std::span<const float> values; ///< For each pose, in cells.
        double top = 1;
        QColor colour;
        QRectF area;
    };

    const CarRun* run() const;
    QRectF plotArea() const;
    std::vector<Lane> lanes() const;
    void paintLane(QPainter& painter, const Lane& lane) const;
    void paintTimeAxis(QPainter& painter) const;
    void paintPicture();

    MapSession& m_session;
    CarRuns& m_runs;
    QPixmap m_picture; ///< All but the playhead and its figures. Null when stale.
};

} // namespace sokoscope
