#pragma once

#include "features/puzzles/model/race.h"

#include <QPointer>
#include <QWidget>

namespace sokoscope::puzzles {

/// Each racer's nodes by depth, on a logarithmic scale, where steady branching is a straight line.
class DepthChart : public QWidget {
    Q_OBJECT

public:
    explicit DepthChart(QWidget* parent = nullptr);

    /// May be null.
    void setRace(const Race* race);

    /// Each racer's count at the depth under the point.
    QString textAt(QPointF point) const;

    QSize minimumSizeHint() const override { return {200, 120}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Axes {
        QRectF plot;
        int depths = 1;
        int decades = 1;

        QPointF pointOf(int depth, double nodes) const;
    };

    Axes axes() const;
    void paintAxes(QPainter& painter, const Axes& axes) const;

    QPointer<const Race> m_race;
};

} // namespace sokoscope::puzzles
