#include "text/diagnosis/style_text.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct PathText {
    Q_DECLARE_TR_FUNCTIONS(PathText)
};

} // namespace

QString codeOf(PathStyle style) {
    constexpr std::array codes{"seed", "lurd", "plain"};
    return codes[static_cast<std::size_t>(style)];
}

QString nameOf(PathStyle style) {
    switch (style) {
    case PathStyle::LowerPush: return PathText::tr("Lower case pushes");
    case PathStyle::Lurd: return PathText::tr("Upper case pushes (LURD)");
    case PathStyle::Plain: break;
    }
    return PathText::tr("Case means nothing");
}

} // namespace sokoscope
