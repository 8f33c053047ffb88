#pragma once

#include <QFont>

namespace sokoscope {

/// For the whole window: the system's, with those that it needs for Chinese and for symbols.
QFont windowFont();

/// For grids, paths and code.
QFont fixedFont();

} // namespace sokoscope
