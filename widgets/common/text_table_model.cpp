#include "common/text_table_model.h"

#include <QLocale>
#include <QTextDocument>

#include <algorithm>
#include <limits>

namespace sokoscope {

TableCell TableCell::ofNumber(double number, int decimals, TextTone tone) {
    return {QLocale().toString(number, 'f', decimals), tone, number};
}

TableCell TableCell::noNumber() {
    return {"–", TextTone::Muted, std::numeric_limits<double>::infinity()};
}

void markLowest(const QList<TableCell*>& cells) {
    if (cells.isEmpty())
        return;
    const auto [lowest, highest] = std::ranges::minmax(cells, {}, &TableCell::number);
    for (TableCell* cell : cells)
        if (cell->number == lowest->number && cell->number != highest->number)
            cell->tone = TextTone::Good;
}

void TextTableModel::setHeaders(const QStringList& headers) {
    if (headers == m_headers)
        return;
    beginResetModel();
    m_headers = headers;
    endResetModel();
}

void TextTableModel::setRows(const QList<TableRow>& rows) {
    const int before = rowCount();
    const int after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    } else if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows += rows.mid(before);
        endInsertRows();
    }
    if (m_rows != rows && !m_headers.isEmpty()) {
        m_rows = rows;
        emit dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
    }
}

int TextTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TextTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
}

TableCell TextTableModel::cellAt(const QModelIndex& index) const {
    return m_rows.value(index.row()).value(index.column());
}

QVariant TextTableModel::dataOf(const TableCell& cell, int role) {
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return cell.text;
    case Qt::ToolTipRole:
        if (cell.toolTip.isEmpty() && (cell.number || cell.text.isEmpty()))
            return {};
        return Qt::convertFromPlainText(cell.toolTip.isEmpty() ? cell.text : cell.toolTip,
                                        Qt::WhiteSpaceNormal);
    case Qt::TextAlignmentRole: return int(Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::CheckStateRole:
        return cell.checked ? int(*cell.checked ? Qt::Checked : Qt::Unchecked) : QVariant();
    case ToneRole: return static_cast<int>(cell.tone);
    case SeriesRole: return cell.series ? *cell.series : QVariant();
    case SortRole: return cell.number ? QVariant(*cell.number) : cell.text;
    default: return {};
    }
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const {
    return index.isValid() ? dataOf(cellAt(index), role) : QVariant();
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole)
        return dataOf(m_rows.value(0).value(section), role);
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

Qt::ItemFlags TextTableModel::flags(const QModelIndex& index) const {
    const TableCell cell = cellAt(index);
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsUserCheckable, cell.checked.has_value())
        .setFlag(Qt::ItemIsEditable, cell.editable);
}

bool TextTableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const TableCell cell = cellAt(index);
    if (role == Qt::CheckStateRole && cell.checked)
        emit checkRequested(index.row(), value.toInt() == Qt::Checked);
    else if (role == Qt::EditRole && cell.editable && value.toString() != cell.text)
        emit editRequested(index.row(), value.toString());
    else
        return false;
    return true;
}

} // namespace sokoscope
