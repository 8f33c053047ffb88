// The planner has no memory, clock or threads of its own. The caller lends them, so the same code runs in
// firmware.

#pragma once

#include "planner/observer.h"
#include "planner/request.h"

#include <cstddef>
#include <span>

namespace sokoscope {

/// The caller's stop flag and clock. It is polled about every millisecond, on the calling thread only.
class StopSignal {
public:
    virtual bool shouldStop() = 0;

protected:
    ~StopSignal() = default;
};

/// The caller's threads.
class ParallelFor {
public:
    using Task = void (*)(void* context, int index);

    /// Runs the task for each index below `count`, in any order, and returns when all are done.
    /// Calls come thousands of times a second, so workers should spin briefly before they sleep.
    virtual void run(int count, Task task, void* context) = 0;

protected:
    ~ParallelFor() = default;
};

/// All that the planner borrows. Only the workspace is required.
struct Host {
    /// All search memory. It need not be zeroed, and is touched only as far as it is used.
    /// Its size is part of the input: a smaller one narrows the search.
    std::span<std::byte> workspace;
    StopSignal* stop = nullptr;
    Observer* observer = nullptr;
    ParallelFor* threads = nullptr;
};

enum class Profile : std::uint8_t { Small, Medium, Full };

/// A car has too little stack for a Result, so the C functions keep it in this much of what they are lent.
inline constexpr std::size_t bytesForResult = 5888;

/// For `Host::workspace`. With `bytesForResult`, it is a round figure.
constexpr std::size_t workspaceBytes(Profile profile, Effort effort) {
    constexpr std::size_t kibibyte = 1024;
    constexpr std::array<std::size_t, 3> fullMebibytes{12, 200, 1600};
    switch (profile) {
    case Profile::Small: return 64 * kibibyte - bytesForResult;
    case Profile::Medium: return 256 * kibibyte - bytesForResult;
    case Profile::Full: break;
    }
    return fullMebibytes[static_cast<std::size_t>(effort)] * kibibyte * kibibyte - bytesForResult;
}

} // namespace sokoscope
