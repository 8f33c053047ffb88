#pragma once

#include <QString>

#include <optional>

namespace sokoscope {

/// What kept a program from running at all, if its exit status says so, and how to mend that.
std::optional<QString> startFailureText(int exitStatus);

/// The kind of crash that an exit status of Windows stands for.
std::optional<QString> windowsCrashText(int exitStatus);

} // namespace sokoscope
