#pragma once

#include "common/text_table.h"
#include "features/designer/labelling_table.h"

#include <QSortFilterProxyModel>

namespace sokoscope {

/// The sortable table of a survey's labellings. Choosing one gives the map its labels.
class LabellingView : public TonedTableView {
    Q_OBJECT

public:
    explicit LabellingView(QWidget* parent = nullptr);

    void setSurvey(FairnessSurvey* survey);

    /// Selects and loads the first labelling with so many turns, or with no plan.
    void loadFirstWith(std::optional<int> figure);

private:
    void fitColumnsToRobot();
    void markLoaded();
    void load(int viewRow);

    QPointer<FairnessSurvey> m_survey;
    LabellingTable m_table;
    QSortFilterProxyModel m_sorted;
};

} // namespace sokoscope
