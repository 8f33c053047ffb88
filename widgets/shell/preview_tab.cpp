#include "shell/preview_tab.h"

namespace sokoscope {

void PreviewTab::replaceWith(Tab* tab, QWidget& table) {
    if (!tab)
        return;
    Tab* const before = std::exchange(m_tab, tab);
    if (m_documents.tabs().contains(before) && !before->holdsWork())
        m_documents.removeTab(before);
    if (table.isVisible())
        table.setFocus();
}

} // namespace sokoscope
