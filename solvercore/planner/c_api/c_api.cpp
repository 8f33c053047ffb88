// The C functions that solve. Each checks its input, calls the facade for one phase, and copies the answer
// out.

#include "planner/build_options.h"
#include "planner/c_api/c_input.h"
#include "planner/c_api/c_output.h"
#include "planner/c_api/c_route.h"
#include "planner/mission.h"
#include "planner/planner.h"
#include "source_version.h"

#include <cstring>
#include <new>

namespace sokoscope::planner {

namespace {

class CancelCallback final : public StopSignal {
public:
    explicit CancelCallback(const sokoscope_options& options) : m_options(options) {}

    bool shouldStop() override { return m_options.cancel && m_options.cancel(m_options.cancel_context) != 0; }

private:
    const sokoscope_options& m_options;
};

enum class MissionPhase : std::uint8_t { Recognise, Plan };

/// No drive leads there, since the exit would have taken the box, and the planner's bounds rely on that.
bool hasBoxOnItsExit(const Board& given) {
    const Board board = recoverLabels(given).board;
    return std::any_of(board.boxes.begin(), board.boxes.end(), [&board](const Target& box) {
        const auto exit = board.exitAt(box.cell);
        return exit && board.exits[*exit].label == box.label;
    });
}

/// What the functions for a mecanum car take besides.
struct MecanumCall {
    const sokoscope_mecanum* car;
    sokoscope_route* route;

    bool isWhole() const { return car && route && route->points; }
};

void* roomForResult(std::span<std::byte> bytes) {
    static_assert(sizeof(Result) + alignof(Result) <= bytesForResult);
    return bytes.data() + (0 - reinterpret_cast<std::uintptr_t>(bytes.data())) % alignof(Result);
}

int runPhase(MissionPhase phase, const sokoscope_board* board, const sokoscope_labels* labels,
             const sokoscope_options* options, sokoscope_result* result,
             const std::optional<MecanumCall>& mecanum = {}) {
    if (mecanum && mecanum->route)
        *mecanum->route = {.points = mecanum->route->points, .capacity = mecanum->route->capacity};
    if (!result)
        return SOKOSCOPE_BAD_INPUT;
    Request request;
    sokoscope_reason_code fault =
        board && options ? readRequest(*board, labels, *options, request) : SOKOSCOPE_NULL_ARGUMENT;
    if (fault == SOKOSCOPE_NO_REASON && mecanum)
        fault = mecanum->isWhole() ? readMecanum(*mecanum->car, request) : SOKOSCOPE_NULL_ARGUMENT;
    const bool isLeftOut = (!build::hasHigherEfforts && request.budget.effort != Effort::Quick) ||
                           (!build::hasMecanum && mecanum);
    if (fault == SOKOSCOPE_NO_REASON && isLeftOut)
        fault = SOKOSCOPE_BAD_OPTION;
    if (fault == SOKOSCOPE_NO_REASON && phase == MissionPhase::Plan && hasBoxOnItsExit(request.board))
        fault = SOKOSCOPE_BAD_CELL;
    // The board may be part of the result, and must outlive a refusal so that the caller can try again.
    const sokoscope_board given = board ? *board : sokoscope_board{};
    std::memset(result, 0, sizeof *result);
    result->end = given;
    if (fault != SOKOSCOPE_NO_REASON) {
        result->reason.code = static_cast<std::uint16_t>(fault);
        return SOKOSCOPE_BAD_INPUT;
    }
    if (phase == MissionPhase::Plan)
        request.scan.reset();
    const std::size_t bytes = options->profile == SOKOSCOPE_CUSTOM
                                  ? options->workspace_bytes
                                  : sokoscope_workspace_bytes(options->profile, options->effort);
    CancelCallback cancel(*options);
    const std::span workspace(static_cast<std::byte*>(options->workspace), bytes);
    if (bytes < bytesForResult) {
        result->reason.code = SOKOSCOPE_WORKSPACE_FULL;
        return SOKOSCOPE_GAVE_UP;
    }
    const Host host{.workspace = workspace.subspan(bytesForResult), .stop = &cancel};
    void* const room = roomForResult(workspace.first(bytesForResult));
    const Result& found =
        *new (room) Result(phase == MissionPhase::Plan ? solve(request, host) : recognise(request, host));
    if (build::hasMecanum && mecanum && found.status == Status::Solved &&
        !writeRoute(request, found, *mecanum->route)) {
        result->reason.code = SOKOSCOPE_ROUTE_TOO_SMALL;
        return SOKOSCOPE_BAD_INPUT;
    }
    return writeResult(found, request.board, request.returnRule, given.home, *result);
}

} // namespace

} // namespace sokoscope::planner

const char* sokoscope_version(void) {
    return SOKOSCOPE_LIBRARY_VERSION;
}

const char* sokoscope_source_commit(void) {
    return SOKOSCOPE_SOURCE_COMMIT;
}

sokoscope_options sokoscope_default_options(void) {
    constexpr sokoscope::RobotProfile robot;
    return {.profile = SOKOSCOPE_SMALL,
            .effort = sokoscope::planner::build::hasHigherEfforts ? SOKOSCOPE_NORMAL : SOKOSCOPE_QUICK,
            .objective = SOKOSCOPE_FEWEST_TURNS,
            .skip = SOKOSCOPE_SKIP_ONE,
            .camera_range = 1,
            .return_mode = SOKOSCOPE_RETURN_HOME,
            .cell_ms = robot.cellMs,
            .quarter_turn_ms = robot.quarterTurnMs,
            .scan_ms = robot.scanMs,
            .blast_ms = robot.blastMs};
}

sokoscope_mecanum sokoscope_default_mecanum(void) {
    return {.slants = 1, .leg_ms = sokoscope::RobotProfile().legMs};
}

size_t sokoscope_workspace_bytes(int profile, int effort) {
    if (profile < SOKOSCOPE_SMALL || profile > SOKOSCOPE_FULL || effort < SOKOSCOPE_QUICK ||
        effort > SOKOSCOPE_DEEP)
        return 0;
    return workspaceBytes(static_cast<sokoscope::Profile>(profile), static_cast<sokoscope::Effort>(effort)) +
           sokoscope::bytesForResult;
}

int sokoscope_recognise(const sokoscope_board* board, const sokoscope_options* options,
                        sokoscope_result* result) {
    return runPhase(sokoscope::planner::MissionPhase::Recognise, board, nullptr, options, result);
}

int sokoscope_plan(const sokoscope_board* board, const sokoscope_labels* labels,
                   const sokoscope_options* options, sokoscope_result* result) {
    return runPhase(sokoscope::planner::MissionPhase::Plan, board, labels, options, result);
}

int sokoscope_recognise_route(const sokoscope_board* board, const sokoscope_options* options,
                              const sokoscope_mecanum* car, sokoscope_result* result,
                              sokoscope_route* route) {
    return runPhase(sokoscope::planner::MissionPhase::Recognise, board, nullptr, options, result,
                    {{car, route}});
}

int sokoscope_plan_route(const sokoscope_board* board, const sokoscope_labels* labels,
                         const sokoscope_options* options, const sokoscope_mecanum* car,
                         sokoscope_result* result, sokoscope_route* route) {
    return runPhase(sokoscope::planner::MissionPhase::Plan, board, labels, options, result, {{car, route}});
}
