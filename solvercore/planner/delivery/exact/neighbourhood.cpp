// Each cell has a bit for every stage of the plan in which an object stood there. So a position is compared
// with all stages at once.

#include "planner/delivery/exact/neighbourhood.h"

namespace sokoscope::planner {

Neighbourhood::Neighbourhood(const Problem& problem, std::string_view path, int objectsAway, int margin)
    : m_objectsAway(objectsAway), m_slotCount(problem.slotCount()), m_bombCount(problem.bombCount()) {
    assert(objectsAway == 1 || objectsAway == 2);
    const auto isPush = [](char letter) { return Step::of(letter)->pushes; };
    const auto pushCount = static_cast<int>(std::count_if(path.begin(), path.end(), isPush));
    Position position = problem.start();
    mark(position, 1);
    Cell car = position.car;
    int pushes = 0;
    for (const char letter : path) {
        const Step step = *Step::of(letter);
        car = car + step.direction;
        if (step.pushes) {
            position = problem.after(position, problem.floorOf(position), {car, step.direction});
            mark(position, Stages{1} << (++pushes * 63 / pushCount));
        }
    }
    for (int ring = 0; ring < margin; ++ring) {
        m_boxTracks |= m_boxTracks.neighbours() & problem.interior();
        m_bombTracks |= m_bombTracks.neighbours() & problem.interior();
    }
}

void Neighbourhood::mark(const Position& position, Stages stage) {
    for (int slot = 0; slot < m_slotCount; ++slot) {
        if (const Cell box = position.boxes[slot]; box != nowhere) {
            m_boxes[box.index()] |= stage;
            m_boxTracks.set(box);
        }
        m_filled[slot] |= hasSlot(position.exits, slot) ? 0 : stage;
    }
    for (int bomb = 0; bomb < m_bombCount; ++bomb) {
        m_bombs[position.bombs[bomb].index()] |= stage;
        m_bombTracks.set(position.bombs[bomb]);
    }
}

bool Neighbourhood::contains(const Position& position) const {
    // Entry k: the stages from which more than k objects differ.
    std::array<Stages, 3> beyond{};
    const auto count = [&](Stages matching) {
        beyond[2] |= beyond[1] & ~matching;
        beyond[1] |= beyond[0] & ~matching;
        beyond[0] |= ~matching;
    };
    for (int slot = 0; slot < m_slotCount; ++slot) {
        if (const Cell box = position.boxes[slot]; box != nowhere) {
            if (!m_boxTracks.has(box))
                return false;
            count(m_boxes[box.index()]);
        }
        if (!hasSlot(position.exits, slot))
            count(m_filled[slot]);
    }
    for (int bomb = 0; bomb < m_bombCount; ++bomb) {
        if (!m_bombTracks.has(position.bombs[bomb]))
            return false;
        count(m_bombs[position.bombs[bomb].index()]);
    }
    return ~beyond[m_objectsAway] != 0;
}

} // namespace sokoscope::planner
