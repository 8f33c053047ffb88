#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace sokoscope {

/// Memory to lend the planner. It costs nothing until a search reaches it, and most reach little.
class SearchMemory {
public:
    /// Halves `wantedBytes` until the system has that much.
    explicit SearchMemory(std::size_t wantedBytes);
    ~SearchMemory();

    /// For one search. The size is part of its input, so it gets no more than it wants.
    std::span<std::byte> lend(std::size_t wantedBytes);

    /// True once memory has all but run out since `lend`. The search must then stop.
    bool isExhausted() const;

private:
    class Pages;

    std::unique_ptr<Pages> m_pages;
};

/// How often a search of this process has had less memory than it wanted, and so may have given a worse
/// answer than on another machine.
int memoryShortages();

} // namespace sokoscope
