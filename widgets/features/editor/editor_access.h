#pragma once

#include "features/editor/editor.h"
#include "shell/shell.h"

#include <QAction>

namespace sokoscope {

/// The current tab must be a map's.
inline Editor& currentEditor(Shell& shell) {
    return shell.currentMapTab()->canvas().editor();
}

/// The same, with the canvas put in Edit and given the keyboard.
inline Editor& activeEditor(Shell& shell) {
    shell.currentMap()->view().setMode(Mode::Edit);
    shell.currentTab()->setFocus();
    return currentEditor(shell);
}

/// Its shortcut then works on the canvas only, since panels have their own uses for those keys.
inline QAction* keepToCanvas(Shell& shell, QAction* action) {
    action->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(&shell, &Shell::mapTabAdded, action,
                     [action](MapTab* tab) { tab->canvas().addAction(action); });
    return action;
}

} // namespace sokoscope
