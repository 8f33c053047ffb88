#pragma once

#include "formats/maps/map_file.h"

#include <QAbstractListModel>

namespace sokoscope {

/// One map of the library or of the generator's gallery.
struct MapCard {
    enum class Grade : std::uint8_t { Pending, Good, Doubtful, Bad };

    MapFile map;
    QString title;
    QString verdict;
    Grade grade = Grade::Pending;
    QString remark; ///< For the tooltip.
    QString file;   ///< Empty if it is not from one.
    int mapIndex = 0;
};

class MapGallery : public QAbstractListModel {
    Q_OBJECT

public:
    /// The title, verdict and remark, for a filter.
    static constexpr int searchRole = Qt::UserRole;

    /// A `const MapCard*`, which proxies pass on.
    static constexpr int cardRole = Qt::UserRole + 1;

    using QAbstractListModel::QAbstractListModel;

    /// The index must be valid, and may be a proxy's.
    static const MapCard& cardAt(const QModelIndex& index);

    void clear();
    void append(const MapCard& card);
    void replace(int row, const MapCard& card);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<MapCard> m_cards;
};

} // namespace sokoscope
