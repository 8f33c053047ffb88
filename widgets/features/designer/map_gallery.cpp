#include "features/designer/map_gallery.h"

namespace sokoscope {

const MapCard& MapGallery::cardAt(const QModelIndex& index) {
    return *index.data(cardRole).value<const MapCard*>();
}

void MapGallery::clear() {
    beginResetModel();
    m_cards.clear();
    endResetModel();
}

void MapGallery::append(const MapCard& card) {
    beginInsertRows({}, rowCount(), rowCount());
    m_cards.push_back(card);
    endInsertRows();
}

void MapGallery::replace(int row, const MapCard& card) {
    m_cards[row] = card;
    emit dataChanged(index(row), index(row));
}

int MapGallery::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_cards.size());
}

QVariant MapGallery::data(const QModelIndex& index, int role) const {
    constexpr int longestRemark = 600;
    if (!index.isValid())
        return {};
    const MapCard& card = m_cards[index.row()];
    switch (role) {
    case Qt::DisplayRole: return card.title;
    case Qt::AccessibleDescriptionRole: return card.verdict;
    case Qt::ToolTipRole:
        return QString("<b>%1</b><br>%2<p>%3")
            .arg(card.title.toHtmlEscaped(), card.verdict.toHtmlEscaped(),
                 card.remark.left(longestRemark).toHtmlEscaped());
    case searchRole: return QStringList{card.title, card.verdict, card.remark}.join('\n');
    case cardRole: return QVariant::fromValue(&card);
    default: return {};
    }
}

} // namespace sokoscope
