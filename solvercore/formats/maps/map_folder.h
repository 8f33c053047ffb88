#pragma once

#include <QStringList>

#include <atomic>
#include <limits>

namespace sokoscope {

/// The files of a folder, to any depth, less hidden files, Markdown and CMakeLists.txt. They are in the order
/// of their names, with "map-2" before "map-10".
QStringList mapFilesBelow(const QString& folder, const std::atomic<bool>* cancelled,
                          int most = std::numeric_limits<int>::max());

} // namespace sokoscope
