#pragma once

namespace sokoscope {

/// The style, and the theme that was last chosen.
void applySavedLook();

} // namespace sokoscope
