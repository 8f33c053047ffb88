#include "features/designer/fairness_panel.h"

#include "common/empty_state.h"
#include "common/time_split_bar.h"
#include "features/designer/cost_histogram.h"
#include "features/designer/finding_view.h"
#include "features/designer/labelling_view.h"
#include "shell/documents.h"
#include "text/design/fairness_text.h"

#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

QStringList surveyLines(const FairnessSurvey& survey, const FairnessSummary& summary) {
    QStringList lines{describe(summary, survey.labellings()),
                      describeSpread(summary, survey.scans(), survey.robot())};
    if (survey.trials().front().request.budget.effort == Effort::Quick)
        lines << (survey.robot().isMecanum()
                      ? FairnessPanel::tr("The times are rough, from a quick search.")
                      : FairnessPanel::tr("The turns are rough, from a quick search."));
    if (survey.isComplete() && !survey.loadedTrial())
        lines << FairnessPanel::tr("Click a row to give the map its labels.");
    return lines;
}

} // namespace

FairnessPanel::FairnessPanel(Documents& documents, QWidget* parent)
    : QWidget(parent), m_summary(new QLabel), m_run(new QPushButton), m_progress(new QProgressBar),
      m_histogram(new CostHistogram), m_time(new TimeSplitBar), m_scans(new QCheckBox(tr("Recognition"))),
      m_pages(new QTabWidget), m_labellings(new LabellingView),
      m_bombs(new FindingView("fairness.bombs", tr("Roles of the bombs"))),
      m_edits(new FindingView("fairness.edits", tr("Suggested edits"))),
      m_bombsPage(
          new EmptyState(m_bombs, {}, tr("Each bomb is judged here: needed, only helpful, or useless."))),
      m_editsPage(new EmptyState(m_edits, {}, {})),
      m_empty(new EmptyState(buildPage(), "scales",
                             tr("Labels are dealt at random on the day. Once the map has boxes and as many "
                                "exits, this shows whether it works for every deal."))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    connect(m_run, &QPushButton::clicked, this,
            [this] { m_survey->isRunning() ? m_survey->cancel() : m_survey->start(); });
    connect(m_scans, &QCheckBox::clicked, this, [this](bool scans) { m_survey->setScans(scans); });
    connect(m_histogram, &CostHistogram::barClicked, this, [this](std::optional<int> figure) {
        m_pages->setCurrentWidget(m_labellings);
        m_labellings->loadFirstWith(figure);
    });
    documents.followMap(this, [this](MapSession* session, QObject* scope) { bind(session, scope); });
}

void FairnessPanel::ensureSurvey() {
    if (m_survey && !m_survey->isRunning() && !m_survey->isFinished())
        m_survey->start();
}

void FairnessPanel::setWatched(bool watched) {
    m_watched = watched;
    if (m_survey)
        m_survey->setWatched(watched);
}

QWidget* FairnessPanel::buildPage() {
    m_summary->setObjectName("fairness.summary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_run->setObjectName("fairness.run");
    m_run->setToolTip(tr("Start or stop solving the map under each labelling"));
    m_progress->setAccessibleName(tr("Labellings tried"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_scans->setObjectName("fairness.scans");
    m_scans->setToolTip(
        tr("Drive the recognition route first, as on the day. Otherwise the labels count as known."));
    m_pages->setObjectName("fairness.pages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_labellings, tr("Labellings"));
    m_pages->addTab(m_bombsPage, tr("Bombs"));
    m_pages->addTab(m_editsPage, tr("Edits"));
    m_pages->setCornerWidget(m_scans);
    m_pages->setMinimumHeight(5 * fontMetrics().height());

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 0);
    column->setSpacing(5);
    auto* top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(m_run, 0, Qt::AlignTop);
    column->addLayout(top);
    column->addWidget(m_progress);
    column->addWidget(m_histogram, 1);
    column->addWidget(m_time);
    column->addWidget(m_pages, 3);
    return page;
}

void FairnessPanel::bind(MapSession* session, QObject* scope) {
    if (m_survey)
        m_survey->setWatched(false);
    m_survey = session ? &session->part<FairnessSurvey>() : nullptr;
    m_labellings->setSurvey(m_survey);
    m_bombs->setSession(session);
    m_edits->setSession(session);
    if (m_survey) {
        m_survey->setWatched(m_watched);
        connect(m_survey, &FairnessSurvey::changed, scope, [this] { refresh(); });
    }
    refresh();
}

void FairnessPanel::refresh() {
    m_empty->setEmpty(!m_survey || !m_survey->isPossible());
    if (m_empty->isEmpty())
        return;
    m_run->setText(m_survey->isRunning() ? tr("Stop") : tr("Check"));
    m_scans->setChecked(m_survey->scans());
    m_progress->setVisible(m_survey->isRunning());
    m_progress->setRange(0, m_survey->isComplete() ? 0 : m_survey->plannedTrials());
    m_progress->setValue(static_cast<int>(m_survey->trials().size()));
    showSummary();
    showBombsAndEdits();
}

void FairnessPanel::showSummary() {
    const FairnessSummary summary(m_survey->trials());
    const RobotProfile& robot = m_survey->robot();
    m_histogram->setSummary(summary, robot);
    m_time->setVisible(robot.isMecanum() && summary.solved() > 0);
    m_time->setTime(summary.meanTime(robot), tr("Mean:"));
    if (!m_survey->trials().empty())
        m_summary->setText(surveyLines(*m_survey, summary).join('\n'));
    else if (m_survey->plannedTrials() < m_survey->labellings())
        m_summary->setText(tr("Labellings to try: a sample of %1, out of %L2.")
                               .arg(m_survey->plannedTrials())
                               .arg(m_survey->labellings()) +
                           '\n');
    else
        m_summary->setText(tr("Labellings to try: %1.").arg(m_survey->labellings()) + '\n');
}

void FairnessPanel::showBombsAndEdits() {
    const FairnessSummary summary(m_survey->trials());
    std::vector<MapFinding> bombs;
    for (const BombReport& report : m_survey->bombs()) {
        const Cell cell = m_survey->trials().front().request.board.bombs[static_cast<int>(bombs.size())].cell;
        bombs.push_back({describe(report, cell, summary.solved()),
                         {cell},
                         report.role == BombRole::Useless ? Severity::Warning : Severity::Note});
    }
    m_bombs->setFindings(bombs);
    m_bombsPage->setEmpty(bombs.empty());

    std::vector<MapFinding> edits;
    for (const Suggestion& suggestion : m_survey->suggestions())
        edits.push_back(MapFinding::of(suggestion));
    m_edits->setFindings(edits);
    m_editsPage->setEmpty(edits.empty());
    m_editsPage->setMessage(
        summary.unsolvable > 0 && m_survey->isFinished()
            ? tr("No single edit was found that makes every labelling solvable.")
            : tr("If a labelling cannot be solved, single edits that fix it are listed here."));
    m_pages->setTabText(m_pages->indexOf(m_editsPage),
                        edits.empty() ? tr("Edits") : tr("Edits (%1)").arg(edits.size()));
}

} // namespace sokoscope
