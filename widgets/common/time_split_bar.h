#pragma once

#include "rules/cost.h"

#include <QLabel>

namespace sokoscope {

/// What a robot's time is spent on: each part's name and seconds, and below them a bar of the parts.
class TimeSplitBar : public QLabel {
public:
    TimeSplitBar();

    /// `lead` goes before the parts. It is plain text.
    void setTime(const TimeSplit& time, const QString& lead = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showParts();

    TimeSplit m_time;
    QString m_lead;
};

} // namespace sokoscope
