#include "features/duel/duel_model.h"

namespace sokoscope {

namespace {

auto groupOf(const DuelModel::Entry& entry) {
    return std::tuple(entry.fixed, entry.finding.kind, entry.finding.cause);
}

} // namespace

void DuelModel::start(const DuelOptions& options, const QString& folder) {
    m_options = options;
    m_entries.clear();
    m_expected = 0;
    m_isRecheck = false;
    emit findingsChanged();
    play([this, options, folder](const Job& job, const Report& report) {
        DuelOptions running = options;
        running.runner.cancelled = &job.stopFlag();
        if (!folder.isEmpty())
            running.maps =
                std::make_shared<MapCollection>(QStringList{folder}, std::nullopt, &job.stopFlag());
        job.post([this, count = running.trialCount()] {
            m_expected = count;
            emit summaryChanged();
        });
        return runDuel(running, report);
    });
}

void DuelModel::recheck(const DuelOptions& now) {
    m_options.solver = now.solver;
    m_options.pathStyle = now.pathStyle;
    m_options.format = now.format;
    std::vector<DuelTrial> failed;
    for (const Entry& entry : std::as_const(m_entries))
        failed.push_back({.index = entry.trialIndex, .source = entry.source, .finding = entry.finding});
    m_expected = static_cast<int>(failed.size());
    m_isRecheck = true;
    play([options = m_options, failed](const Job& job, const Report& report) {
        DuelOptions running = options;
        running.runner.cancelled = &job.stopFlag();
        return recheckDuel(running, failed, report);
    });
}

void DuelModel::play(std::function<std::optional<Failure>(const Job&, const Report&)> work) {
    m_totals = {};
    m_trouble.clear();
    m_job.start(
        [this, work = std::move(work)](const Job& job) {
            return work(job, [&](const DuelTrial& trial) {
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
    const auto known = std::ranges::find(m_entries, trial.index, &Entry::trialIndex);
    if (trial.outcome == DuelTrial::Outcome::Skipped) {
        m_trouble = trial.remark.section('\n', 0, 0);
    } else if (trial.finding || known != m_entries.end()) {
        Entry entry = trial.finding ? Entry{trial.index, trial.source, *trial.finding} : *known;
        entry.fixed = !trial.finding;
        m_saved &= entry.fixed || known != m_entries.end();
        if (known != m_entries.end())
            m_entries.erase(known);
        m_entries.insert(std::ranges::upper_bound(m_entries, groupOf(entry), {}, groupOf) - m_entries.begin(),
                         entry);
        emit findingsChanged();
    }
    emit summaryChanged();
}

QList<DuelModel::Row> DuelModel::rows(std::optional<int> unfolded) const {
    QList<Row> rows;
    for (auto first = m_entries.begin(); first != m_entries.end();) {
        const auto end = std::ranges::upper_bound(first, m_entries.end(), groupOf(*first), {}, groupOf);
        const bool isOpen = std::ranges::find(first, end, unfolded, &Entry::trialIndex) != end;
        for (auto entry = first; entry != (isOpen ? end : first + 1); ++entry) {
            const DuelFinding& finding = entry->finding;
            TableCell kind{nameOf(finding.kind),
                           finding.kind == FindingKind::Worse ? TextTone::Warning : TextTone::Danger};
            if (entry->fixed)
                kind = {tr("Fixed: %1").arg(kind.text), TextTone::Good};
            if (end - first > 1)
                kind.text = QString("%1 %2 ×%3").arg(isOpen ? "▾" : "▸", kind.text).arg(end - first);
            rows.append({static_cast<int>(entry - m_entries.begin()),
                         {entry == first ? kind : TableCell(),
                          {.text = entry->source,
                           .tone = TextTone::Muted,
                           .toolTip = tr("Shrunk to %1").arg(sizeText(finding))},
                          {finding.message, entry->fixed ? TextTone::Muted : TextTone::Plain}}});
        }
        first = end;
    }
    return rows;
}

int DuelModel::openCount() const {
    return static_cast<int>(std::ranges::count(m_entries, false, &Entry::fixed));
}

std::optional<Failure> DuelModel::saveFindings(const QString& folder) {
    for (const Entry& entry : std::as_const(m_entries))
        if (const Expected<FindingFiles> files =
                entry.fixed ? FindingFiles{} : saveFinding(folder, entry.trialIndex, entry.finding);
            !files)
            return files.failure();
    m_saved = true;
    return std::nullopt;
}

} // namespace sokoscope
