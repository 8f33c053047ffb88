#include "features/designer/verdict_bar.h"

#include "canvas/theme.h"
#include "common/icons.h"
#include "common/tone_mark.h"
#include "document/map_session.h"
#include "features/designer/fairness_survey.h"
#include "features/designer/live_verdict.h"
#include "text/cost_text.h"
#include "text/design/fairness_text.h"
#include "text/design/problem_text.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace sokoscope {

namespace {

QToolButton* addVerdictButton(QBoxLayout* layout, const QString& name, const QString& toolTip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setToolTip(toolTip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout->addWidget(button);
    return button;
}

std::pair<Tone, QString> headlineOf(const CheckReport& verdict) {
    const Board* board = verdict.trial ? &verdict.trial->request.board : nullptr;
    if (board && board->boxes.empty())
        return {Tone::Info, VerdictBar::tr("Draw a box and an exit, and the verdict appears here.")};
    if (board && verdict.trial->result.plan) {
        const RobotProfile& robot = verdict.trial->request.ranking.robot;
        const PathCost cost = verdict.trial->result.cost();
        const QString figure = robot.isMecanum() ? secondsText(cost.seconds(robot)) : turnsText(cost.turns);
        QStringList parts{VerdictBar::tr("Solvable"), verdict.trial->request.scan
                                                          ? VerdictBar::tr("%1 with recognition").arg(figure)
                                                          : figure};
        if (!robot.isMecanum())
            parts << VerdictBar::tr("about %1 s").arg(qRound(cost.seconds(robot)));
        if (verdict.bombsNeeded && !board->bombs.empty())
            parts << describe(*verdict.bombsNeeded);
        if (isStranded(*verdict.trial))
            parts << VerdictBar::tr("no way home");
        return {isStranded(*verdict.trial) ? Tone::Warning : Tone::Good, parts.join(QStringLiteral(" · "))};
    }
    if (verdict.problems.empty())
        return {Tone::Info, VerdictBar::tr("Checking…")};
    const Problem& worst = verdict.problems.front();
    const QString cause = describe(worst, verdict.grid);
    if (board && verdict.trial->result.status == Status::Unsolvable)
        return {Tone::Danger, VerdictBar::tr("Unsolvable. %1").arg(cause)};
    if (worst.severity == Severity::Error)
        return {Tone::Danger, cause};
    return {Tone::Warning, VerdictBar::tr("No plan was found, but none is ruled out.")};
}

} // namespace

VerdictBar::VerdictBar(MapSession& session, QWidget* parent)
    : QWidget(parent), m_verdict(session.part<LiveVerdict>()), m_survey(session.part<FairnessSurvey>()),
      m_textArea(new QWidget) {
    setObjectName("verdict");
    setAccessibleName(tr("Verdict"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(m_textArea, 1);
    m_problems = addVerdictButton(layout, "verdict.problems", tr("Show the map's problems"));
    m_fairness =
        addVerdictButton(layout, "verdict.fairness", tr("See whether every labelling can be solved"));
    connect(m_problems, &QToolButton::clicked, this, &VerdictBar::problemsRequested);
    connect(m_fairness, &QToolButton::clicked, this, &VerdictBar::fairnessRequested);
    connect(&m_verdict, &LiveVerdict::changed, this, &VerdictBar::showVerdict);
    connect(&m_survey, &FairnessSurvey::changed, this, &VerdictBar::showFairness);
    showVerdict();
    showFairness();
}

void VerdictBar::paintEvent(QPaintEvent*) {
    constexpr int mark = 16;
    const QRect area = m_textArea->geometry();
    const QRect textArea = area.adjusted(mark + 6, 0, 0, 0);
    QPainter painter(this);
    painter.setOpacity(m_verdict.isStale() ? 0.55 : 1);
    paintToneMark(painter, QRectF(area.left(), (height() - mark) / 2.0, mark, mark), m_tone);
    const QString whole = m_split.isEmpty() ? m_text : m_text + QStringLiteral(" · ") + m_split;
    const auto drawLine = [&](const QRect& box, const QString& text) {
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    };
    if (m_split.isEmpty() || fontMetrics().horizontalAdvance(whole) <= textArea.width())
        return drawLine(textArea, whole);

    // The split gets a smaller line of its own.
    constexpr double smaller = 0.88;
    const int upper = qRound(height() / (1 + smaller));
    drawLine({textArea.left(), 0, textArea.width(), upper}, m_text);
    QFont small = font();
    small.setPixelSize(qRound(smaller * fontInfo().pixelSize()));
    painter.setFont(small);
    painter.setPen(Theme::current().mutedText);
    drawLine({textArea.left(), upper, textArea.width(), height() - upper}, m_split);
}

void VerdictBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && layout()) {
        showProblemCount();
        showFairness();
    }
    QWidget::changeEvent(event);
}

void VerdictBar::showVerdict() {
    std::tie(m_tone, m_text) = headlineOf(m_verdict.verdict());
    const std::optional<Trial>& trial = m_verdict.verdict().trial;
    QStringList lines{m_text};
    m_split.clear();
    if (trial && trial->result.plan) {
        const RobotProfile& robot = trial->request.ranking.robot;
        const QString split = splitText(trial->result.cost().split(robot));
        m_split = robot.isMecanum() ? split : QString();
        lines << split << proofText(trial->request, trial->result);
    }
    m_textArea->setToolTip(plainToolTip(lines.join('\n')));
    setAccessibleDescription(m_text);
    showProblemCount();
    update();
}

void VerdictBar::showProblemCount() {
    const std::vector<Problem>& problems = m_verdict.verdict().problems;
    const int errors = countOf(Severity::Error, problems);
    const int count = errors + countOf(Severity::Warning, problems);
    // A board that is still empty is no cause for alarm.
    const std::optional<Trial>& trial = m_verdict.verdict().trial;
    m_problems->setVisible(count > 0 && !(trial && trial->request.board.boxes.empty()));
    m_problems->setText(count == 1 ? tr("1 problem") : tr("%1 problems").arg(count));
    m_problems->setIcon(toneMarkIcon(errors > 0 ? Tone::Danger : Tone::Warning));
}

void VerdictBar::showFairness() {
    const FairnessSummary summary(m_survey.trials());
    const auto show = [this](const QIcon& mark, const QString& text) {
        m_fairness->setIcon(mark);
        m_fairness->setText(text);
    };
    m_fairness->setVisible(m_survey.isPossible());
    if (summary.unsolvable + summary.stranded > 0)
        show(toneMarkIcon(Tone::Danger), tr("Not fair"));
    else if (!m_survey.isComplete())
        show(icon("scales"), tr("Fair?"));
    else if (summary.unknown > 0)
        show(toneMarkIcon(Tone::Warning), tr("Fair?"));
    else
        show(toneMarkIcon(Tone::Good),
             summary.solved() < m_survey.labellings() ? tr("Fair in a sample") : tr("Fair"));
}

} // namespace sokoscope
