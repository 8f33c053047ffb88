#pragma once

#include "canvas/overlay.h"
#include "canvas/paint_layer.h"
#include "canvas/path_shape.h"
#include "document/map_session.h"

namespace sokoscope {

/// The id of the path's path among the overlays. It has a switch like them, but no Overlay object.
inline constexpr auto pathOverlayId = "path";

/// Keeps a scene's layers in step with a session: floor, path, pieces, overlays and marks.
class BoardLayers : public QObject {
    Q_OBJECT

public:
    BoardLayers(MapSession& session, QGraphicsScene& scene, QObject* parent = nullptr);

    QSize boardSize() const { return m_cells; }

    void addOverlay(const OverlayKind& kind, bool shown);
    void setOverlayShown(const QString& id, bool shown);

    /// Above all others, and left out of pictures.
    void addChrome(PaintLayer::Paint paint);

    std::vector<LegendEntry> legend() const;

    /// In board units.
    void paintPicture(QPainter& painter) const;

signals:
    /// Anything but the animation.
    void changed();

private:
    enum class Depth : std::uint8_t { Floor, Under, Path, Trail, Pieces, Over, Marks, Chrome };

    struct OverlayLayer {
        QString id;
        std::unique_ptr<Overlay> overlay;
        PaintLayer* layer = nullptr;
    };

    PaintLayer* addLayer(Depth depth, PaintLayer::Paint paint, PaintLayer::Keep keep = PaintLayer::Keep::No);
    void refresh();
    void refreshFloor();
    void paintShownPieces(QPainter& painter, const Theme& theme) const;
    void paintMarks(QPainter& painter, const Theme& theme) const;

    MapSession& m_session;
    QGraphicsScene& m_scene;
    QSize m_cells;
    Bitboard m_walls;
    std::optional<PathShape> m_path;
    bool m_pathShown = true;
    PaintLayer* m_floorLayer;
    PaintLayer* m_pathLayer;
    std::vector<OverlayLayer> m_overlays;
};

} // namespace sokoscope
