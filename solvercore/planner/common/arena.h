// The planner has no heap. All search memory is cut from the one workspace that the caller lends.

#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace sokoscope::planner {

/// Hands out the workspace front to back. Pass it by value: what a callee takes is free again when it
/// returns.
class Arena {
public:
    static constexpr std::size_t alignment = 8;

    /// The usable size depends on the workspace's size alone, so that its address cannot change an answer.
    explicit Arena(std::span<std::byte> workspace) {
        if (workspace.size() < alignment)
            return;
        m_next = workspace.data() + (0 - reinterpret_cast<std::uintptr_t>(workspace.data())) % alignment;
        m_left = (workspace.size() - alignment) / alignment * alignment;
    }

    std::size_t bytesLeft() const { return m_left; }

    /// Uninitialised items, or an empty span if they do not fit.
    /// T must have the same size on 32-bit and 64-bit machines, or their plans could differ.
    template <class T>
    std::span<T> take(std::size_t count) {
        static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignment);
        if (count > m_left / sizeof(T))
            return {};
        const std::span<T> items(reinterpret_cast<T*>(m_next), count);
        const std::size_t bytes = (count * sizeof(T) + alignment - 1) / alignment * alignment;
        assert(bytes <= m_left); // m_left is a multiple of the alignment, so rounding up still fits.
        m_next += bytes;
        m_left -= bytes;
        return items;
    }

    /// One new item, or null if it does not fit. It takes `Bytes`, so its own size may differ among machines.
    template <class T, std::size_t Bytes>
    T* make(auto&&... arguments) {
        static_assert(sizeof(T) <= Bytes && alignof(T) <= alignment && std::is_trivially_destructible_v<T>);
        const std::span<std::byte> room = take<std::byte>(Bytes);
        return room.empty() ? nullptr
                            : std::construct_at(reinterpret_cast<T*>(room.data()),
                                                std::forward<decltype(arguments)>(arguments)...);
    }

    /// What is left, as the workspace of a nested solve.
    std::span<std::byte> rest() const { return {m_next, m_left}; }

private:
    std::byte* m_next = nullptr;
    std::size_t m_left = 0;
};

} // namespace sokoscope::planner
