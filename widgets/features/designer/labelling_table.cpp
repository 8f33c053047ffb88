#include "features/designer/labelling_table.h"

#include "common/text_table_model.h"
#include "text/cost_text.h"
#include "text/design/fairness_text.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

TableCell outcomeCell(const Trial& trial) {
    const Result& result = trial.result;
    TableCell cell{outcomeOf(trial), TextTone::Warning};
    if (result.status == Status::Unsolvable)
        cell.tone = TextTone::Danger;
    else if (result.plan && !isStranded(trial))
        cell.tone = TextTone::Good;
    cell.toolTip = reasonText(trial.request, result);
    return cell;
}

TableCell labellingCell(const Trial& trial, int column) {
    if (column == LabellingTable::Exits)
        return {.text = labelsOf(trial.request.board, TargetKind::Exit).join(' '),
                .toolTip = LabellingTable::tr("Click to give the map these labels.")};
    if (column == LabellingTable::Outcome)
        return outcomeCell(trial);
    if (!trial.result.plan)
        return TableCell::noNumber();
    const PathCost cost = trial.result.cost();
    if (column == LabellingTable::Seconds) {
        const RobotProfile& robot = trial.request.ranking.robot;
        TableCell time = TableCell::ofNumber(cost.seconds(robot), robot.isMecanum() ? 1 : 0);
        time.toolTip = splitText(cost.split(robot));
        return time;
    }
    return TableCell::ofNumber(column == LabellingTable::Turns ? cost.turns : cost.steps);
}

} // namespace

void LabellingTable::setSurvey(FairnessSurvey* survey) {
    if (m_survey)
        m_survey->disconnect(this);
    dropRows();
    m_survey = survey;
    if (!survey)
        return;
    connect(survey, &FairnessSurvey::cleared, this, &LabellingTable::dropRows);
    connect(survey, &FairnessSurvey::changed, this, &LabellingTable::takeNewRows);
    takeNewRows();
}

int LabellingTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int LabellingTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LabellingTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || !m_survey || index.row() >= std::ssize(m_survey->trials()))
        return {};
    return TextTableModel::dataOf(labellingCell(m_survey->trials()[index.row()], index.column()), role);
}

QVariant LabellingTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section == Exits)
        return tr("The labels of the exits, in reading order");
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section >= Turns ? Qt::AlignRight : Qt::AlignLeft));
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Exits"), tr("Outcome"), tr("Turns"), tr("Steps"), tr("Seconds")}.value(section);
}

void LabellingTable::dropRows() {
    beginResetModel();
    m_rows = 0;
    endResetModel();
}

void LabellingTable::takeNewRows() {
    const int rows = static_cast<int>(m_survey->trials().size());
    if (rows <= m_rows)
        return;
    beginInsertRows({}, m_rows, rows - 1);
    m_rows = rows;
    endInsertRows();
}

} // namespace sokoscope
