#pragma once

#include "features/all_features.h"
#include "shell/shell.h"

#include <QMainWindow>

namespace sokoscope {

/// Wires the shell and the features together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Unsaved work is kept in `recoveryFolder`.
    explicit MainWindow(const QString& recoveryFolder,
                        const std::vector<InstallFeature>& features = allFeatures());

    Shell& shell() { return m_shell; }

    /// Opens `files`, or else those of last time. With neither, a first start stays on the start page, and a
    /// later one opens the sample.
    void start(const QStringList& files);

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    Shell m_shell;
    bool m_shownBefore = false;
};

} // namespace sokoscope
