#pragma once

#include "common/banner.h"

namespace sokoscope {

class TonedLabel;

/// A sentence behind a tick, an exclamation mark or the like, so that colour is not the only sign.
class MarkedLine : public QWidget {
    Q_OBJECT

public:
    MarkedLine();

    /// Plain text. An empty one hides the line.
    void setLine(Tone tone, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Info;
    TonedLabel* m_label;
};

} // namespace sokoscope
