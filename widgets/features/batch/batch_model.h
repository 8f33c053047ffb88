#pragma once

#include "common/text_table_model.h"
#include "document/job_runner.h"
#include "document/solve_options.h"
#include "tasks/batch/batch_compare.h"

namespace sokoscope {

/// A batch that runs on worker threads, as a table that grows by a row for each map.
class BatchModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Name,
        Outcome,
        Turns,
        Steps,
        Seconds,
        Milliseconds,
        Change,
        Remark,
        ColumnCount
    };

    struct Entry {
        BatchFigures figures;
        QString document; ///< The map as it was solved; empty for bad input.
        QString json;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Replaces the rows.
    void start(const QStringList& paths, const SolveOptions& options);

    JobRunner& job() { return m_job; }

    /// Those of the last run.
    const SolveOptions& options() const { return m_options; }

    const Entry& entry(int row) const { return m_entries[row]; }

    /// How many maps the run has; 0 until they are counted.
    int expectedCount() const { return int(m_places.size()); }

    /// It holds for later runs too.
    void compareWith(const SavedRun& saved);

    bool isComparing() const { return m_saved.has_value(); }

    int worseCount() const { return m_worse; }

    QString summary() const;
    QString jsonText() const;
    QString csvText() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void summaryChanged();

private:
    void append(const Entry& entry);
    BatchChange changeOf(const BatchFigures& figures) const;
    TableCell cellOf(const BatchFigures& figures, int column) const;

    SolveOptions m_options;
    QList<Entry> m_entries;
    BatchTotals m_totals;
    QList<MapPlace> m_places;
    int m_worse = 0;
    std::optional<SavedRun> m_saved;
    JobRunner m_job;
};

} // namespace sokoscope
