#pragma once

#include "analysis/generator/site.h"

namespace sokoscope {

// The pieces that layouts are made of. Each call tries one random place, and says whether it fitted.

/// A closed chamber that only a bomb opens.
bool addVault(Site& site, Random& random);

/// A chamber with a door.
bool addBay(Site& site, Random& random);

/// A long wall with up to two bends, free-standing or branching off another.
bool addLongWall(Site& site, Random& random);

/// A solid block.
bool addBlock(Site& site, Random& random);

/// A short bar or hook away from the border, with its twin half a turn round the centre if `mirrored`.
bool addIsland(Site& site, bool mirrored, Random& random);

} // namespace sokoscope
