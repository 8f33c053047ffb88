#include "common/survey_status.h"

#include "common/controls.h"

#include <QBoxLayout>
#include <QToolButton>

namespace sokoscope {

SurveyStatus::SurveyStatus() : m_text(new TonedLabel), m_stop(new QToolButton) {
    m_text->setObjectName("surveyText");
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_stop->setObjectName("stopSurvey");
    m_stop->setText(tr("Stop"));
    m_stop->setToolTip(tr("Stop working out these figures, or go on"));
    m_stop->setFocusPolicy(Qt::TabFocus);
    (new QVBoxLayout(this))->addWidget(controlRow({m_text, m_stop}));
    layout()->setContentsMargins({});
    connect(m_stop, &QToolButton::clicked, this, [this] {
        if (m_alternatives)
            m_alternatives->setStopped(!m_alternatives->isStopped());
    });
}

void SurveyStatus::showState(Alternatives& alternatives, int pending, const QString& hint) {
    m_alternatives = &alternatives;
    const bool stopped = alternatives.isStopped();
    m_text->setTonedText(
        pending == 0
            ? hint
            : (stopped ? tr("Stopped. Solves left: %1") : tr("Working… Solves left: %1")).arg(pending),
        TextTone::Muted);
    m_stop->setText(stopped ? tr("Go on") : tr("Stop"));
    m_stop->setVisible(pending > 0);
}

} // namespace sokoscope
