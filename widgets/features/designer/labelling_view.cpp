#include "features/designer/labelling_view.h"

#include <QHeaderView>

namespace sokoscope {

LabellingView::LabellingView(QWidget* parent) : TonedTableView(tr("Labellings"), parent) {
    setObjectName("fairness.table");
    m_sorted.setSourceModel(&m_table);
    m_sorted.setSortRole(SortRole);
    setModel(&m_sorted);
    setSortingEnabled(true);
    // The worst first: those are what a designer must look at.
    sortByColumn(LabellingTable::Turns, Qt::DescendingOrder);
    horizontalHeader()->setResizeContentsPrecision(8);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(LabellingTable::Outcome, QHeaderView::Stretch);
    connect(this, &TonedTableView::viewRowChosen, this, &LabellingView::load);
}

void LabellingView::setSurvey(FairnessSurvey* survey) {
    if (m_survey)
        m_survey->disconnect(this);
    m_survey = survey;
    m_table.setSurvey(survey);
    if (!survey)
        return;
    connect(survey, &FairnessSurvey::changed, this, &LabellingView::markLoaded);
    connect(survey, &FairnessSurvey::cleared, this, &LabellingView::fitColumnsToRobot);
    fitColumnsToRobot();
    markLoaded();
}

void LabellingView::fitColumnsToRobot() {
    const bool inSeconds = m_survey->robot().isMecanum();
    if (inSeconds == isColumnHidden(LabellingTable::Turns))
        return;
    setColumnHidden(LabellingTable::Turns, inSeconds);
    setColumnHidden(LabellingTable::Steps, inSeconds);
    sortByColumn(inSeconds ? LabellingTable::Seconds : LabellingTable::Turns, Qt::DescendingOrder);
}

void LabellingView::markLoaded() {
    if (const std::optional<int> trial = m_survey->loadedTrial())
        selectionModel()->select(m_sorted.mapFromSource(m_table.index(*trial, 0)),
                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    else
        clearSelection();
}

void LabellingView::loadFirstWith(std::optional<int> figure) {
    for (int row = 0; row < m_sorted.rowCount(); ++row) {
        const Trial& trial = m_survey->trials()[m_sorted.mapToSource(m_sorted.index(row, 0)).row()];
        const int own = m_survey->robot().isMecanum() ? qRound(secondsOf(trial)) : trial.result.cost().turns;
        if (trial.result.plan ? own == figure : !figure) {
            showViewRow(row);
            return load(row);
        }
    }
}

void LabellingView::load(int viewRow) {
    if (const QModelIndex index = m_sorted.mapToSource(m_sorted.index(viewRow, 0));
        m_survey && index.isValid())
        m_survey->load(index.row());
}

} // namespace sokoscope
