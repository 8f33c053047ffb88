#pragma once

namespace sokoscope {

class Shell;

/// Undo and the clipboard.
void installEditing(Shell& shell);

/// The pieces and tools beside the canvas.
void installToolPalette(Shell& shell);

/// Flip, rotate, resize, labels, title and notes.
void installMapMenu(Shell& shell);

void installTextPanel(Shell& shell);

} // namespace sokoscope
