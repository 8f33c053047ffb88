#include "common/banner.h"

#include "canvas/theme.h"
#include "common/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace sokoscope {

namespace {

class BannerStrip : public QWidget {
public:
    explicit BannerStrip(Tone tone) : m_tone(tone) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        const auto index = static_cast<std::size_t>(m_tone);
        const QColor colour = std::array{theme.accent, theme.good, theme.warning, theme.danger}[index];
        QPainter painter(this);
        painter.fillRect(rect(), blend(theme.base, colour, 0.12));
        painter.fillRect(0, 0, 3, height(), colour);
        painter.fillRect(0, height() - 1, width(), 1, blend(theme.base, colour, 0.3));
        icon(std::array{"info", "check", "warning", "error"}[index]).paint(&painter, 12, 0, 18, height());
    }

private:
    Tone m_tone;
};

} // namespace

BannerStack::BannerStack(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
}

void BannerStack::post(const Banner& banner) {
    constexpr int longestText = 420;
    dismiss(banner.id);
    auto* strip = new BannerStrip(banner.tone);
    m_strips.insert(banner.id, strip);
    strip->setObjectName("banner." + banner.id);
    strip->setAccessibleName(banner.text);

    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setMinimumWidth(120);
    label->setText(banner.text.size() > longestText ? banner.text.left(longestText) + u'…' : banner.text);
    if (banner.text.size() > longestText)
        label->setToolTip(plainToolTip(banner.text.left(10 * longestText)));

    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(38, 4, 6, 5);
    row->addWidget(label, 1);
    if (banner.controls)
        row->addWidget(banner.controls);
    for (const BannerButton& choice : banner.buttons) {
        auto* button = new QPushButton(choice.text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, id = banner.id, run = choice.run] {
            dismiss(id);
            if (run)
                run();
        });
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    close->setToolTip(tr("Close this message"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, [this, id = banner.id] { dismiss(id); });
    row->addWidget(close);
    layout()->addWidget(strip);
    strip->show();
}

void BannerStack::dismiss(const QString& id) {
    if (QWidget* strip = m_strips.take(id)) {
        strip->setObjectName({});
        strip->hide();
        strip->deleteLater();
    }
}

QString BannerStack::textOf(const QString& id) const {
    const QWidget* strip = m_strips.value(id);
    return strip ? strip->accessibleName() : QString();
}

} // namespace sokoscope
