// 1. List the chances: each step from which a target can be seen.
// 2. Find where recognition is over. What is seen after that is seen too late.
// 3. Go through the chances in order, and keep the cheapest tour for each set of targets read and each
// facing.

#include "analysis/diagnosis/read_choice.h"

#include "analysis/diagnosis/reads.h"
#include "rules/sight.h"

#include <algorithm>
#include <map>
#include <utility>

namespace sokoscope {

namespace {

/// The boxes by number, and then the exits.
using TargetBits = std::uint32_t;

// Real routes stay far below these. They keep a path that wanders about from taking minutes.
constexpr int mostChancesOfTarget = 6;
constexpr std::size_t mostTours = 2000;

struct ReadChance {
    Stop stop;
    bool atRest = false; ///< The car stops there anyway.

    int target() const { return stop.number + (stop.kind == TargetKind::Exit ? maxBoxes : 0); }

    TargetBits bit() const { return TargetBits{1} << target(); }
};

struct ReadTour {
    std::int64_t milliseconds = 0;
    std::vector<Stop> stops;
};

class ReadChooser {
public:
    ReadChooser(const Frames& frames, const ScanOptions& options, const RobotProfile& robot)
        : m_frames(frames.start(), frames.path(), frames.returnRule(), {}, frames.legs()), m_options(options),
          m_robot(robot) {}

    std::vector<Stop> choose() {
        listChances();
        dropChancesAfter(routeLimit());
        dropNeedlessChances();
        const TargetBits neverSeen = m_present & ~targetsOf(m_chances);
        for (std::span<const ReadChance> ahead = m_chances; !ahead.empty();) {
            const auto count =
                static_cast<std::size_t>(std::ranges::count_if(ahead, [&](const ReadChance& chance) {
                    return chance.stop.step == ahead.front().stop.step;
                }));
            readSomeOf(ahead.first(count));
            ahead = ahead.subspan(count);
            std::erase_if(m_tours, [&, later = targetsOf(ahead)](const auto& tour) {
                const TargetBits missed = m_present & ~tour.first.first & ~later;
                return missed != neverSeen && !maySkip(missed);
            });
            // The one that has read all so far is last, so one always stays.
            while (m_tours.size() > mostTours)
                m_tours.erase(m_tours.begin());
        }
        return std::ranges::min_element(m_tours, {},
                                        [](const auto& tour) { return tour.second.milliseconds; })
            ->second.stops;
    }

private:
    using Tours = std::map<std::pair<TargetBits, Direction>, ReadTour>;

    static TargetBits targetsOf(std::span<const ReadChance> chances) {
        TargetBits targets = 0;
        for (const ReadChance& chance : chances)
            targets |= chance.bit();
        return targets;
    }

    bool maySkip(TargetBits targets) const {
        return isAllowedSkip(NumberSet(targets), NumberSet(targets >> maxBoxes), m_options.skip);
    }

    void listChances() {
        Board board = m_frames.start();
        for (int step = 0; step <= m_frames.lastStep(); ++step) {
            if (step > 0)
                applyStep(board, m_frames.path()[step - 1], m_frames.returnRule());
            const bool mayRead = !isInsideSlant(m_frames, step) && !m_options.noReadFrom.has(board.car);
            const bool atRest = step == m_frames.lastStep() || m_frames.beginsLeg(step + 1);
            for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit}) {
                for (int number = 0; number < board.targets(kind).size(); ++number) {
                    const std::optional<Direction> sight =
                        sightOf(board, kind, number, m_options.cameraRange);
                    const ReadChance chance{{kind, number, step, sight.value_or(firstFacing)}, atRest};
                    m_present |= board.targets(kind)[number].present ? chance.bit() : 0;
                    if (sight && mayRead)
                        m_chances.push_back(chance);
                }
            }
        }
    }

    /// The first step by which enough has been seen, or else the last.
    int stepWhenEnough(bool onlyAtRest) const {
        TargetBits unread = m_present;
        for (const ReadChance& chance : m_chances) {
            unread &= chance.atRest || !onlyAtRest ? ~chance.bit() : m_present;
            if (maySkip(unread))
                return chance.stop.step;
        }
        return m_frames.lastStep();
    }

    /// Once enough has been seen, the next push may depend on the labels.
    int routeLimit() const {
        int limit = stepWhenEnough(false);
        // A list of waypoints names every stop, so its route goes on until those have shown enough.
        if (const int atStops = stepWhenEnough(true);
            !m_frames.legs().empty() &&
            m_frames.boardAt(atStops).boxCells().count() == m_frames.start().boxCells().count())
            limit = atStops;
        while (limit < m_frames.lastStep() && !m_frames.at(limit + 1).pushed())
            ++limit;
        return limit;
    }

    void dropChancesAfter(int step) {
        std::erase_if(m_chances, [step](const ReadChance& chance) { return chance.stop.step > step; });
    }

    void dropNeedlessChances() {
        TargetBits seenAtRest = 0;
        for (const ReadChance& chance : m_chances)
            seenAtRest |= chance.atRest ? chance.bit() : 0;
        std::array<int, std::size_t{2} * maxBoxes> counts{};
        std::vector<ReadChance> kept;
        for (const ReadChance& chance : m_chances)
            if ((chance.atRest || (seenAtRest & chance.bit()) == 0) &&
                counts[chance.target()]++ < mostChancesOfTarget)
                kept.push_back(chance);
        m_chances = std::move(kept);
    }

    /// Extends each tour by any of the chances of one step, in any order.
    void readSomeOf(std::span<const ReadChance> chances) {
        for (Tours fresh = m_tours; !fresh.empty();) {
            for (const auto& [state, tour] : std::exchange(fresh, {})) {
                for (const ReadChance& chance : chances) {
                    if ((state.first & chance.bit()) != 0)
                        continue;
                    const bool stands =
                        chance.atRest || (!tour.stops.empty() && tour.stops.back().step == chance.stop.step);
                    const PathCost cost{.scans = 1,
                                        .legs = stands ? 0 : 1,
                                        .spins = quarterTurns(state.second, chance.stop.direction)};
                    const std::int64_t time = tour.milliseconds + cost.milliseconds(m_robot);
                    const std::pair next{state.first | chance.bit(), chance.stop.direction};
                    if (const auto known = m_tours.find(next);
                        known != m_tours.end() && known->second.milliseconds <= time)
                        continue;
                    ReadTour longer{time, tour.stops};
                    longer.stops.push_back(chance.stop);
                    m_tours[next] = fresh[next] = longer;
                }
            }
        }
    }

    Frames m_frames; ///< With no stops, so that the car rests only where it must.
    const ScanOptions& m_options;
    const RobotProfile& m_robot;
    TargetBits m_present = 0;
    std::vector<ReadChance> m_chances;
    Tours m_tours{{{0, firstFacing}, {}}};
};

} // namespace

bool isInsideSlant(const Frames& frames, int step) {
    const std::optional<Leg> leg = frames.slantAt(step);
    return leg && step < leg->endStep();
}

std::vector<Stop> chooseReads(const Frames& frames, const ScanOptions& options, const RobotProfile& robot) {
    return ReadChooser(frames, options, robot).choose();
}

} // namespace sokoscope
