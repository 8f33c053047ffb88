#pragma once

#include "common/text_table_model.h"
#include "features/diagnosis/step_places.h"

namespace sokoscope {

class MapSession;

/// The lines of a tab's pasted text, each with the steps that it gives. Rows are made on demand.
class LogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { LineColumn, StepsColumn, TextColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void follow(MapSession& session);

    /// Lines count from 1.
    std::optional<StepRange> stepsOf(int line) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString m_text;
    QList<QStringView> m_lines;
    QMap<int, StepRange> m_steps;
    QMap<int, TextTone> m_tones; ///< Of the lines where something went wrong.
};

} // namespace sokoscope
