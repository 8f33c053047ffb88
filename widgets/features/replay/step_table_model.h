#pragma once

#include "common/text_table_model.h"
#include "document/played_path.h"

namespace sokoscope {

/// One row for each position of a drive, the start and an illegal step included. Cells are made on demand.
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

    /// `drive` may be null.
    void setDrive(const Drive* drive, const RobotProfile& robot);

    /// The step at which the map was lost, and why.
    void setDoom(std::optional<int> step, const QString& explanation);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    TableCell cellOf(const Frames& frames, int step, Column column) const;
    TableCell eventCell(const Frames& frames, int step) const;

    std::optional<Drive> m_drive;
    RobotProfile m_robot;
    std::optional<int> m_doomStep;
    QString m_doomExplanation;
};

} // namespace sokoscope
