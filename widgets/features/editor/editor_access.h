#pragma once

#include "features/editor/editor.h"
#include "shell/documents.h"

#include <QAction>

namespace sokoscope {

/// The current tab must be a map's.
inline Editor& currentEditor(Documents& documents) {
    return documents.currentMap()->part<Editor>();
}

/// The same, with the canvas put in Edit and given the keyboard.
inline Editor& activeEditor(Documents& documents) {
    documents.currentMap()->view().setMode(Mode::Edit);
    documents.currentTab()->setFocus();
    return currentEditor(documents);
}

/// Its shortcut then works on the canvas only, since panels have their own uses for those keys.
inline QAction* keepToCanvas(Documents& documents, QAction* action) {
    action->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(&documents, &Documents::preparingMapTab, action,
                     [action](MapTab* tab) { tab->canvas().addAction(action); });
    return action;
}

} // namespace sokoscope
