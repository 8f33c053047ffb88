#pragma once

#include <QStringList>

namespace sokoscope {

class Shell;

// The window's own menus, bars and panels, each installed like any other feature.

/// New, Open, recent files, drag and drop, Save, Export and Close.
void installFiles(Shell& shell);

/// Keeps unsaved work in `folder`, and offers back what a crash left there.
void installAutosave(Shell& shell, const QString& folder);

/// Undo and the clipboard.
void installEditing(Shell& shell);

/// The pieces and tools beside the canvas.
void installToolPalette(Shell& shell);

/// Flip, rotate, resize, labels, title and notes.
void installMapMenu(Shell& shell);

/// Solve, Cancel, Copy Path, and the switch between Edit, Replay and Drive.
void installSolving(Shell& shell);

/// The Replay menu, the transport and the timeline.
void installTransport(Shell& shell);

/// Zoom, the canvas's own overlays, and the cell under the pointer.
void installBoardView(Shell& shell);

/// The style, and the theme that was last chosen.
void applySavedLook();

/// Themes, workspaces and the main toolbar. It comes after the actions that the toolbar shows.
void installAppearance(Shell& shell);

void installHelp(Shell& shell);
void installTextPanel(Shell& shell);
void installOptionsPanel(Shell& shell);

/// Opens `files`; with none, those that were open last time; failing that, the sample.
void openFirstTabs(Shell& shell, const QStringList& files);

} // namespace sokoscope
