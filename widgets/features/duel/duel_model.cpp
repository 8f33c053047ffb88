#include "features/duel/duel_model.h"

namespace sokoscope {

void DuelModel::start(const DuelOptions& options, const QString& folder) {
    m_entries.clear();
    m_totals = {};
    m_expected = 0;
    m_trouble.clear();
    m_job.start(
        [this, options, folder](const Job& job) {
            DuelOptions running = options;
            running.runner.cancelled = &job.stopFlag();
            if (!folder.isEmpty())
                running.maps =
                    std::make_shared<MapCollection>(QStringList{folder}, std::nullopt, &job.stopFlag());
            job.post([this, count = running.trialCount()] {
                m_expected = count;
                emit summaryChanged();
            });
            return runDuel(running, [&](const DuelTrial& trial) {
                job.post([this, trial] { add(trial); });
                return true;
            });
        },
        [this](const std::optional<Failure>& failure) {
            if (failure)
                m_trouble = failure->message;
            emit summaryChanged();
        });
    emit summaryChanged();
}

void DuelModel::add(const DuelTrial& trial) {
    m_totals.add(trial);
    if (trial.outcome == DuelTrial::Outcome::Skipped)
        m_trouble = trial.remark.section('\n', 0, 0);
    if (trial.finding) {
        const auto row = int(std::count_if(
            m_entries.cbegin(), m_entries.cend(),
            [kind = trial.finding->kind](const Entry& entry) { return entry.finding.kind <= kind; }));
        m_entries.insert(row, {trial.index, trial.source, *trial.finding});
        emit findingAdded(row);
    }
    emit summaryChanged();
}

QList<TableRow> DuelModel::rows() const {
    QList<TableRow> rows;
    for (const auto& [index, source, finding] : m_entries)
        rows << TableRow{
            {nameOf(finding.kind), finding.kind == FindingKind::Worse ? TextTone::Warning : TextTone::Danger},
            {source, TextTone::Muted},
            {sizeText(finding)},
            {finding.message}};
    return rows;
}

std::optional<Failure> DuelModel::saveFindings(const QString& folder) const {
    for (const Entry& entry : m_entries)
        if (const Expected<FindingFiles> files = saveFinding(folder, entry.trialIndex, entry.finding); !files)
            return files.failure();
    return std::nullopt;
}

} // namespace sokoscope
