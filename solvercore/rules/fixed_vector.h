#pragma once

#include <algorithm>
#include <array>
#include <cassert>

namespace sokoscope {

/// A vector that lives in its owner, for code that may not use the heap.
template <class T, int Capacity>
class FixedVector {
public:
    using value_type = T;

    constexpr int size() const { return m_size; }

    constexpr bool empty() const { return m_size == 0; }

    constexpr bool full() const { return m_size == Capacity; }

    constexpr void clear() { m_size = 0; }

    constexpr void push_back(const T& value) {
        assert(!full());
        m_items[m_size++] = value;
    }

    constexpr void pop_back() { --m_size; }

    /// Keeps the first `size` items.
    constexpr void truncate(int size) { m_size = std::min(m_size, size); }

    constexpr T& operator[](int index) { return m_items[index]; }

    constexpr const T& operator[](int index) const { return m_items[index]; }

    constexpr T& back() { return m_items[m_size - 1]; }

    constexpr const T& back() const { return m_items[m_size - 1]; }

    constexpr T* begin() { return m_items.data(); }

    constexpr T* end() { return m_items.data() + m_size; }

    constexpr const T* begin() const { return m_items.data(); }

    constexpr const T* end() const { return m_items.data() + m_size; }

    constexpr bool operator==(const FixedVector& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::array<T, Capacity> m_items{};
    int m_size = 0;
};

} // namespace sokoscope
