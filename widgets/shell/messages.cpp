#include "shell/messages.h"

#include <QStatusBar>

namespace sokoscope {

void Messages::showStatus(const QString& text) {
    constexpr int shownMs = 8000;
    m_statusBar.showMessage(text, shownMs);
}

} // namespace sokoscope
