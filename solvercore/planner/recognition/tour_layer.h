// The offers for one layer of the tour search. Most are worse than enough others, and are refused at once.

#pragma once

#include "planner/common/arena.h"
#include "planner/common/monitor.h"
#include "planner/recognition/scan_game.h"
#include "planner/recognition/tuning.h"

#include <limits>
#include <tuple>
#include <utility>

namespace sokoscope::planner {

/// One move of a tour.
struct TourLink {
    std::uint32_t before = 0; ///< The link before it, counted from 1.
    ScanMove move;
    bool reads = false; ///< After the move, the car faces along it and reads.
};

/// A tour and one more move. Times are in milliseconds.
struct TourOffer {
    std::uint64_t key =
        0; ///< Equal for offers that lead to the same state. Its top half is of layout and car.
    TourLink link;
    std::uint32_t parent = 0;
    int time = 0;
    int rank = 0;
    int boxesGain = 0;
    std::uint8_t scripted = 0; ///< The pushes of the script that it has made.
};

class TourLayer {
public:
    static constexpr std::size_t bytesPerWidth = 2 * sizeof(TourOffer);

    TourLayer() = default;

    TourLayer(std::size_t width, Arena& arena) : m_offers(arena.take<TourOffer>(2 * width)) {}

    bool fits() const { return !m_offers.empty(); }

    bool mayKeep(int rank) const { return rank < m_rankLimit; }

    void add(const TourOffer& offer, Monitor& monitor) {
        if (!mayKeep(offer.rank))
            return;
        m_offers[m_size++] = offer;
        if (m_size == m_offers.size())
            trim(m_offers.size() / 2, monitor);
    }

    /// Empties the layer, and returns its best offers by their keys: a full width of them, or else one.
    std::span<TourOffer> takeBest(bool fullWidth, Monitor& monitor) {
        trim(fullWidth ? m_offers.size() / 2 : 1, monitor);
        const std::span<TourOffer> best = m_offers.first(std::exchange(m_size, 0));
        sort(best, Order::ByKey);
        m_rankLimit = std::numeric_limits<int>::max();
        return best;
    }

    static void sortByRank(std::span<TourOffer> offers) { sort(offers, Order::ByRank); }

private:
    enum class Order : std::uint8_t { ByKey, ByRank };

    /// No two offers are equal in it, so every library sorts them the same way.
    static void sort(std::span<TourOffer> offers, Order order) {
        std::sort(offers.begin(), offers.end(), [order](const TourOffer& a, const TourOffer& b) {
            if (order == Order::ByRank && a.rank != b.rank)
                return a.rank < b.rank;
            return std::tie(a.key, a.rank, a.link.before, a.link.move) <
                   std::tie(b.key, b.rank, b.link.before, b.link.move);
        });
    }

    void trim(std::size_t width, Monitor& monitor) {
        monitor.spend(tuning::price::tourSort(m_size));
        std::span<TourOffer> offers = m_offers.first(m_size);
        sort(offers, Order::ByKey);
        const auto isSame = [](const TourOffer& a, const TourOffer& b) { return a.key == b.key; };
        m_size = std::unique(offers.begin(), offers.end(), isSame) - offers.begin();
        if (m_size <= width)
            return;
        sort(offers.first(m_size), Order::ByRank);
        m_size = width;
        m_rankLimit = offers[width - 1].rank;
    }

    std::span<TourOffer> m_offers;
    std::size_t m_size = 0;
    int m_rankLimit = std::numeric_limits<int>::max();
};

} // namespace sokoscope::planner
