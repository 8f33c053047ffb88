#include "common/run_controls.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace sokoscope {

RunStatus::RunStatus() : m_bar(new QProgressBar), m_text(new TonedLabel) {
    constexpr int barWidth = 160;
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setFormat("%v / %m");
    m_bar->setFixedSize(barWidth, fontMetrics().height() + 2);
    m_bar->hide();
    m_text->setObjectName("summary");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layout->addWidget(m_text, 1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void RunStatus::setProgress(bool running, int done, int total) {
    m_bar->setVisible(running);
    m_bar->setRange(0, total);
    m_bar->setValue(done);
}

void RunStatus::setText(const QString& text, TextTone tone) {
    m_text->setTonedText(text, tone);
}

QLabel* captionFor(QWidget* control) {
    auto* label = new QLabel(control->accessibleName());
    label->setBuddy(control);
    return label;
}

} // namespace sokoscope
