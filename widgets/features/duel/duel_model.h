#pragma once

#include "common/text_table_model.h"
#include "document/job_runner.h"
#include "tasks/duel/duel_text.h"
#include "tasks/duel/finding_files.h"

namespace sokoscope {

/// A duel that runs on worker threads, and its findings so far, sorted by kind.
class DuelModel : public QObject {
    Q_OBJECT

public:
    struct Entry {
        int trialIndex = 0;
        QString source;
        DuelFinding finding;
    };

    using QObject::QObject;

    /// Plays on the maps of `folder`, if one is given. Nothing else ever runs the command.
    void start(const DuelOptions& options, const QString& folder);

    JobRunner& job() { return m_job; }

    const QList<Entry>& entries() const { return m_entries; }

    /// Kind, source, size and message.
    QList<TableRow> rows() const;

    const DuelTotals& totals() const { return m_totals; }

    int expectedCount() const { return m_expected; }

    /// Why the duel could not be played, or else why the last map was skipped.
    const QString& trouble() const { return m_trouble; }

    [[nodiscard]] std::optional<Failure> saveFindings(const QString& folder) const;

signals:
    void summaryChanged();
    void findingAdded(int row);

private:
    void add(const DuelTrial& trial);

    QList<Entry> m_entries;
    DuelTotals m_totals;
    int m_expected = 0;
    QString m_trouble;
    JobRunner m_job;
};

} // namespace sokoscope
