#include "features/diagnosis/log_model.h"

#include "common/fonts.h"
#include "document/pasted_path.h"

namespace sokoscope {

void LogModel::follow(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    if (pasted.text() != m_text) {
        beginResetModel();
        m_text = pasted.text();
        m_lines = m_text.isEmpty() ? QList<QStringView>() : QStringView(m_text).split('\n');
        endResetModel();
    }
    m_steps = pasted.reading() ? stepsOfLines(*pasted.reading()) : QMap<int, StepRange>();
    m_tones.clear();
    const auto mark = [this](const std::optional<TextPlace>& place, TextTone tone) {
        if (place)
            m_tones[place->line] = tone;
    };
    if (pasted.reading() && pasted.reading()->cut)
        mark(pasted.reading()->cut->place, TextTone::Danger);
    if (pasted.isShown()) {
        if (const std::optional<FirstLostStep>& firstLost = session.view().firstLostStep())
            mark(pasted.reading()->placeOfStep(firstLost->step), TextTone::Warning);
        mark(pasted.reading()->placeOfStep(session.view().playedPath()->frames().lastStep() + 1),
             TextTone::Danger);
    }
    if (!m_lines.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

std::optional<StepRange> LogModel::stepsOf(int line) const {
    return m_steps.contains(line) ? std::optional(m_steps[line]) : std::nullopt;
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int LogModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    constexpr int longestShown = 300;
    if (role == Qt::FontRole && index.column() == TextColumn)
        return fixedFont();
    const int line = index.row() + 1;
    const std::optional<StepRange> steps = stepsOf(line);
    TableCell cell{.tone = m_tones.value(line, steps ? TextTone::Plain : TextTone::Muted)};
    if (index.column() == LineColumn)
        cell = TableCell::ofNumber(line, 0, TextTone::Muted);
    else if (index.column() == TextColumn)
        cell.text = m_lines.value(index.row()).left(longestShown).toString();
    else if (steps)
        cell.text = steps->first == steps->last ? QString::number(steps->last)
                                                : QString("%1–%2").arg(steps->first).arg(steps->last);
    return TextTableModel::dataOf(cell, role);
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole)
        return data(index(0, section), role);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Line"), tr("Steps"), tr("Text")}.value(section);
}

} // namespace sokoscope
