#include "features/replay/step_table_model.h"

#include "analysis/motion.h"
#include "text/cost_text.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

namespace sokoscope {

void StepTableModel::setPath(const PlayedPath* played, const RobotProfile& robot) {
    beginResetModel();
    m_played = played ? std::optional(*played) : std::nullopt;
    m_robot = robot;
    endResetModel();
}

void StepTableModel::setLostStep(std::optional<int> step, const QString& explanation) {
    m_lostStep = step;
    m_lostExplanation = explanation;
    if (m_played)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int StepTableModel::rowCount(const QModelIndex& parent) const {
    return m_played && !parent.isValid() ? m_played->length() + 1 : 0;
}

int StepTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

TableCell StepTableModel::eventCell(const Frames& frames, int step) const {
    const QString event = eventText(frames, step);
    const std::optional<PathFault>& fault = frames.outcome().fault;
    if (step > frames.lastStep() && fault)
        return {.text = nameOf(*fault), .toolTip = event};
    if (step == m_lostStep)
        return {.text = event.isEmpty() ? tr("Lost") : tr("Lost: %1").arg(event),
                .toolTip = m_lostExplanation};
    if (event.isEmpty() && step > 0 && m_robot.isMecanum()) {
        const std::optional<Leg> slant = frames.slantAt(step);
        return {slant                    ? tr("Slanted leg to %1").arg(cellText(slant->to))
                : frames.beginsLeg(step) ? tr("New leg")
                                         : QString(),
                TextTone::Muted};
    }
    if (event.isEmpty() && (step == 0 || frames.at(step).turned))
        return {step == 0 ? tr("Start") : tr("Turn", "a change of direction"), TextTone::Muted};
    return {event};
}

TableCell StepTableModel::cellOf(const Frames& frames, int step, Column column) const {
    const Frame& frame = frames.at(std::min(step, frames.lastStep()));
    switch (column) {
    case StepColumn: return TableCell::ofNumber(step);
    case MoveColumn: {
        if (step == 0)
            return {};
        const QChar letter = QChar::fromLatin1(frames.path()[step - 1]);
        const std::optional<Step> move = Step::of(frames.path()[step - 1]);
        return {move ? QString("%1 %2").arg(QString("↑→↓←")[indexOf(move->direction)]).arg(letter) : letter};
    }
    case CellColumn: return {cellText(frame.car)};
    case EventColumn: return eventCell(frames, step);
    case TurnsColumn: return TableCell::ofNumber(m_robot.isMecanum() ? frame.cost.legs : frame.cost.turns);
    default: break;
    }
    TableCell time =
        TableCell::ofNumber(step == 0 ? frame.cost.seconds(m_robot) : secondsAt(frames, m_robot, step), 1);
    // Within a leg, the cost has paid for the whole stop already.
    if (!m_robot.isMecanum() || step >= frames.lastStep() || frames.beginsLeg(step + 1))
        time.toolTip = splitText(frame.cost.split(m_robot));
    return time;
}

QVariant StepTableModel::data(const QModelIndex& index, int role) const {
    // A view asks for many roles of each cell, on every frame of a scrub.
    const bool answered = role == Qt::DisplayRole || role == Qt::ToolTipRole ||
                          role == Qt::TextAlignmentRole || role == ToneRole;
    if (!m_played || !index.isValid() || !answered)
        return {};
    const Frames& frames = m_played->frames();
    const auto column = static_cast<Column>(index.column());
    TableCell cell;
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole || (role == ToneRole && column == EventColumn))
        cell = cellOf(frames, index.row(), column);
    else if (column == StepColumn || column >= TurnsColumn)
        cell.number = 0;
    if (index.row() > frames.lastStep())
        cell.tone = TextTone::Danger;
    else if (index.row() == m_lostStep)
        cell.tone = TextTone::Warning;
    return TextTableModel::dataOf(cell, role);
}

QVariant StepTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole)
        return data(index(0, section), role);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{
        tr("Step"), tr("Move"), tr("Cell"), tr("Event"), m_robot.isMecanum() ? tr("Legs") : tr("Turns"),
        tr("Sec.")}
        .value(section);
}

} // namespace sokoscope
