#pragma once

#include "features/designer/fairness_survey.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace sokoscope {

/// A row for each labelling that a survey has tried.
class LabellingTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Exits, Outcome, Turns, Steps, Seconds, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setSurvey(FairnessSurvey* survey);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void dropRows();
    void takeNewRows();

    QPointer<FairnessSurvey> m_survey;
    int m_rows = 0;
};

} // namespace sokoscope
