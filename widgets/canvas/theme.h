#pragma once

#include "rules/label.h"

#include <QColor>
#include <QObject>
#include <QPalette>

#include <array>

namespace sokoscope {

enum class ThemeId : std::uint8_t { Light, Dark, Organisers };

/// Every colour of the product. Read `Theme::current()` when painting; all widgets repaint when it changes.
struct Theme {
    ThemeId id = ThemeId::Light;
    bool dark = false;

    // Panels.
    QColor window, base, line, text, mutedText, accent;
    QColor good, warning, danger; ///< Readable as text on `base`, and as marks on `floor`.

    // The board.
    QColor backdrop, floor, floorAlternate, gridLine, wall, wallEdge, border;
    QColor box, exit, bomb, car, blast;
    QColor ink; ///< For text and thin lines on the floor.

    std::array<QColor, 3> phases; ///< Recognition, delivery, return.
    std::array<QColor, 6> series; ///< For compared plans and charts; see `seriesColour`.

    QColor seriesColour(int index) const { return series[static_cast<std::size_t>(index) % series.size()]; }

    /// A label's one colour: on its box, its exit and its pairing line. Grey while unread.
    QColor labelColour(const Label& label) const;

    QPalette palette() const;

    static const Theme& of(ThemeId id);
    static const Theme& current();

    /// Gives the application that palette, so widgets get a `QEvent::PaletteChange`.
    static void setCurrent(ThemeId id);
};

/// For whatever caches colours, such as thumbnails.
class ThemeNotifier : public QObject {
    Q_OBJECT

public:
    static ThemeNotifier& instance();

signals:
    void changed();
};

QColor withAlpha(QColor colour, double alpha);

/// `share` of `to`, the rest `from`.
QColor blend(const QColor& from, const QColor& to, double share);

/// Near-black or white, whichever reads better on it.
QColor inkOn(const QColor& background);

} // namespace sokoscope
