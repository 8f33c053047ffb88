#pragma once

#include "common/text_table_model.h"
#include "document/played_path.h"

namespace sokoscope {

/// One row for each position of a path, the start and an illegal step included. Cells are made on demand.
class StepTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        StepColumn,
        MoveColumn,
        CellColumn,
        EventColumn,
        TurnsColumn,
        SecondsColumn,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// `played` may be null.
    void setPath(const PlayedPath* played, const RobotProfile& robot);

    /// The step at which the map was lost, and why.
    void setLostStep(std::optional<int> step, const QString& explanation);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    TableCell cellOf(const Frames& frames, int step, Column column) const;
    TableCell eventCell(const Frames& frames, int step) const;

    std::optional<PlayedPath> m_played;
    RobotProfile m_robot;
    std::optional<int> m_lostStep;
    QString m_lostExplanation;
};

} // namespace sokoscope
