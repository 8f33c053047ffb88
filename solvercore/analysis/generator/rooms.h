#pragma once

#include "analysis/generator/site.h"

namespace sokoscope {

/// Divides the board into rooms with doors, and walls up the doors of as many as `toSeal` of them.
void divideIntoRooms(Site& site, int toSeal, Random& random);

} // namespace sokoscope
