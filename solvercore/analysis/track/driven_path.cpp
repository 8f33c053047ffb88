// 1. The poses are walked from cell to cell. A slanted drive comes out as a staircase.
// 2. Each visit of a cell gets its pose nearest to the centre, and is marked if the car stopped there.
// 3. The steps are gathered into legs: each is the longest run of them, with no stop inside, along which
//    the poses lie on one straight line.
// 4. A slanted leg gets the letters that stand for such a leg in any other path.

#include "analysis/track/driven_path.h"

#include "analysis/track/cell_walk.h"
#include "analysis/track/pose_filter.h"

#include <algorithm>

namespace sokoscope {

namespace {

struct CellVisit {
    Cell cell;
    int pose = 0;
    bool stops = false;
};

std::vector<CellVisit> visitsOf(Poses poses, std::span<const float> speeds, CellWalk& walk) {
    constexpr double nearCentre = 0.35;
    const float stopped = stoppedSpeed(speeds);
    std::vector<CellVisit> visits{{walk.board().car, 0, true}};
    for (int index = 0; index < std::ssize(poses); ++index) {
        walk.moveTo(poses[index].at);
        while (std::ssize(visits) <= walk.steps()) {
            const Step step = Step::of(walk.letters()[visits.size() - 1]).value_or(Step{});
            visits.push_back({visits.back().cell + step.direction, index});
        }
        CellVisit& visit = visits.back();
        const auto offCentre = [&](int pose) { return (poses[pose].at - Point::of(visit.cell)).length(); };
        if (!visit.stops && offCentre(index) < offCentre(visit.pose))
            visit.pose = index;
        visit.stops |= speeds[index] < stopped && offCentre(index) < nearCentre;
    }
    return visits;
}

class LegGatherer {
public:
    LegGatherer(Poses poses, std::vector<CellVisit> visits, const CellWalk& walk, const Board& start,
                const ReturnRule& returnRule, double wallDepth)
        : m_poses(poses), m_visits(std::move(visits)), m_legalSteps(walk.legalSteps()), m_board(start),
          m_returnRule(returnRule), m_wallDepth(wallDepth) {
        m_driven.path.letters = walk.letters();
        for (const CellVisit& visit : m_visits)
            m_driven.stepSeconds.push_back(poses[visit.pose].seconds);
    }

    DrivenPath gather() && {
        for (int step = 0; step < m_legalSteps;) {
            const Leg leg = longestLegFrom(step);
            m_driven.path.legs.push_back(leg);
            if (leg.isSlanted())
                restate(leg);
            for (; step < leg.endStep(); ++step)
                if (applyStep(m_board, m_driven.path.letters[step], m_returnRule).fault)
                    return std::move(m_driven);
        }
        return std::move(m_driven);
    }

private:
    Leg legBetween(int first, int last) const { return {first, m_visits[first].cell, m_visits[last].cell}; }

    Poses posesOn(const Leg& leg) const {
        const int first = m_visits[leg.firstStep].pose;
        return m_poses.subspan(first, m_visits[leg.endStep()].pose - first + 1);
    }

    Leg longestLegFrom(int first) const {
        // The farthest that a leg could go: never back, past no stop, and past no blast.
        int last = first + 1;
        Board board = m_board;
        while (!applyStep(board, m_driven.path.letters[last - 1], m_returnRule).blast &&
               last < m_legalSteps && !m_visits[last].stops &&
               legBetween(first, last + 1).steps() == last + 1 - first)
            ++last;
        while (legBetween(first, last).isSlanted() && !wasDrivenStraight(legBetween(first, last)))
            --last;
        return legBetween(first, last);
    }

    bool wasDrivenStraight(const Leg& leg) const {
        constexpr double straightWithin = 0.3;
        const Stretch line(Point::of(leg.from), Point::of(leg.to));
        const auto pushes = [](char letter) { return Step::of(letter).value_or(Step{}).pushes; };
        const auto isOff = [&](const Pose& pose) { return line.distanceTo(pose.at) > straightWithin; };
        if (std::ranges::any_of(std::string_view(m_driven.path.letters).substr(leg.firstStep, leg.steps()),
                                pushes) ||
            std::ranges::any_of(posesOn(leg), isOff))
            return false;
        // A line that grazes something is held against the car only if the car itself went well into a wall.
        const Bitboard obstacles = obstaclesOnLeg(m_board, leg.to);
        return obstacles.none() || std::ranges::any_of(posesOn(leg), [&](const Pose& pose) {
                   return wallUnderCar(pose.at, obstacles & m_board.walls, m_wallDepth).has_value();
               });
    }

    void restate(const Leg& leg) {
        m_driven.path.letters.replace(leg.firstStep, leg.steps(),
                                      stepsForLeg(m_board.freeCells(), leg.from, leg.to).view());
        std::vector<double>& seconds = m_driven.stepSeconds;
        for (int step = leg.firstStep + 1; step < leg.endStep(); ++step)
            seconds[step] = std::lerp(seconds[leg.firstStep], seconds[leg.endStep()], leg.shareAt(step));
    }

    Poses m_poses;
    std::vector<CellVisit> m_visits;
    int m_legalSteps;
    Board m_board; ///< At the start of the next leg.
    ReturnRule m_returnRule;
    double m_wallDepth;
    DrivenPath m_driven;
};

} // namespace

DrivenPath drivenPathOf(Poses poses, std::span<const float> speeds, const Board& start,
                        const ReturnRule& returnRule, double wallDepth) {
    CellWalk walk(start, returnRule);
    std::vector<CellVisit> visits = visitsOf(poses, speeds, walk);
    return LegGatherer(poses, std::move(visits), walk, start, returnRule, wallDepth).gather();
}

std::optional<Cell> wallUnderCar(Point car, const Bitboard& walls, double depth) {
    const double reach = 1 - depth;
    for (const double y : {std::floor(car.y), std::ceil(car.y)})
        for (const double x : {std::floor(car.x), std::ceil(car.x)})
            if (const Cell cell = nearestCell({x, y});
                std::abs(car.x - x) < reach && std::abs(car.y - y) < reach && walls.has(cell))
                return cell;
    return std::nullopt;
}

} // namespace sokoscope
