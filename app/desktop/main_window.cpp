#include "desktop/main_window.h"

#include "desktop/features.h"
#include "shell/dock_layout.h"
#include "shell/icons.h"

namespace sokoscope {

MainWindow::MainWindow() : m_shell(*this) {
    setWindowIcon(applicationIcon());
    Theme::setCurrent(ThemeId::Light);
    installFeatures(m_shell);
    resize(1366, 768);
    m_shell.docks().restore();
}

} // namespace sokoscope
