#pragma once

#include "shell/documents.h"

namespace sokoscope {

/// Opens a picture as a map. Where it finds no board, it offers to let the user place the corners.
FileOpener pictureOpener();

/// After the tab's map has been read again from its file, shows that file if it is a picture.
void reloadPicture(MapTab& tab);

} // namespace sokoscope
