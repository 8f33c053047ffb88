#pragma once

#include "analysis/generator/generator.h"

#include <QString>

namespace sokoscope {

inline constexpr std::array allLayoutStyles{LayoutStyle::Mixed, LayoutStyle::Rooms, LayoutStyle::Corridors,
                                            LayoutStyle::Islands};

QString codeOf(LayoutStyle style);
QString nameOf(LayoutStyle style);
QString describe(GeneratorRefusal refusal);

/// What to say when the generator gives up on a map.
QString describeGeneratorGivingUp();

} // namespace sokoscope
