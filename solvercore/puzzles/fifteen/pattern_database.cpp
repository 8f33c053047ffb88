#include "puzzles/fifteen/pattern_database.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <utility>

namespace sokoscope::puzzles {

PatternDatabase::PatternDatabase(std::vector<int> tiles, std::shared_ptr<const Placements> placements)
    : m_tiles(std::move(tiles)), m_placements(std::move(placements)),
      m_wordsPerRegion((m_placements->orderCount() + 63) / 64),
      m_words(m_wordsPerRegion * m_placements->regionCount()) {}

// Breadth-first from home, with each layer held as a bit set.
bool PatternDatabase::build(const BuildProgress& progress) {
    std::ranges::fill(m_words, 0);
    std::vector<std::uint64_t> seen(m_words.size());
    std::vector<std::uint64_t> layer(m_words.size());
    std::vector<std::uint64_t> next(m_words.size());
    next[home().region * m_wordsPerRegion + home().order / 64] = std::uint64_t{1} << home().order % 64;
    const double entries = static_cast<double>(m_placements->regionCount()) * m_placements->orderCount();
    std::uint64_t done = 0;
    for (int distance = 0;; ++distance) {
        const std::uint64_t doneBefore = done;
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            layer[word] = std::exchange(next[word], 0) & ~seen[word];
            if (layer[word] == 0)
                continue;
            seen[word] |= layer[word];
            m_words[word] |= (distance & 2) != 0 ? layer[word] : 0;
            done += std::popcount(layer[word]);
        }
        if (done == doneBefore)
            return true;
        for (int region = 0; region < m_placements->regionCount(); ++region) {
            if (region % 2048 == 0 && progress && !progress(static_cast<double>(doneBefore) / entries))
                return false;
            spread(std::span(layer).subspan(region * m_wordsPerRegion, m_wordsPerRegion), region, next);
        }
    }
}

void PatternDatabase::spread(std::span<const std::uint64_t> layer, int region,
                             std::span<std::uint64_t> next) const {
    std::array<std::uint16_t, 5040> orders; // Placements::mostTiles, factorial.
    std::size_t orderCount = 0;
    for (std::size_t word = 0; word < layer.size(); ++word) {
        for (std::uint64_t bits = layer[word]; bits != 0; bits &= bits - 1)
            orders[orderCount++] = static_cast<std::uint16_t>(word * 64 + std::countr_zero(bits));
    }
    if (orderCount == 0)
        return;
    const Placement first = m_placements->firstPlacementOf(region);
    for (const Placements::Slide slide : m_placements->slidesInto(region)) {
        std::uint64_t* target = &next[m_placements->after(first, slide).region * m_wordsPerRegion];
        if (std::abs(slide.from - slide.to) == 1) { // Sideways, which keeps the reading order.
            for (std::size_t word = 0; word < layer.size(); ++word)
                target[word] |= layer[word];
            continue;
        }
        const std::uint16_t* reordered = m_placements->reordering(first.cells, slide);
        for (const std::uint16_t order : std::span(orders).first(orderCount))
            target[reordered[order] / 64] |= std::uint64_t{1} << reordered[order] % 64;
    }
}

int PatternDatabase::distance(Placement placement) const {
    // The cells give the distance's lowest bit and the table the next, which is enough to tell down from up.
    constexpr unsigned darkCells = 0x5A5A;
    const int odd =
        (std::popcount(placement.cells & darkCells) + std::popcount(home().cells & darkCells)) % 2;
    constexpr int farthest = 128;
    int level = distanceBeside(placement, farthest + 1 - odd);
    const Placement goal = home();
    int distance = 0;
    for (; distance < farthest && (placement.region != goal.region || placement.order != goal.order);
         ++distance, --level) {
        for (const Placements::Slide slide : m_placements->slidesInto(placement.region)) {
            const Placement neighbour = m_placements->after(placement, slide);
            if (distanceBeside(neighbour, level) < level) {
                placement = neighbour;
                break;
            }
        }
    }
    return distance;
}

PatternDatabases::Partition PatternDatabases::standardPartition() {
    return {{{1, 2, 3, 4, 5, 6, 7}, {8}, {9, 10, 11, 12, 13, 14, 15}}};
}

PatternDatabases::PatternDatabases(const Partition& partition) {
    std::map<std::size_t, std::shared_ptr<const Placements>> bySize;
    for (const std::vector<int>& tiles : partition) {
        std::shared_ptr<const Placements>& placements = bySize[tiles.size()];
        if (!placements)
            placements = std::make_shared<Placements>(static_cast<int>(tiles.size()));
        m_parts.emplace_back(tiles, placements);
    }
}

bool PatternDatabases::build(const BuildProgress& progress) {
    double finished = 0;
    for (PatternDatabase& part : m_parts) {
        const double share = static_cast<double>(part.words().size_bytes()) / static_cast<double>(bytes());
        if (!part.build([&](double fraction) { return !progress || progress(finished + share * fraction); }))
            return false;
        finished += share;
    }
    return true;
}

std::uint64_t PatternDatabases::checksum() const {
    std::uint64_t sum = 0;
    // Each step is one-to-one, so a change to any one word always changes the result.
    const auto add = [&sum](std::uint64_t word) {
        sum = std::rotl((sum ^ word) * 0x9E3779B97F4A7C15, 29) + 1;
    };
    for (const PatternDatabase& part : m_parts) {
        for (const int tile : part.tiles())
            add(static_cast<std::uint64_t>(tile));
        for (const std::uint64_t word : part.words())
            add(word);
    }
    return sum;
}

std::size_t PatternDatabases::bytes() const {
    std::size_t total = 0;
    for (const PatternDatabase& part : m_parts)
        total += part.words().size_bytes();
    return total;
}

} // namespace sokoscope::puzzles
