#pragma once

#include "common/text_table_model.h"
#include "document/job_runner.h"
#include "tasks/duel/duel_text.h"
#include "tasks/duel/finding_files.h"

namespace sokoscope {

/// A duel that runs on worker threads, and its findings so far, in groups of one likely cause.
class DuelModel : public QObject {
    Q_OBJECT

public:
    struct Entry {
        int trialIndex = 0;
        QString source;
        DuelFinding finding;
        bool fixed = false; ///< A recheck has passed it.
    };

    struct Row {
        int entry = 0;
        TableRow cells;
    };

    using QObject::QObject;

    /// Plays on the maps of `folder`, if one is given. Nothing runs the command unasked.
    void start(const DuelOptions& options, const QString& folder);

    /// Runs that solver on the findings' maps again, under the duel's own rules.
    void recheck(const DuelOptions& now);

    JobRunner& job() { return m_job; }

    /// Of the last duel.
    const DuelOptions& options() const { return m_options; }

    /// By kind and cause, with the fixed ones last.
    const QList<Entry>& entries() const { return m_entries; }

    /// The first finding of each group, and all of the group that has the trial `unfolded`.
    QList<Row> rows(std::optional<int> unfolded) const;

    /// Those that are not fixed.
    int openCount() const;

    bool hasUnsavedFindings() const { return openCount() > 0 && !m_saved; }

    /// Of the last duel or recheck.
    const DuelTotals& totals() const { return m_totals; }

    int expectedCount() const { return m_expected; }

    bool isRecheck() const { return m_isRecheck; }

    /// Why the duel could not be played, or else why the last map was skipped.
    const QString& trouble() const { return m_trouble; }

    [[nodiscard]] std::optional<Failure> saveFindings(const QString& folder);

signals:
    void summaryChanged();
    void findingsChanged();

private:
    using Report = std::function<bool(const DuelTrial&)>;

    void play(std::function<std::optional<Failure>(const Job&, const Report&)> work);
    void add(const DuelTrial& trial);

    DuelOptions m_options;
    QList<Entry> m_entries;
    DuelTotals m_totals;
    int m_expected = 0;
    bool m_isRecheck = false;
    bool m_saved = false;
    QString m_trouble;
    JobRunner m_job;
};

} // namespace sokoscope
