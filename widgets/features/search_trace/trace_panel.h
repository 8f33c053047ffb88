#pragma once

#include "document/trace/trace_model.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QSplitter;
class QTabWidget;

namespace sokoscope {

class EmptyState;
class TextTable;
class TraceChart;

/// Shows a search trace of any game. What the user picks is announced by the model.
class TracePanel : public QWidget {
    Q_OBJECT

public:
    explicit TracePanel(QWidget* parent = nullptr);

    /// May be null.
    void setModel(TraceModel* model);

    /// Beside the tabs, such as the switch of a heat map.
    void setCornerWidget(QWidget* widget);

    EmptyState& emptyState() { return *m_empty; }

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeStatesPage();
    void forgetChoices();
    void refresh();
    void listStates();
    void chooseImprovement(int index);

    QPointer<TraceModel> m_model;
    SearchTrace m_shown; ///< What the rows refer to.
    std::vector<int> m_listedSamples;
    QStringList m_filterNames;
    TraceChart* m_chart;
    QTabWidget* m_tabs;
    TextTable* m_phases;
    TextTable* m_plans;
    TextTable* m_prunes;
    TextTable* m_states;
    QComboBox* m_stateFilter;
    QSplitter* m_splitter = nullptr;
    EmptyState* m_empty = nullptr;
};

} // namespace sokoscope
