#pragma once

#include "shell/shell.h"

#include <QMainWindow>

namespace sokoscope {

/// Wires the shell and the features together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    Shell& shell() { return m_shell; }

private:
    Shell m_shell;
};

} // namespace sokoscope
