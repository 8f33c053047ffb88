#include "panels/testing/preview_tab.h"

namespace sokoscope {

void PreviewTab::replaceWith(Tab* tab, QWidget& table) {
    if (!tab)
        return;
    Tab* const before = std::exchange(m_tab, tab);
    if (m_shell.tabs().contains(before) && before->document().undoStack().count() == 0 &&
        before->document().filePath().isEmpty())
        m_shell.removeTab(before);
    if (table.isVisible())
        table.setFocus();
}

} // namespace sokoscope
