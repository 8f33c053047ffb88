#pragma once

#include "canvas/overlay_drawing.h"
#include "features/pictures/map_picture.h"

#include <QImage>

namespace sokoscope {

/// The straightened picture in the floor's place. The map's walls are drawn small, so that the picture shows
/// round them as it does round the pieces.
class PictureOverlay : public Overlay {
public:
    explicit PictureOverlay(MapSession& session);

    void paint(QPainter& painter, const Theme& theme) const override;

    std::vector<LegendEntry> legend(const Theme& /*theme*/) const override { return {}; }

private:
    void straighten();

    const MapSession& m_session;
    const MapPicture& m_picture;
    QImage m_straight;
    pictures::Corners m_straightCorners;
};

class DoubtOverlay : public Overlay {
public:
    explicit DoubtOverlay(MapSession& session);

    void paint(QPainter& painter, const Theme& theme) const override;

    /// The pane beside the board explains the marks, and the legend's card would cover cells.
    std::vector<LegendEntry> legend(const Theme& /*theme*/) const override { return {}; }

private:
    const MapSession& m_session;
    const MapPicture& m_picture;
};

/// It stands out from every paint of the organisers' window, so it is the same in each theme.
inline constexpr QColor doubtColour(255, 140, 0);

} // namespace sokoscope
