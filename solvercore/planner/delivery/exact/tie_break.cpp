// A shortest-path search backwards from the finishes, along the parent links that the exact search kept.

#include "planner/delivery/exact/tie_break.h"

#include "planner/delivery/search/router.h"

namespace sokoscope::planner {

namespace {

/// It needs no memory of its own. A node's cost becomes what is left to pay, with the top bit set to tell it
/// from the forward cost, and the node to go on to is put at the head of its parents.
class TieBreak {
public:
    TieBreak(const Problem& problem, const Ranking& ranking, NodeStore& store, Monitor& monitor)
        : m_problem(problem), m_router(ranking), m_store(store), m_monitor(monitor) {}

    bool run(ListId finishes, Pushes& pushes) {
        // Step 1. At each finish, what is left to pay is the drive home.
        for (; finishes != 0; finishes = m_store.tailOf(finishes)) {
            const NodeId id = m_store.headOf(finishes);
            const Position& position = m_store[id].position;
            const Cell home = m_problem.returnRule().home.value_or(position.car);
            route(position, home, {});
            if (!relax(id, 0, secondFigure(m_router.scoreTo(home))))
                return false;
        }

        // Step 2. Pass each lower figure on to the node's parents, until none changes.
        while (m_nextRound != 0)
            for (ListId round = std::exchange(m_nextRound, 0); round != 0;)
                if (!relaxParents(m_store.pop(round)))
                    return false;

        // Step 3. Follow the best links forwards from the start.
        if (!isVisited(startNode))
            return false;
        for (NodeId id = onwardFrom(startNode); id != 0; id = onwardFrom(id)) {
            if (pushes.full())
                return false;
            pushes.push_back(lastPushOf(m_store[id].position));
        }
        return true;
    }

private:
    static constexpr std::uint32_t visited = 1U << 30;

    static std::uint32_t secondFigure(Score score) {
        return static_cast<std::uint32_t>(score % Ranking::majorUnit);
    }

    bool isVisited(NodeId id) const { return (m_store[id].cost & visited) != 0; }

    NodeId onwardFrom(NodeId id) const { return m_store.headOf(m_store[id].parents); }

    void route(const Position& from, Cell goal, Heading then) {
        m_monitor.spend(m_router.searchTo(goal, then, m_problem.sceneOf(from).free, from.car, from.motion()));
    }

    /// Notes that `left` is enough from a node, by way of `onward`. False if there is no room.
    bool relax(NodeId id, NodeId onward, std::uint32_t left) {
        assert(left < visited);
        Node& node = m_store[id];
        if (isVisited(id) && node.cost <= (left | visited))
            return true;
        if (!m_store.hasRoomFor(1))
            return false;
        const bool isQueued = isVisited(id) && node.expanded == 0;
        if (!isQueued)
            m_store.push(m_nextRound, id);
        if (isVisited(id))
            m_store.pop(node.parents);
        m_store.push(node.parents, onward);
        node.cost = left | visited;
        node.expanded = 0;
        return true;
    }

    bool relaxParents(NodeId id) {
        m_store[id].expanded = 1;
        for (ListId link = m_store.tailOf(m_store[id].parents); link != 0; link = m_store.tailOf(link)) {
            const NodeId parent = m_store.headOf(link);
            const Push push = lastPushOf(m_store[id].position);
            route(m_store[parent].position, push.object - push.direction, push.direction);
            const std::uint32_t price = secondFigure(m_router.scoreOf(push, false));
            if (!relax(parent, id, (m_store[id].cost & ~visited) + price))
                return false;
        }
        return !m_monitor.stopped();
    }

    const Problem& m_problem;
    Router m_router;
    NodeStore& m_store;
    Monitor& m_monitor;
    ListId m_nextRound = 0;
};

} // namespace

bool breakTies(const Problem& problem, const Ranking& ranking, NodeStore& store, ListId finishes,
               Monitor& monitor, Pushes& pushes) {
    return TieBreak(problem, ranking, store, monitor).run(finishes, pushes);
}

} // namespace sokoscope::planner
