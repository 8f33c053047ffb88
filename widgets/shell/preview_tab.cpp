#include "shell/preview_tab.h"

#include "features/diagnosis/pasted_path.h"
#include "features/hand_driving/hand_driver.h"

namespace sokoscope {

namespace {

bool holdsWork(Tab& tab) {
    auto* map = qobject_cast<MapTab*>(&tab);
    return tab.document().undoStack().count() > 0 || !tab.document().filePath().isEmpty() ||
           (map && (!map->session().part<PastedPath>().text().isEmpty() ||
                    map->session().part<HandDriver>().undoStack().count() > 0));
}

} // namespace

void PreviewTab::replaceWith(Tab* tab, QWidget& table) {
    if (!tab)
        return;
    Tab* const before = std::exchange(m_tab, tab);
    if (m_shell.tabs().contains(before) && !holdsWork(*before))
        m_shell.removeTab(before);
    if (table.isVisible())
        table.setFocus();
}

} // namespace sokoscope
