#pragma once

#include "analysis/generator/generator.h"
#include "analysis/generator/site.h"

namespace sokoscope {

/// Adds walls in the options' style, with closed chambers for the bombs to open.
void layOutWalls(Site& site, const GeneratorOptions& options, Random& random);

} // namespace sokoscope
