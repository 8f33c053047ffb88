#pragma once

#include "puzzles/fifteen/placements.h"

#include <functional>
#include <memory>

namespace sokoscope::puzzles {

/// Told the fraction done. Returns false to cancel.
using BuildProgress = std::function<bool(double)>;

/// For every placement of some tiles, the fewest moves of those tiles that bring them home, when tile `n`
/// belongs on cell `n`. A move of one of them changes that distance by exactly 1, so its second-lowest bit
/// tells which way, and one bit an entry is all that is kept.
class PatternDatabase {
public:
    using Placement = Placements::Placement;

    /// Empty until `build` is called or `words` is filled.
    PatternDatabase(std::vector<int> tiles, std::shared_ptr<const Placements> placements);

    /// False if cancelled.
    bool build(const BuildProgress& progress);

    const std::vector<int>& tiles() const { return m_tiles; }

    const Placements& placements() const { return *m_placements; }

    std::span<std::uint64_t> words() { return m_words; }

    std::span<const std::uint64_t> words() const { return m_words; }

    /// By walking all the way home.
    int distance(Placement placement) const;

    /// The distance of a placement that is one move from another, whose distance is known.
    int distanceBeside(Placement placement, int known) const {
        const std::uint64_t word = m_words[placement.region * m_wordsPerRegion + placement.order / 64];
        const int differs = (static_cast<int>(word >> (placement.order % 64)) ^ ((known + 1) >> 1)) & 1;
        return known + 1 - 2 * differs;
    }

private:
    Placement home() const { return m_placements->placementOf(m_tiles, 0); }

    void spread(std::span<const std::uint64_t> layer, int region, std::span<std::uint64_t> next) const;

    std::vector<int> m_tiles;
    std::shared_ptr<const Placements> m_placements;
    std::size_t m_wordsPerRegion;
    std::vector<std::uint64_t> m_words;
};

/// Databases over disjoint tiles. Each counts only the moves of its own tiles, so their distances add up.
class PatternDatabases {
public:
    static constexpr int count = 3;
    using Partition = std::array<std::vector<int>, count>;

    /// Seven tiles, one and seven. Six, six and three build ten times as fast but search seven times the
    /// nodes.
    static Partition standardPartition();

    explicit PatternDatabases(const Partition& partition = standardPartition());

    /// False if cancelled.
    bool build(const BuildProgress& progress = {});

    /// Of the partition and the contents.
    std::uint64_t checksum() const;

    std::size_t bytes() const;

    std::span<PatternDatabase> parts() { return m_parts; }

    std::span<const PatternDatabase> parts() const { return m_parts; }

private:
    std::vector<PatternDatabase> m_parts;
};

} // namespace sokoscope::puzzles
