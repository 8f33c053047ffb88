#include "desktop/main_window.h"

#include "common/icons.h"
#include "features/files/opening.h"
#include "features/welcome/welcome.h"
#include "text/object_names.h"

#include <QScreen>
#include <QSettings>

namespace sokoscope {

namespace {

constexpr auto geometryKey = "layout/geometry";

} // namespace

MainWindow::MainWindow(const QString& recoveryFolder, const std::vector<InstallFeature>& features)
    : m_shell(*this, recoveryFolder) {
    setObjectNaming(ObjectNaming::Letters);
    setWindowIcon(applicationIcon());
    for (const InstallFeature install : features)
        install(m_shell);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        constexpr QSize roomy(1560, 920);
        const QSize available = screen()->availableSize();
        resize(roomy.boundedTo(available));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
}

void MainWindow::start(const QStringList& files) {
    if (isFirstStart())
        openGivenOrLastFiles(m_shell, files);
    else
        openFirstTabs(m_shell, files);
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    // Panels take shares of the window, whose size is final only now.
    if (!std::exchange(m_shownBefore, true))
        m_shell.docks().restore();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue(geometryKey, saveGeometry());
    m_shell.docks().save();
    QMainWindow::closeEvent(event);
}

} // namespace sokoscope
