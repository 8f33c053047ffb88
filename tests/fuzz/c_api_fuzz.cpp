#include "fuzz_targets.h"
#include "rules/replay.h"

#include <sokoscope.h>

#include <vector>

namespace sokoscope::fuzz {

namespace {

/// What the plain rules make of a board that the API has accepted.
Board boardFromC(const sokoscope_board& given) {
    const auto cellOf = [](sokoscope_cell cell) { return Cell(cell.x, cell.y); };
    Board board{.width = given.width, .height = given.height, .car = cellOf(given.car)};
    for (const Cell cell : Bitboard::rectangle(0, 0, given.width - 1, given.height - 1))
        if ((given.walls[cell.y()] >> cell.x()) & 1)
            board.walls.set(cell);
    for (int number = 0; number < given.box_count; ++number) {
        board.boxes.push_back({cellOf(given.boxes[number])});
        board.exits.push_back({cellOf(given.exits[number])});
    }
    for (int number = 0; number < given.bomb_count; ++number)
        board.bombs.push_back({cellOf(given.bombs[number])});
    return board;
}

} // namespace

/// The input is a map's text, a `|`, and pairs of bytes: a place in the arguments, and what to put there.
const char* fuzzCApi(const QByteArray& input) {
    struct {
        sokoscope_board board{};
        std::uint8_t choices[6]{SOKOSCOPE_CUSTOM,     SOKOSCOPE_QUICK, 0, SOKOSCOPE_SKIP_ONE, 1,
                                SOKOSCOPE_RETURN_HOME};
        std::uint16_t robot[4]{400, 1000, 200, 500};
        std::uint16_t workspaceBytes = 0xFFFF;
        sokoscope_labels labels{};
    } given;

    const qsizetype bar = input.indexOf('|');
    sokoscope_board_from_text(QByteArray(input.constData(), bar < 0 ? input.size() : bar).constData(),
                              &given.board);
    for (qsizetype i = bar + 1; bar >= 0 && i + 1 < input.size(); i += 2)
        reinterpret_cast<char*>(&given)[uchar(input[i]) % sizeof given] = input[i + 1];

    // It is exactly as large as promised, so that the sanitizer sees any overrun.
    std::vector<std::byte> workspace(given.workspaceBytes);
    const auto [profile, effort, objective, skip, range, home] = given.choices;
    const auto [cell, turn, scan, blast] = given.robot;
    const sokoscope_options options{
        profile, effort,           objective,       skip, range, home, cell, turn, scan, blast,
        20'000,  workspace.data(), workspace.size()};

    sokoscope_result result{};
    if (sokoscope_recognise(&given.board, &options, &result) == SOKOSCOPE_SOLVED) {
        if (!replay(boardFromC(given.board), result.path).allStepsLegal())
            return "a route is legal";
        std::array<sokoscope_waypoint, 3> few{};
        sokoscope_waypoints(&result, few.data(), few.size());
        const Board start = boardFromC(given.board);
        if ((start.boxCells() & start.exitCells()).none() &&
            sokoscope_plan(&result.end, &given.labels, &options, &result) == SOKOSCOPE_BAD_INPUT &&
            result.reason.code != SOKOSCOPE_BAD_OPTION && result.reason.code != SOKOSCOPE_WORKSPACE_TOO_SMALL)
            return "what recognition hands over can be planned from";
    }
    if (sokoscope_plan(&given.board, nullptr, &options, &result) != SOKOSCOPE_SOLVED)
        return result.reason.code == SOKOSCOPE_NO_REASON ? "a refusal has a reason" : nullptr;
    std::array<sokoscope_segment, 3> few{};
    sokoscope_segments(&result, few.data(), few.size());
    const Replay played =
        replay(boardFromC(given.board), result.path, {std::nullopt, home == SOKOSCOPE_RETURN_OPEN});
    return played.fault ? "a plan delivers every box" : nullptr;
}

} // namespace sokoscope::fuzz
