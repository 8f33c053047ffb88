#include "features/search_trace/trace_panel.h"

#include "common/empty_state.h"
#include "common/text_table.h"
#include "features/search_trace/trace_chart.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <numeric>

namespace sokoscope {

namespace {

/// The filter's entries: these two, then one for each rule.
constexpr int allStatesFilter = 0;
constexpr int expandedFilter = 1;
constexpr int firstRuleFilter = 2;

QList<TableRow> tracePhaseRows(const SearchTrace& trace) {
    QList<TableRow> rows;
    for (const TracePhase& phase : trace.phases) {
        const TraceTerm term = trace.terms.phases.value(phase.kind);
        TableRow row{{.text = term.name, .toolTip = term.explanation, .series = phase.kind},
                     TableCell::ofNumber(phase.endMs - phase.beginMs, 1)};
        for (const quint64 count : phase.counters)
            row << TableCell::ofNumber(static_cast<double>(count));
        rows << row;
    }
    return rows;
}

QList<TableRow> tracePruneRows(const SearchTrace& trace) {
    const double total = std::accumulate(trace.pruned.begin(), trace.pruned.end(), 0.0);
    QList<TableRow> rows;
    for (std::size_t rule = 0; rule < trace.pruned.size(); ++rule) {
        const TraceTerm& term = trace.terms.pruneRules[static_cast<qsizetype>(rule)];
        const auto count = static_cast<double>(trace.pruned[rule]);
        rows.append({{.text = term.name, .toolTip = term.explanation},
                     TableCell::ofNumber(count),
                     TableCell::ofNumber(total > 0 ? 100 * count / total : 0, 1)});
    }
    return rows;
}

} // namespace

TracePanel::TracePanel(QWidget* parent)
    : QWidget(parent), m_chart(new TraceChart), m_tabs(new QTabWidget),
      m_phases(new TextTable(tr("Phases of the search"), {}, -1)),
      m_plans(new TextTable(tr("Plans found"), {tr("At ms"), tr("Plan")}, 1)),
      m_prunes(new TextTable(tr("Prunes by rule"), {tr("Rule"), tr("Dropped"), tr("%")}, 0)),
      m_states(new TextTable(tr("Sampled states"), {tr("At ms"), tr("What became of it")}, 1)),
      m_stateFilter(new QComboBox) {
    m_phases->setObjectName("tracePhases");
    m_plans->setObjectName("tracePlans");
    m_prunes->setObjectName("tracePrunes");
    m_states->setObjectName("traceStates");
    m_phases->horizontalHeader()->setStretchLastSection(true);
    m_prunes->makeSortable();
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_phases, tr("Phases"));
    m_tabs->addTab(m_plans, tr("Plans"));
    m_tabs->addTab(m_prunes, tr("Prunes"));
    m_tabs->addTab(makeStatesPage(), tr("States"));

    m_splitter = new QSplitter(Qt::Vertical);
    m_splitter->addWidget(m_chart);
    m_splitter->addWidget(m_tabs);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({1000, 1200});
    m_empty = new EmptyState(
        m_splitter, "chart",
        tr("Solve, and see here how the search goes: its phases, its plans and what it drops."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);

    connect(m_chart, &TraceChart::improvementClicked, this, &TracePanel::chooseImprovement);
    connect(m_chart, &TraceChart::phaseClicked, this, [this](int index) {
        m_tabs->setCurrentWidget(m_phases);
        m_phases->showRow(index);
    });
    connect(m_plans, &TextTable::rowChosen, this, &TracePanel::chooseImprovement);
    connect(m_prunes, &TextTable::rowChosen, this, [this](int rule) {
        m_stateFilter->setCurrentIndex(firstRuleFilter + rule);
        m_tabs->setCurrentWidget(m_states->parentWidget());
    });
    connect(m_states, &TextTable::rowChosen, this, [this](int row) {
        emit m_model->sampleChosen(TraceSample(m_shown.samples[m_listedSamples[row]]));
    });
    connect(m_stateFilter, &QComboBox::currentIndexChanged, this, &TracePanel::listStates);
}

QWidget* TracePanel::makeStatesPage() {
    m_stateFilter->setAccessibleName(tr("Which states to list"));
    m_states->horizontalHeader()->hide();
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_stateFilter);
    layout->addWidget(m_states);
    return page;
}

void TracePanel::setModel(TraceModel* model) {
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    if (model) {
        connect(model, &TraceModel::changed, this, &TracePanel::refresh);
        connect(model, &TraceModel::replaced, this, &TracePanel::forgetChoices);
    }
    forgetChoices();
    refresh();
}

void TracePanel::forgetChoices() {
    for (TextTable* table : {m_phases, m_plans, m_prunes, m_states})
        table->showRow(std::nullopt);
}

void TracePanel::setCornerWidget(QWidget* widget) {
    m_tabs->setCornerWidget(widget);
}

void TracePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

// A low panel has no room for both the chart and a table, so the chart becomes one of the tabs.
void TracePanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool isLow = height() < 28 * fontMetrics().height();
    if (isLow == (m_tabs->indexOf(m_chart) >= 0))
        return;
    if (isLow) {
        m_tabs->setCurrentIndex(m_tabs->insertTab(0, m_chart, tr("Chart")));
    } else {
        m_tabs->removeTab(0);
        m_splitter->insertWidget(0, m_chart);
        m_chart->show();
        m_splitter->setSizes({1000, 1200});
    }
}

void TracePanel::refresh() {
    if (!isVisible())
        return;
    const SearchTrace* trace = m_model ? m_model->trace() : nullptr;
    m_empty->setEmpty(!trace);
    m_shown = trace ? *trace : SearchTrace();
    m_chart->setTrace(m_shown);
    m_phases->contents().setHeaders(QStringList{tr("Phase"), tr("ms")} + m_shown.terms.counters);
    m_phases->setRows(tracePhaseRows(m_shown));
    m_prunes->setRows(tracePruneRows(m_shown));

    QList<TableRow> plans;
    for (const TraceImprovement& improvement : m_shown.improvements)
        plans.append({TableCell::ofNumber(improvement.ms, 1), {improvement.summary}});
    m_plans->setRows(plans);
    if (const std::optional<int> chosen = m_plans->chosenRow())
        m_chart->setChosenImprovement(*chosen);

    QStringList filters{tr("All sampled states"), tr("Expanded")};
    for (const TraceTerm& rule : m_shown.terms.pruneRules)
        filters << tr("Dropped: %1").arg(rule.name);
    if (std::exchange(m_filterNames, filters) != filters) {
        const QSignalBlocker quiet(m_stateFilter);
        m_stateFilter->clear();
        m_stateFilter->addItems(filters);
    }
    listStates();
}

void TracePanel::listStates() {
    const int filter = m_stateFilter->currentIndex();
    QList<TableRow> rows;
    m_listedSamples.clear();
    for (int index = 0; index < std::ssize(m_shown.samples); ++index) {
        const TraceSample& sample = m_shown.samples[index];
        const int entry = sample.pruneRule ? firstRuleFilter + *sample.pruneRule : expandedFilter;
        if (filter != allStatesFilter && filter != entry)
            continue;
        m_listedSamples.push_back(index);
        rows.append({{tr("%1 ms").arg(sample.ms, 0, 'f', 1), TextTone::Muted, sample.ms},
                     {.text = m_stateFilter->itemText(entry),
                      .toolTip = m_shown.terms.pruneRules.value(sample.pruneRule.value_or(-1)).explanation}});
    }
    m_states->setRows(rows);
}

void TracePanel::chooseImprovement(int index) {
    m_plans->showRow(index);
    m_chart->setChosenImprovement(index);
    // A copy, since a receiver may refresh the panel.
    emit m_model->improvementChosen(TraceImprovement(m_shown.improvements[index]));
}

} // namespace sokoscope
