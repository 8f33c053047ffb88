#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/delivery/delivery.h"
#include "planner/mission.h"
#include "planner/planner.h"

namespace sokoscope {

using namespace planner;

namespace {

/// The pairings that share their first few pairs.
/// Murty's method: the best pairing of a family is taken out, and the rest of it splits into smaller
/// families.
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
        m_families =
            m_arena.take<Family>(std::min(m_arena.bytesLeft() / 8 / sizeof(Family), (best.size() + 1) * 50));
        if (m_families.empty())
            return 0;
        if (known)
            m_families[m_count++] = {.pairing = known->pairing};
        else
            addFamily(m_request.pins, 0);
        std::size_t found = 0;
        for (; found < best.size() && m_count > 0 && (found == 0 || !m_monitor.stopped()); ++found) {
            const Family family = takeBest();
            best[found] = found == 0 && known ? Candidate{known->pairing, Status::Solved, {}, known}
                                              : planFor(family.pairing);
            if (found + 1 < best.size())
                split(family);
        }
        sortByRank(best.first(found));
        return static_cast<int>(found);
    }

private:
    static constexpr Score noPlan = Score{1} << 60;

    static bool isSooner(const Family& a, const Family& b) { return a.score < b.score; }

    Family takeBest() {
        const std::span<Family> waiting = m_families.first(m_count--);
        const auto best = std::min_element(waiting.begin(), waiting.end(), isSooner);
        const Family family = *best;
        std::copy(best + 1, waiting.end(), best);
        return family;
    }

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
        if (m_monitor.stopped())
            return;
        const Result result =
            planWith(pins, {Effort::Quick, m_request.budget.effort == Effort::Quick ? 200'000U : 1'000'000U});
        const Board& board = m_request.board;
        for (int box = 0; box < board.boxes.size(); ++box)
            for (int exit = 0; exit < board.exits.size() && board.boxes[box].present && !pins[box]; ++exit)
                if (isOpenTo(pins, box, exit))
                    pins[box] = static_cast<std::uint8_t>(exit);
        const Family family{result.plan ? result.plan->pairing : pins, scoreOf(result.status, result.plan),
                            fixedBoxes};
        if (m_count < m_families.size())
            m_families[m_count++] = family;
        else if (Family& worst = *std::max_element(m_families.begin(), m_families.end(), isSooner);
                 isSooner(family, worst))
            worst = family;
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

/// `Unsolvable` speaks of the start map, but candidates are planned from the route's end with the labels
/// read.
void withdrawProof(Candidate& candidate, const Board& start, bool moved, const RecoveredLabels& read) {
    if (read.unknownPair) {
        candidate.status = Status::NeedsRescan;
        candidate.reason =
            reasonNaming(ReasonCode::TooManyUnread, read.board, read.inferredBoxes, read.inferredExits);
    } else if (moved && candidate.reason &&
               !firstDeadlock(Problem(recoverLabels(start).board, {}, candidate.pairing))) {
        candidate.status = Status::GaveUp;
        candidate.reason->code = ReasonCode::RecognitionSpoiled;
    }
}

} // namespace

int rankPairings(const Request& request, const Result& result, const Host& host, std::span<Candidate> best) {
    if (request.scan && !result.recognition)
        return 0;
    const RecoveredLabels read = planningStart(request, result.recognition);
    if (result.status == Status::NeedsRescan || findPinMismatch(read.board, request.pins))
        return 0;
    Request planning = request;
    planning.board = read.board;
    // These are side searches: their plans are no improvements on the one that the observer has seen.
    const int count =
        PairingRanker(planning, {host.workspace, host.stop, nullptr, host.threads}).run(result.plan, best);
    for (Candidate& candidate : best.first(count))
        if (candidate.status == Status::Unsolvable)
            withdrawProof(candidate, request.board, routePushes(result), read);
    return count;
}

} // namespace sokoscope
