#pragma once

#include "canvas/theme.h"
#include "rules/geometry.h"

#include <functional>
#include <memory>
#include <vector>

class QPainter;

namespace sokoscope {

class MapSession;

struct LegendEntry {
    enum class Swatch : std::uint8_t { Region, Hatching, Line, DashedLine, Dot };

    Swatch swatch = Swatch::Region;
    QColor colour;
    QString text;

    bool operator==(const LegendEntry&) const = default;
};

/// One layer of one tab's canvas. It is repainted after every change of the map or the view state, and on
/// every frame of a replay, so `paint` should only draw what is worked out already.
class Overlay : public QObject {
    Q_OBJECT

public:
    /// In board units, with antialiasing on. The painter is restored afterwards.
    virtual void paint(QPainter& painter, const Theme& theme) const = 0;

    /// What `paint` draws just now; empty while it draws nothing.
    virtual std::vector<LegendEntry> legend(const Theme& theme) const = 0;

    /// Where the car is in a replay. Badges keep clear of it.
    void setCarCell(std::optional<Cell> cell) { m_carCell = cell; }

signals:
    /// For changes that the canvas cannot know of, such as a finished job.
    void changed();

protected:
    std::optional<Cell> carCell() const { return m_carCell; }

private:
    std::optional<Cell> m_carCell;
};

enum class OverlayDepth : std::uint8_t { UnderPieces, OverPieces };

/// A kind of overlay, with its switch in the View menu.
struct OverlayKind {
    QString id; ///< Names it in the settings, and its action is "overlay.ID".
    QString name;
    QString toolTip;
    OverlayDepth depth = OverlayDepth::UnderPieces;
    bool shownAtFirst = true;
    std::function<std::unique_ptr<Overlay>(MapSession&)> create;
};

} // namespace sokoscope
