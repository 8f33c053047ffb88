#pragma once

#include "rules/replay.h"

#include <string>

namespace sokoscope {

/// What the case of a path's letters means: lower case pushes (ours), upper case pushes, or nothing.
enum class PathStyle : std::uint8_t { LowerPush, Lurd, Plain };

inline constexpr std::array allPathStyles{PathStyle::LowerPush, PathStyle::Lurd, PathStyle::Plain};

/// The same path in our letters, as long as it was. Other characters stay, to be judged as bad.
std::string toLowerPushStyle(const Board& start, std::string_view letters, PathStyle style,
                             const ReturnRule& returnRule = {});

/// The style that fits best. A path in mixed case is taken to mean something by it, unless it only works
/// with the case ignored: a push left unmarked is then still found.
PathStyle fittingStyle(const Board& start, std::string_view letters, const ReturnRule& returnRule = {});

} // namespace sokoscope
