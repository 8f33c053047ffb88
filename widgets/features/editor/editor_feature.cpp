#include "features/editor/editor_feature.h"

#include "features/editor/editor.h"
#include "features/editor/label_field.h"
#include "shell/shell.h"

namespace sokoscope {

namespace {

void giveEditorTo(MapTab* tab) {
    Editor* editor = &tab->session().part<Editor>();
    MapCanvas* canvas = &tab->canvas();
    canvas->setEditTool(*editor);
    QObject::connect(editor, &Editor::refused, tab, &Tab::statusChanged);
    QObject::connect(editor, &Editor::labelEditRequested, canvas, [tab, canvas, editor](Cell cell) {
        editLabelInPlace(*canvas, *editor, cell, tab->document().grid().label(cell));
    });
}

void newMap(Shell& shell) {
    MapFile map;
    map.grid.setTile(defaultCarCell(map.grid).value_or(Cell(1, 1)), Tile::Car);
    shell.documents().openMap(map, {})->session().part<Editor>().setTool(ToolId::Brush);
    shell.docks().setWorkspace(Workspace::Design);
    shell.messages().showStatus(
        Editor::tr("Drag to paint walls; the right button erases. Boxes, exits and bombs are on the left."));
}

} // namespace

void installEditor(Shell& shell) {
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell, giveEditorTo);
    shell.actions().add(MenuPlace::FileNew,
                        {SharedAction::NewMap, Editor::tr("&New Map"), Editor::tr("Start an empty 16×12 map"),
                         "new", QKeySequence::New},
                        [&shell] { newMap(shell); });
    installEditing(shell);
    installToolPalette(shell);
    installMapMenu(shell);
    installTextPanel(shell);
}

} // namespace sokoscope
