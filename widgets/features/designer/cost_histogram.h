#pragma once

#include "analysis/design/fairness.h"

#include <QWidget>

namespace sokoscope {

/// How many labellings take each number of turns, or a mecanum car's whole seconds. Those that have no plan
/// are set apart on the right.
class CostHistogram : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        std::optional<int> figure; ///< Empty for the labellings without a plan.
        int count = 0;
        QRectF column; ///< At the widget's full height.
    };

    explicit CostHistogram(QWidget* parent = nullptr);

    void setSummary(const FairnessSummary& summary, const RobotProfile& robot);

    std::vector<Bar> bars() const;

signals:
    void barClicked(std::optional<int> figure);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<Bar> barAt(QPointF point) const;

    FairnessSummary m_summary;
    bool m_inSeconds = false;
    std::map<int, int> m_counts; ///< For each figure.
};

} // namespace sokoscope
