#include "features/sets/set_footer.h"

#include "common/run_controls.h"
#include "tasks/sets/set_text.h"
#include "text/messages.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>

namespace sokoscope {

SetFooter::SetFooter(const SetDocument& document, SetSurveyor& surveyor, QMenu* robots)
    : m_document(document), m_surveyor(surveyor), m_total(new TonedLabel), m_basis(new TonedLabel),
      m_progress(named(new QProgressBar, "set.progress", tr("Progress"), tr("The labellings solved so far"))),
      m_stop(new QPushButton) {
    QFont bold = font();
    bold.setBold(true);
    m_total->setFont(bold);
    m_total->setObjectName("set.total");
    m_basis->setObjectName("set.basis");
    m_progress->setFormat("%v / %m");
    m_progress->setFixedSize(140, fontMetrics().height() + 2);
    m_stop->setObjectName("set.stop");
    m_stop->setToolTip(tr("Stop solving labellings, or go on with them"));
    auto* effort = named(enumCombo(3, surveyor.options().effort), "set.effort", tr("Effort"),
                         tr("More effort finds slightly faster plans, but takes much longer"));
    auto* robot = named(new QPushButton(tr("Robot")), "set.robot", tr("Robot"),
                        tr("Choose the robot whose seconds these are.") + '\n' + turningRobotNote());
    robot->setMenu(robots);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 10, 4);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_total, 0, 0);
    grid->addWidget(m_progress, 0, 1);
    grid->addWidget(m_stop, 0, 2);
    grid->addWidget(captionFor(effort), 0, 3);
    grid->addWidget(effort, 0, 4);
    grid->addWidget(robot, 0, 5);
    grid->addWidget(m_basis, 1, 0, 1, -1);

    connect(effort, &QComboBox::activated, this, [this](int index) { m_surveyor.setEffort(Effort(index)); });
    connect(m_stop, &QPushButton::clicked, this,
            [this] { m_surveyor.job().isRunning() ? m_surveyor.job().stop() : m_surveyor.resume(); });
    connect(&surveyor, &SetSurveyor::changed, this, &SetFooter::refresh);
    refresh();
}

void SetFooter::refresh() {
    int tried = 0;
    int planned = 0;
    for (const LevelSurvey& survey : m_surveyor.surveys()) {
        tried += survey.tried();
        planned += survey.planned();
    }
    m_total->setTonedText(totalText(m_surveyor.surveys()));
    m_basis->setTonedText(paragraph({timingText(m_surveyor.options()), orderNote(m_document.set())}),
                          TextTone::Muted);
    m_progress->setRange(0, planned);
    m_progress->setValue(tried);
    m_progress->setVisible(tried < planned);
    m_stop->setText(m_surveyor.job().isRunning() ? tr("Stop") : tr("Continue"));
    m_stop->setVisible(tried < planned);
}

} // namespace sokoscope
