#pragma once

#include "document/trace/search_trace.h"

#include <QWidget>

namespace sokoscope {

/// The best plan and the lower bound against time, with the phases as bars on the same axis.
class TraceChart : public QWidget {
    Q_OBJECT

public:
    explicit TraceChart(QWidget* parent = nullptr);

    /// The trace must outlive the chart, or the next call.
    void setTrace(const SearchTrace& trace);
    void setChosenImprovement(std::optional<int> index);

    QPointF improvementPoint(int index) const;
    QRectF phaseRect(int index) const;

    QSize minimumSizeHint() const override { return {200, 104}; }

signals:
    void improvementClicked(int index);
    void phaseClicked(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plotRect() const;
    QPointF pointOf(double ms, double cost) const;
    std::optional<int> improvementAt(QPointF point) const;
    std::optional<int> phaseAt(QPointF point) const;
    QString toolTipAt(QPointF point) const;
    void paintAxes(QPainter& painter) const;
    void paintPhases(QPainter& painter) const;
    void paintCosts(QPainter& painter) const;

    const SearchTrace* m_trace = nullptr;
    std::optional<int> m_chosen;
    double m_lowCost = 0;
    double m_highCost = 1;
};

} // namespace sokoscope
