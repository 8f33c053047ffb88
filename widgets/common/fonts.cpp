#include "common/fonts.h"

#include <QFontDatabase>
#include <QStringList>

namespace sokoscope {

namespace {

QFont systemFontAfter([[maybe_unused]] const QStringList& preferred, QFontDatabase::SystemFont kind) {
    QFont font = QFontDatabase::systemFont(kind);
#ifdef Q_OS_WIN
    // Left to itself, Qt may draw Chinese in a Japanese font there. The DejaVu fonts are for Wine.
    font.setFamilies(preferred +
                     QStringList{font.family(), "Microsoft YaHei UI", "Segoe UI Symbol", "DejaVu Sans"});
#endif
    return font;
}

} // namespace

QFont windowFont() {
    return systemFontAfter({}, QFontDatabase::GeneralFont);
}

QFont fixedFont() {
    // The system's is Courier New, which is too faint for a grid.
    return systemFontAfter({"Consolas", "DejaVu Sans Mono"}, QFontDatabase::FixedFont);
}

} // namespace sokoscope
