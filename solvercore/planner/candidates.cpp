#include "planner/delivery.h"
#include "planner/mission.h"
#include "planner/planner.h"

namespace sokoscope {

namespace {

/// The pairings that share their first few pairs.
/// Murty's method: the best pairing of a family is taken out, and the rest of it splits into smaller
/// families.
struct Family {
    Pairing pairing{}; ///< The best one found, or some one if none has a plan.
    Score score = 0;
    int fixedBoxes = 0; ///< The boxes numbered below this have the same exit throughout the family.
    int taken = 0;
};

class PairingRanker {
public:
    PairingRanker(const Request& request, const Host& host)
        : m_request(request), m_monitor(host), m_arena(host.workspace) {}

    int run(const std::optional<Plan>& known, std::span<Candidate> best) {
        m_families =
            m_arena.take<Family>(std::min(m_arena.bytesLeft() / 8 / sizeof(Family), (best.size() + 1) * 50));
        if (m_families.empty())
            return 0;
        if (known)
            m_families[m_count++] = {.pairing = known->pairing};
        else
            addFamily(m_request.pins, 0);
        std::size_t found = 0;
        for (; found < best.size() && (found == 0 || !m_monitor.stopped()); ++found) {
            const auto sooner = [](const Family& a, const Family& b) {
                return std::pair(a.taken, a.score) < std::pair(b.taken, b.score);
            };
            Family* family = std::min_element(m_families.data(), m_families.data() + m_count, sooner);
            if (m_count == 0 || family->taken != 0)
                break;
            family->taken = 1;
            best[found] = found == 0 && known ? Candidate{known->pairing, Status::Solved, {}, known}
                                              : planFor(family->pairing);
            if (found + 1 < best.size())
                split(*family);
        }
        sortByRank(best.first(found));
        return static_cast<int>(found);
    }

private:
    static constexpr Score noPlan = Score{1} << 60;

    Result planWith(const Pairing& pins, const Budget& budget) {
        Request request = m_request;
        request.pins = pins;
        request.budget = budget;
        return planDelivery(request, m_arena, m_monitor);
    }

    Candidate planFor(const Pairing& pairing) {
        // Deep effort for each of many pairings would take minutes.
        const Result result =
            planWith(pairing, {std::min(m_request.budget.effort, Effort::Normal), m_request.budget.work});
        return {pairing, result.status, result.reason, result.plan};
    }

    Score scoreOf(Status status, const std::optional<Plan>& plan) const {
        if (!plan)
            return noPlan + (status == Status::Unsolvable ? 1 : 0);
        return m_request.ranking.score(plan->cost) +
               (m_request.returnRule.home && !plan->returned ? noPlan / 2 : 0);
    }

    bool isOpenTo(const Pairing& pins, int box, int exit) const {
        const Target& target = m_request.board.exits[exit];
        return target.present && target.label == m_request.board.boxes[box].label &&
               std::find(pins.begin(), pins.end(), exit) == pins.end();
    }

    void addFamily(Pairing pins, int fixedBoxes) {
        if (m_count == m_families.size() || m_monitor.stopped())
            return;
        const Result result =
            planWith(pins, {Effort::Quick, m_request.budget.effort == Effort::Quick ? 200'000U : 1'000'000U});
        const Board& board = m_request.board;
        for (int box = 0; box < board.boxes.size(); ++box)
            for (int exit = 0; exit < board.exits.size() && board.boxes[box].present && !pins[box]; ++exit)
                if (isOpenTo(pins, box, exit))
                    pins[box] = static_cast<std::uint8_t>(exit);
        m_families[m_count++] = {.pairing = result.plan ? result.plan->pairing : pins,
                                 .score = scoreOf(result.status, result.plan),
                                 .fixedBoxes = fixedBoxes};
    }

    void split(const Family& family) {
        const Board& board = m_request.board;
        Pairing pins = m_request.pins;
        for (int box = 0; box < board.boxes.size(); ++box) {
            const bool free = box >= family.fixedBoxes && board.boxes[box].present && !pins[box];
            for (int exit = 0; exit < board.exits.size() && free; ++exit) {
                if (exit != family.pairing[box] && isOpenTo(pins, box, exit)) {
                    Pairing other = pins;
                    other[box] = static_cast<std::uint8_t>(exit);
                    addFamily(other, box + 1);
                }
            }
            pins[box] = family.pairing[box];
        }
    }

    void sortByRank(std::span<Candidate> candidates) const {
        const auto score = [&](std::size_t index) {
            return scoreOf(candidates[index].status, candidates[index].plan);
        };
        for (std::size_t next = 1; next < candidates.size(); ++next)
            for (std::size_t at = next; at > 0 && score(at) < score(at - 1); --at)
                std::swap(candidates[at], candidates[at - 1]);
    }

    const Request& m_request;
    Monitor m_monitor;
    Arena m_arena;
    std::span<Family> m_families;
    std::size_t m_count = 0;
};

} // namespace

int rankPairings(const Request& request, const Result& result, const Host& host, std::span<Candidate> best) {
    if (result.status == Status::NeedsRescan || (request.scan && !result.recognition))
        return 0;
    Request planning = request;
    planning.board = planningStart(request, result.recognition).board;
    // These are side searches: their plans are no improvements on the one that the observer has seen.
    return PairingRanker(planning, {host.workspace, host.stop, nullptr, host.threads}).run(result.plan, best);
}

} // namespace sokoscope
