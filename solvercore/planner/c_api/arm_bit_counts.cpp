// Cortex-M has no instruction for these, so GCC calls its own library. Keil has no such library, and GCC's
// clashes with a 2-byte wchar_t. They are weak, so that a firmware's own win.

#include <cstdint>

namespace sokoscope {

[[gnu::weak]] int countBits32(std::uint32_t bits) __asm__("__popcountsi2");
[[gnu::weak]] int countBits64(std::uint64_t bits) __asm__("__popcountdi2");
[[gnu::weak]] int countTrailingZeros64(std::uint64_t bits) __asm__("__ctzdi2");

int countBits32(std::uint32_t bits) {
    // Sums of two bits, then of four, then of eight, and the product adds up the bytes.
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

int countBits64(std::uint64_t bits) {
    return countBits32(static_cast<std::uint32_t>(bits)) +
           countBits32(static_cast<std::uint32_t>(bits >> 32));
}

int countTrailingZeros64(std::uint64_t bits) {
    const auto low = static_cast<std::uint32_t>(bits);
    return low != 0 ? __builtin_ctz(low) : 32 + __builtin_ctz(static_cast<std::uint32_t>(bits >> 32));
}

} // namespace sokoscope
