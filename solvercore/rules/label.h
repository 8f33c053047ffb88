#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sokoscope {

/// The short word on a box or an exit. Blank on a map without labels, `?` while unread.
class Label {
public:
    static constexpr std::size_t maxBytes = 23;

    constexpr Label() = default;

    /// Empty if the UTF-8 text is too long.
    static constexpr std::optional<Label> of(std::string_view text) {
        if (text.size() > maxBytes)
            return std::nullopt;
        Label label;
        std::copy(text.begin(), text.end(), label.m_bytes.begin());
        label.m_size = static_cast<std::uint8_t>(text.size());
        return label;
    }

    static constexpr Label unread() { return ofCharacter('?'); }

    static constexpr Label digit(int value) { return ofCharacter(static_cast<char>('0' + value)); }

    constexpr std::string_view text() const { return {m_bytes.data(), m_size}; }

    constexpr bool isBlank() const { return m_size == 0; }

    constexpr bool isUnread() const { return *this == unread(); }

    constexpr bool operator==(const Label& other) const { return text() == other.text(); }

private:
    static constexpr Label ofCharacter(char character) { return *of({&character, 1}); }

    std::array<char, maxBytes> m_bytes{};
    std::uint8_t m_size = 0;
};

} // namespace sokoscope
