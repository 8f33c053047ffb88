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
    markLoaded();
}

void LabellingView::markLoaded() {
    if (const std::optional<int> trial = m_survey->loadedTrial())
        selectionModel()->select(m_sorted.mapFromSource(m_table.index(*trial, 0)),
                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    else
        clearSelection();
}

void LabellingView::loadFirstWith(std::optional<int> turns) {
    for (int row = 0; row < m_sorted.rowCount(); ++row) {
        const Result& result = m_survey->trials()[m_sorted.mapToSource(m_sorted.index(row, 0)).row()].result;
        if (result.plan ? result.cost().turns == turns : !turns) {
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
