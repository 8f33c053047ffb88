#pragma once

#include "analysis/design/fairness.h"

#include <QWidget>

namespace sokoscope {

/// How many labellings take each number of turns, with those that have no plan set apart on the right.
class TurnHistogram : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        std::optional<int> turns; ///< Empty for the labellings without a plan.
        int count = 0;
        QRectF column; ///< At the widget's full height.
    };

    explicit TurnHistogram(QWidget* parent = nullptr);

    void setSummary(const FairnessSummary& summary);

    std::vector<Bar> bars() const;

signals:
    void barClicked(std::optional<int> turns);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<Bar> barAt(QPointF point) const;

    FairnessSummary m_summary;
};

} // namespace sokoscope
