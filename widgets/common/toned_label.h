#pragma once

#include "common/text_table_model.h"

#include <QLabel>

namespace sokoscope {

QColor colourOf(TextTone tone);

/// A wrapping label that never takes its text for markup, in the theme's colour for its tone.
class TonedLabel : public QLabel {
public:
    TonedLabel();

    void setTonedText(const QString& text, TextTone tone = TextTone::Plain);

private:
    void applyTone();

    TextTone m_tone = TextTone::Plain;
};

} // namespace sokoscope
