// C structures have fixed sizes and hold no pointers, so a result can be copied or sent as it is.

#include "planner/c_api/c_output.h"

#include "planner/labels.h"
#include "planner/segments.h"
#include "rules/sight.h"

namespace sokoscope::planner {

namespace {

void writeRows(const Bitboard& cells, std::span<std::uint16_t, maxHeight> rows) {
    for (const Cell cell : cells)
        rows[cell.y()] |= static_cast<std::uint16_t>(1U << cell.x());
}

std::uint8_t writePresent(const auto& things, sokoscope_cell* cells) {
    std::uint8_t count = 0;
    for (const auto& thing : things)
        if (thing.present)
            cells[count++] = cellForC(thing.cell);
    return count;
}

sokoscope_reason_code codeForC(ReasonCode code) {
    switch (code) {
    case ReasonCode::DeadBox: return SOKOSCOPE_DEAD_BOX;
    case ReasonCode::DeadExit: return SOKOSCOPE_DEAD_EXIT;
    case ReasonCode::ExitContention: return SOKOSCOPE_EXIT_CONTENTION;
    case ReasonCode::FrozenBoxes: return SOKOSCOPE_FROZEN_BOXES;
    case ReasonCode::WallOutOfReach: return SOKOSCOPE_WALL_OUT_OF_REACH;
    case ReasonCode::SealedOff: return SOKOSCOPE_SEALED_OFF;
    case ReasonCode::TooFewBombs: return SOKOSCOPE_TOO_FEW_BOMBS;
    case ReasonCode::SearchExhausted: return SOKOSCOPE_SEARCH_EXHAUSTED;
    case ReasonCode::BudgetSpent: return SOKOSCOPE_BUDGET_SPENT;
    case ReasonCode::Cancelled: return SOKOSCOPE_CANCELLED;
    case ReasonCode::WorkspaceFull: return SOKOSCOPE_WORKSPACE_FULL;
    case ReasonCode::TargetsUnreachable: return SOKOSCOPE_TARGETS_UNREACHABLE;
    case ReasonCode::TooManyUnread: return SOKOSCOPE_TOO_MANY_UNREAD;
    case ReasonCode::LabelsUnbalanced: return SOKOSCOPE_LABELS_UNBALANCED;
    case ReasonCode::PinMismatch:
    case ReasonCode::ConstraintsUnmet:          // A C caller has no pins or constraints,
    case ReasonCode::RecognitionSpoiled: break; // and runs each phase alone.
    }
    return SOKOSCOPE_NO_REASON;
}

void writeReason(const Reason& from, sokoscope_reason& to) {
    to.code = static_cast<std::uint16_t>(codeForC(from.code));
    for (int number = 0; number < maxBoxes; ++number) {
        to.boxes |= static_cast<std::uint16_t>(from.boxes[number] ? 1U << number : 0);
        to.exits |= static_cast<std::uint16_t>(from.exits[number] ? 1U << number : 0);
    }
    writeRows(from.cells, to.cells);
}

void writeDrive(const Path& path, const PathCost& cost, sokoscope_result& to) {
    std::copy(path.begin(), path.end(), to.path);
    to.steps = static_cast<std::uint16_t>(cost.steps);
    to.turns = static_cast<std::uint16_t>(cost.turns);
    to.blasts = static_cast<std::uint16_t>(cost.blasts);
}

FixedVector<Stop, 2 * maxBoxes> stopsOf(const sokoscope_result& result) {
    FixedVector<Stop, 2 * maxBoxes> stops;
    for (int index = 0; index < result.stop_count && !stops.full(); ++index)
        stops.push_back({.step = result.stops[index].step, .skipped = result.stops[index].skipped != 0});
    return stops;
}

void forEachSegmentOf(const sokoscope_result& result, auto visit) {
    const auto stops = stopsOf(result);
    forEachSegment({result.start.x, result.start.y},
                   {result.path, std::min<std::size_t>(result.steps, SOKOSCOPE_MAX_STEPS)},
                   {stops.begin(), stops.end()}, visit);
}

sokoscope_waypoint waypointAt(const sokoscope_result& result, sokoscope_cell cell, int step, bool pushes) {
    sokoscope_waypoint waypoint{.cell = cell, .pushes = pushes, .step = static_cast<std::uint16_t>(step)};
    for (const Stop& stop : stopsOf(result)) {
        waypoint.first_stop += !stop.skipped && stop.step < step ? 1 : 0;
        waypoint.stop_count += !stop.skipped && stop.step == step ? 1 : 0;
    }
    return waypoint;
}

} // namespace

sokoscope_board boardForC(const Board& board, sokoscope_cell home) {
    sokoscope_board result{};
    result.width = static_cast<std::uint8_t>(board.width);
    result.height = static_cast<std::uint8_t>(board.height);
    writeRows(board.walls, result.walls);
    result.box_count = writePresent(board.boxes, result.boxes);
    writePresent(board.exits, result.exits);
    result.bomb_count = writePresent(board.bombs, result.bombs);
    result.car = cellForC(board.car);
    result.home = home;
    result.heading =
        static_cast<std::uint8_t>(board.heading ? indexOf(*board.heading) : int{SOKOSCOPE_NO_HEADING});
    return result;
}

sokoscope_status writeResult(const Result& from, const Board& start, const ReturnRule& returnRule,
                             sokoscope_cell home, sokoscope_result& to) {
    to.work = from.work;
    to.start = cellForC(start.car);
    to.end = boardForC(from.recognition ? from.recognition->end : start, home);
    if (from.reason)
        writeReason(*from.reason, to.reason);
    if (from.recognition) {
        writeDrive(from.recognition->path, from.recognition->cost, to);
        for (const Stop& stop : from.recognition->stops)
            to.stops[to.stop_count++] = {
                static_cast<std::uint8_t>(stop.kind), static_cast<std::uint8_t>(stop.number), stop.skipped,
                static_cast<std::uint16_t>(stop.step), static_cast<std::int16_t>(yawOf(stop.direction))};
    }
    if (from.plan) {
        writeDrive(from.plan->path, from.plan->cost, to);
        to.end = boardForC(replay(recoverLabels(start).board, from.plan->path.view(), returnRule).end, home);
        for (int box = 0; box < maxBoxes; ++box)
            to.pairing[box] = from.plan->pairing[box].value_or(0);
        to.returned = from.plan->returned;
        to.optimal = from.plan->optimal;
        to.lower_bound = static_cast<std::uint16_t>(from.plan->lowerBound);
    }
    switch (from.status) {
    case Status::Solved: return SOKOSCOPE_SOLVED;
    case Status::Unsolvable: return SOKOSCOPE_UNSOLVABLE;
    case Status::NeedsRescan: return SOKOSCOPE_NEEDS_RESCAN;
    case Status::GaveUp: break;
    }
    return SOKOSCOPE_GAVE_UP;
}

} // namespace sokoscope::planner

size_t sokoscope_segments(const sokoscope_result* result, sokoscope_segment* segments, size_t capacity) {
    using namespace sokoscope;
    using namespace sokoscope::planner;
    if (!result)
        return 0;
    size_t count = 0;
    forEachSegmentOf(*result, [&](const Segment& segment) {
        if (segments && count < capacity)
            segments[count] = {cellForC(segment.from),
                               cellForC(segment.to),
                               static_cast<uint8_t>(segment.step.direction),
                               segment.step.pushes,
                               static_cast<uint16_t>(segment.firstStep),
                               static_cast<uint16_t>(segment.length)};
        ++count;
    });
    return count;
}

size_t sokoscope_waypoints(const sokoscope_result* result, sokoscope_waypoint* waypoints, size_t capacity) {
    using namespace sokoscope;
    using namespace sokoscope::planner;
    if (!result)
        return 0;
    size_t count = 0;
    const auto add = [&](sokoscope_cell cell, int step, bool pushes) {
        if (waypoints && count < capacity)
            waypoints[count] = waypointAt(*result, cell, step, pushes);
        ++count;
    };
    add(result->start, 0, false);
    forEachSegmentOf(*result, [&](const Segment& segment) {
        add(cellForC(segment.to), segment.endStep(), segment.step.pushes);
    });
    return count;
}
