#include "analysis/diagnosis/path_style.h"
#include "formats/paths/writing/exported_path.h"

namespace sokoscope::writing {

QString ourLetters(const ExportedPath& path) {
    return QString::fromStdString(path.letters()) + '\n';
}

QString lurdLetters(const ExportedPath& path) {
    // Swapping the cases is its own inverse.
    return QString::fromStdString(toLowerPushStyle(path.frames.start(), path.letters(), PathStyle::Lurd)) +
           '\n';
}

} // namespace sokoscope::writing
