#include "features/batch/batch_model.h"

#include "formats/json/json_text.h"
#include "formats/maps/map_writer.h"
#include "tasks/batch/batch_files.h"
#include "tasks/batch/batch_text.h"

namespace sokoscope {

void BatchModel::start(const QStringList& paths, const SolveOptions& options) {
    beginResetModel();
    m_options = options;
    m_entries.clear();
    m_totals = {};
    m_places.clear();
    m_worse = 0;
    endResetModel();
    m_job.start(
        [this, paths, options](const Job& job) {
            const MapCollection maps(paths, {}, &job.stopFlag());
            job.post([this, places = maps.places()] {
                m_places = places;
                if (m_saved)
                    m_saved->matchWith(places);
                emit summaryChanged();
            });
            runBatch(maps, {{}, options, &job.stopFlag()}, [&](const BatchRow& row) {
                const Entry entry{row.figures, row.figures.status ? documentText(row.map) : QString(),
                                  compactJson(toJson(row))};
                job.post([this, entry] { append(entry); });
            });
            return true;
        },
        [this](bool) { emit summaryChanged(); });
    emit summaryChanged();
}

void BatchModel::append(const Entry& entry) {
    beginInsertRows({}, rowCount(), rowCount());
    m_entries << entry;
    endInsertRows();
    m_totals.add(entry.figures);
    m_worse += changeOf(entry.figures).kind == BatchChange::Kind::Worse;
    emit summaryChanged();
}

void BatchModel::compareWith(const SavedRun& saved) {
    m_saved = saved;
    m_saved->matchWith(m_places);
    m_worse = int(std::count_if(m_entries.cbegin(), m_entries.cend(), [this](const Entry& entry) {
        return changeOf(entry.figures).kind == BatchChange::Kind::Worse;
    }));
    if (!m_entries.isEmpty())
        emit dataChanged(index(0, Change), index(rowCount() - 1, Change));
    emit summaryChanged();
}

BatchChange BatchModel::changeOf(const BatchFigures& figures) const {
    return m_saved ? m_saved->compare(figures, m_options.ranking.objective) : BatchChange{};
}

QString BatchModel::summary() const {
    if (m_entries.isEmpty())
        return {};
    QStringList parts{describe(m_totals)};
    if (m_saved)
        parts << tr("Worse than the saved run: %1").arg(m_worse);
    if (!m_job.isRunning() && rowCount() < expectedCount())
        parts << tr("Stopped after %1 of %2").arg(rowCount()).arg(expectedCount());
    return parts.join(" · ");
}

QString BatchModel::jsonText() const {
    QString text = batchJsonStart();
    for (int row = 0; row < rowCount(); ++row)
        text += batchJsonRow(m_entries[row].json, row);
    return text + batchJsonEnd(rowCount() < expectedCount());
}

QString BatchModel::csvText() const {
    QString text = batchCsvHeader();
    for (const Entry& entry : m_entries)
        text += batchCsvLine(entry.figures);
    return text;
}

int BatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_entries.size());
}

int BatchModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

TableCell BatchModel::cellOf(const BatchFigures& figures, int column) const {
    const auto figure = [&figures](double value, int decimals) {
        return figures.solved() ? TableCell::ofNumber(value, decimals) : TableCell::noNumber();
    };
    switch (column) {
    case Name: return {.text = figures.place.text(), .toolTip = figures.place.file};
    case Outcome:
        if (figures.optimal)
            return {.text = tr("Solved, proved best"),
                    .toolTip = tr("The proof is of the plan, not of a recognition route before it.")};
        return {statusName(figures), figures.solved() ? TextTone::Plain
                                     : figures.status ? TextTone::Warning
                                                      : TextTone::Danger};
    case Turns: return figure(figures.turns, 0);
    case Steps: return figure(figures.steps, 0);
    case Seconds: return figure(figures.robotSeconds, 1);
    case Milliseconds:
        return figures.status ? TableCell::ofNumber(figures.milliseconds, 1) : TableCell::noNumber();
    case Change: {
        const BatchChange change = changeOf(figures);
        constexpr std::array tones{TextTone::Muted, TextTone::Muted, TextTone::Good, TextTone::Danger};
        return {m_saved ? describe(change) : QString(), tones[static_cast<std::size_t>(change.kind)]};
    }
    default:
        // The row already names the file.
        return {.text = figures.remark.section('\n', 0, 0).section(": ", figures.status ? 0 : 1),
                .tone = TextTone::Muted,
                .toolTip = figures.remark};
    }
}

QVariant BatchModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const BatchFigures& figures = m_entries[index.row()].figures;
    if (role == SortRole && index.column() == Change)
        return -static_cast<int>(changeOf(figures).kind);
    return TextTableModel::dataOf(cellOf(figures, index.column()), role);
}

QVariant BatchModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter |
                   (section >= Turns && section <= Milliseconds ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Map"),       tr("Status"),     tr("Turns"),  tr("Steps"),
                       tr("Drive (s)"), tr("Solve (ms)"), tr("Change"), tr("Remark")}
        .at(section);
}

} // namespace sokoscope
