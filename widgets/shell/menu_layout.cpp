#include "shell/menu_layout.h"

#include "common/icons.h"

#include <QMenuBar>

namespace sokoscope {

MenuLayout::MenuLayout(QMenuBar& bar) {
    using enum MenuPlace;
    QMenu* file = bar.addMenu(tr("&File"));
    addGroups(file, {FileNew, FileOpen, FileSave});
    addGroups(file->addMenu(icon("export"), tr("&Export")), {FileExport});
    file->addSeparator();
    addGroups(file, {FileClose});
    addGroups(bar.addMenu(tr("&Edit")), {EditUndo, EditClipboard, EditTools});
    QMenu* view = bar.addMenu(tr("&View"));
    addGroups(view, {ViewZoom});
    addGroups(view->addMenu(icon("eye"), tr("&Overlays")), {ViewOverlays});
    addGroups(view->addMenu(tr("&Panels")), {ViewPanels});
    view->addSeparator();
    addGroups(view, {View});
    addGroups(bar.addMenu(tr("&Map")), {MapShape, MapLabels, MapDesign});
    addGroups(bar.addMenu(tr("&Solve")), {Solve, SolveModes});
    addGroups(bar.addMenu(tr("&Replay")), {Replay});
    addGroups(bar.addMenu(tr("&Debug")), {Debug, Compare});
    addGroups(bar.addMenu(tr("&Car")), {CarSource, CarRun});
    addGroups(bar.addMenu(tr("&Test")), {Test});
    addGroups(bar.addMenu(tr("&Puzzle")), {PuzzleNew, PuzzleModes, PuzzlePlay, PuzzleRace, PuzzleClipboard});
    addGroups(bar.addMenu(tr("&Help")), {Help});
}

void MenuLayout::addGroups(QMenu* menu, std::initializer_list<MenuPlace> places) {
    menu->setToolTipsVisible(true);
    menu->menuAction()->setVisible(false);
    for (const MenuPlace place : places)
        m_groups[place] = {menu, {menu->addSeparator()}};
}

void MenuLayout::insert(MenuSpot spot, QAction* action) {
    Group& group = m_groups.at(spot.place);
    const int index = group.ordering.insert(spot.order);
    group.menu->insertAction(group.entries[index], action);
    group.entries.insert(index, action);
    group.menu->menuAction()->setVisible(true);
}

} // namespace sokoscope
