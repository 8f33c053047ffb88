#include "common/toned_label.h"

#include "canvas/theme.h"

#include <array>
#include <utility>

namespace sokoscope {

QColor colourOf(TextTone tone) {
    const Theme& theme = Theme::current();
    return std::array{theme.text, theme.mutedText, theme.good, theme.warning,
                      theme.danger}[static_cast<std::size_t>(tone)];
}

TonedLabel::TonedLabel() {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    connect(&ThemeNotifier::instance(), &ThemeNotifier::changed, this, &TonedLabel::applyTone);
}

void TonedLabel::setTonedText(const QString& text, TextTone tone) {
    setText(text);
    if (std::exchange(m_tone, tone) != tone)
        applyTone();
}

void TonedLabel::applyTone() {
    QPalette colours;
    colours.setColor(QPalette::WindowText, colourOf(m_tone));
    setPalette(colours);
}

} // namespace sokoscope
