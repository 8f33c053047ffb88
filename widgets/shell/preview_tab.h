#pragma once

#include "shell/shell.h"

#include <QPointer>

namespace sokoscope {

/// The tab in which a table shows its chosen row. The next row takes its place, unless the user has worked in
/// it.
class PreviewTab {
public:
    explicit PreviewTab(Shell& shell) : m_shell(shell) {}

    /// The keyboard goes back to `table`, so that the arrow keys go on through its rows.
    void replaceWith(Tab* tab, QWidget& table);

private:
    Shell& m_shell;
    QPointer<Tab> m_tab;
};

} // namespace sokoscope
