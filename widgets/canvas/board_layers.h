#pragma once

#include "canvas/chapter_shape.h"
#include "canvas/overlay.h"
#include "canvas/paint_layer.h"
#include "document/map_session.h"

namespace sokoscope {

/// The ids of the current chapter and of the whole path among the overlays. They have switches like those,
/// but no Overlay objects.
inline constexpr auto pathOverlayId = "path";
inline constexpr auto wholePathOverlayId = "wholePath";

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
    enum class Depth : std::uint8_t { Floor, WholePath, Under, Path, Trail, Pieces, Over, Marks, Chrome };

    struct OverlayLayer {
        QString id;
        std::unique_ptr<Overlay> overlay;
        PaintLayer* layer = nullptr;
    };

    PaintLayer* addLayer(Depth depth, PaintLayer::Paint paint, PaintLayer::Keep keep = PaintLayer::Keep::No);
    void followChapter();
    void refresh();
    void refreshFloor();
    void paintShownPieces(QPainter& painter, const Theme& theme) const;
    void paintMarks(QPainter& painter, const Theme& theme) const;

    MapSession& m_session;
    QGraphicsScene& m_scene;
    QSize m_cells;
    Bitboard m_walls;
    std::optional<ChapterShape> m_chapter;
    bool m_pathShown = true;
    bool m_wholePathShown = false;
    PaintLayer* m_floorLayer;
    PaintLayer* m_wholePathLayer;
    PaintLayer* m_pathLayer;
    std::vector<OverlayLayer> m_overlays;
};

} // namespace sokoscope
