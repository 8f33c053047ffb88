// Murty's method. There are too many pairings to plan each one, so they are handled in families. One solve,
// with a family's common pairs pinned, finds its best member. That member is taken out, and the rest splits
// into smaller families.

#include "planner/delivery/pairing_ranker.h"

#include "planner/delivery/delivery.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

namespace {

/// The pairings that share their first few pairs.
struct Family {
    Pairing pairing{}; ///< The best one found, or some one if none has a plan.
    Score score = 0;
    int fixedBoxes = 0; ///< The boxes numbered below this have the same exit throughout the family.
};

class PairingRanker {
public:
    PairingRanker(const Request& request, const Host& host)
        : m_request(request), m_monitor(host), m_arena(host.workspace) {}

    int run(const std::optional<Plan>& known, std::span<Candidate> best) {
        const std::size_t fitting = tuning::pairings::familyMemory.of(m_arena.bytesLeft()) / sizeof(Family);
        m_families = m_arena.take<Family>(
            std::min(fitting, (best.size() + 1) * tuning::pairings::familiesPerCandidate));
        if (m_families.empty())
            return 0;

        // Step 1. Start with one family, which holds every pairing.
        if (known)
            m_families[m_count++] = {.pairing = known->pairing};
        else
            addFamily(m_request.pins, 0);
        std::size_t found = 0;
        for (; found < best.size() && m_count > 0 && (found == 0 || !m_monitor.stopped()); ++found) {
            // Step 2. Take the best family, and plan its best member properly.
            const Family family = takeBest();
            best[found] = found == 0 && known ? Candidate{known->pairing, Status::Solved, {}, known}
                                              : planFor(family.pairing);

            // Step 3. Split the family's other members into new families.
            if (found + 1 < best.size())
                split(family);
        }

        // Step 4. Sort, because the proper plans may rank differently from the families' quick ones.
        sortByRank(best.first(found));
        return static_cast<int>(found);
    }

private:
    static constexpr Score noPlan = Score{1} << 60;

    static bool isBetter(const Family& a, const Family& b) { return a.score < b.score; }

    Family takeBest() {
        assert(m_count > 0);
        const std::span<Family> waiting = m_families.first(m_count--);
        const auto best = std::min_element(waiting.begin(), waiting.end(), isBetter);
        const Family family = *best;
        std::copy(best + 1, waiting.end(), best);
        return family;
    }

    Result planWith(const Pairing& pins, const Budget& budget) {
        Request request = m_request;
        request.pins = pins;
        request.budget = budget;
        Result result;
        planDelivery(request, m_arena, m_monitor, result);
        return result;
    }

    Candidate planFor(const Pairing& pairing) {
        // Deep effort for each of many pairings would take minutes.
        const Result result =
            planWith(pairing, {std::min(m_request.budget.effort, Effort::Normal), m_request.budget.work});
        return {pairing, result.status, result.reason, result.plan};
    }

    /// Plans that return come first, then other plans, then pairings with none, and last those proved to have
    /// none.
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

    /// Gives each box that has no exit yet the first one that is open to it.
    Pairing completed(Pairing pins) const {
        const Board& board = m_request.board;
        for (int box = 0; box < board.boxes.size(); ++box)
            for (int exit = 0; exit < board.exits.size() && board.boxes[box].present && !pins[box]; ++exit)
                if (isOpenTo(pins, box, exit))
                    pins[box] = static_cast<std::uint8_t>(exit);
        return pins;
    }

    void addFamily(const Pairing& pins, int fixedBoxes) {
        if (m_monitor.stopped())
            return;
        const std::uint64_t work = m_request.budget.effort == Effort::Quick
                                       ? tuning::pairings::quickFamilyWork
                                       : tuning::pairings::familyWork;
        const Result result = planWith(pins, {Effort::Quick, work});
        const Family family{result.plan ? result.plan->pairing : completed(pins),
                            scoreOf(result.status, result.plan), fixedBoxes};
        if (m_count < m_families.size())
            m_families[m_count++] = family;
        else if (Family& worst = *std::max_element(m_families.begin(), m_families.end(), isBetter);
                 isBetter(family, worst))
            worst = family;
    }

    /// Every other member has a first box whose exit differs from the best member's. Each such box and exit
    /// make one family.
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

int findBestPairings(const Request& request, const std::optional<Plan>& known, const Host& host,
                     std::span<Candidate> best) {
    return PairingRanker(request, host).run(known, best);
}

} // namespace sokoscope::planner
