#include "features/editor/map_highlighter.h"

#include "canvas/theme.h"
#include "rules/grid.h"

namespace sokoscope {

void MapHighlighter::highlightBlock(const QString& text) {
    const Theme& theme = Theme::current();
    if (const qsizetype colon = text.indexOf(u':'); colon >= 0) {
        setFormat(0, static_cast<int>(colon) + 1, theme.mutedText);
        return;
    }
    // By Tile.
    const std::array colours{blend(theme.mutedText, theme.base, 0.5),
                             theme.mutedText,
                             theme.danger,
                             theme.warning,
                             theme.good,
                             theme.accent,
                             theme.danger};
    for (int index = 0; index < text.size(); ++index) {
        const std::optional<Tile> tile = tileOf(text[index].toLatin1());
        if (!tile)
            continue;
        QTextCharFormat format;
        format.setForeground(colours[static_cast<std::size_t>(*tile)]);
        format.setFontLetterSpacing(170);
        if (*tile != Tile::Floor && *tile != Tile::Wall) {
            format.setBackground(withAlpha(format.foreground().color(), 0.18));
            format.setFontWeight(QFont::Bold);
        }
        setFormat(index, 1, format);
    }
}

} // namespace sokoscope
