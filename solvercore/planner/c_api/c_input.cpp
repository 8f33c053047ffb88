// The planner trusts its request, so everything that a C caller gives is checked here first.

#include "planner/c_api/c_input.h"

#include "planner/c_api/c_output.h"
#include "planner/host.h"
#include "rules/grid.h"
#include "rules/sight.h"

namespace sokoscope::planner {

static_assert(SOKOSCOPE_MAX_WIDTH == maxWidth && SOKOSCOPE_MAX_HEIGHT == maxHeight &&
              SOKOSCOPE_MAX_BOXES == maxBoxes && SOKOSCOPE_MAX_BOMBS == maxBombs &&
              SOKOSCOPE_MAX_STEPS == maxPlannedSteps);
static_assert(SOKOSCOPE_SMALL_BYTES == workspaceBytes(Profile::Small, Effort::Normal) + bytesForResult &&
              SOKOSCOPE_MEDIUM_BYTES == workspaceBytes(Profile::Medium, Effort::Normal) + bytesForResult);

namespace {

bool isBoardSize(std::size_t width, std::size_t height) {
    return width >= minSide && width <= maxWidth && height >= minSide && height <= maxHeight;
}

/// Takes the cell out of `vacant`, if it is there.
bool occupy(sokoscope_cell given, Bitboard& vacant, Cell& cell) {
    if (given.x >= maxWidth || given.y >= maxHeight || !vacant.has({given.x, given.y}))
        return false;
    cell = {given.x, given.y};
    vacant.reset(cell);
    return true;
}

Bitboard readRows(std::span<const std::uint16_t, maxHeight> rows, const Bitboard& area) {
    Bitboard cells;
    for (const Cell cell : area)
        if ((rows[cell.y()] >> cell.x()) & 1)
            cells.set(cell);
    return cells;
}

sokoscope_reason_code readBoard(const sokoscope_board& given, Board& board) {
    if (!isBoardSize(given.width, given.height))
        return SOKOSCOPE_BAD_SIZE;
    if (given.box_count > maxBoxes || given.bomb_count > maxBombs)
        return SOKOSCOPE_BAD_COUNT;
    if (given.heading > SOKOSCOPE_NO_HEADING)
        return SOKOSCOPE_BAD_OPTION;
    board.width = given.width;
    board.height = given.height;
    board.heading = given.heading == SOKOSCOPE_NO_HEADING ? Heading{} : allDirections[given.heading];
    const Bitboard area = Bitboard::rectangle(0, 0, board.width - 1, board.height - 1);
    board.walls = readRows(given.walls, area);
    if ((area - board.interior() - board.walls).any())
        return SOKOSCOPE_HOLE_IN_BORDER;

    Bitboard forObjects = board.floor();
    Bitboard forExits = forObjects;
    bool placed = occupy(given.car, forObjects, board.car);
    for (int number = 0; number < given.box_count; ++number) {
        board.boxes.push_back({});
        board.exits.push_back({});
        placed = placed && occupy(given.boxes[number], forObjects, board.boxes.back().cell) &&
                 occupy(given.exits[number], forExits, board.exits.back().cell);
    }
    for (int number = 0; number < given.bomb_count; ++number) {
        board.bombs.push_back({});
        placed = placed && occupy(given.bombs[number], forObjects, board.bombs.back().cell);
    }
    return placed ? SOKOSCOPE_NO_REASON : SOKOSCOPE_BAD_CELL;
}

/// Only equality matters, so the digits may run backwards.
bool readLabel(std::int32_t given, Label& label) {
    FixedVector<char, 10> digits;
    for (std::int32_t rest = given; rest > 0 || digits.empty(); rest /= 10)
        digits.push_back(static_cast<char>('0' + rest % 10));
    const std::string_view text(digits.begin(), static_cast<std::size_t>(digits.size()));
    label = given < 0 ? Label::unread() : Label::of(text).value_or(Label{});
    return given >= SOKOSCOPE_UNREAD;
}

bool optionsInRange(const sokoscope_options& options) {
    return options.profile <= SOKOSCOPE_CUSTOM && options.effort <= SOKOSCOPE_DEEP &&
           options.objective <= SOKOSCOPE_LEAST_TIME && options.skip <= SOKOSCOPE_SKIP_PAIR &&
           options.camera_range >= 1 && options.camera_range <= maxCameraRange &&
           options.return_mode <= SOKOSCOPE_RETURN_OPEN &&
           std::max({options.cell_ms, options.quarter_turn_ms, options.scan_ms, options.blast_ms}) <=
               RobotProfile::maxMs;
}

/// Counts the rows, and checks that they are equally long. Stops reading as soon as the text is too big.
sokoscope_reason_code splitRows(const char* text, FixedVector<std::string_view, maxHeight>& rows) {
    const auto endsRow = [](char symbol) { return symbol == '/' || symbol == '\n' || symbol == '\r'; };
    for (std::size_t length = 0;; text += length) {
        while (endsRow(*text))
            ++text;
        for (length = 0; length <= maxWidth && text[length] != '\0' && !endsRow(text[length]);)
            ++length;
        if (length == 0)
            return !rows.empty() && isBoardSize(rows[0].size(), rows.size()) ? SOKOSCOPE_NO_REASON
                                                                             : SOKOSCOPE_BAD_SIZE;
        if (rows.full() || (!rows.empty() && length != rows[0].size()))
            return SOKOSCOPE_BAD_SIZE;
        rows.push_back({text, length});
    }
}

sokoscope_reason_code readText(const char* text, sokoscope_board& result) {
    FixedVector<std::string_view, maxHeight> rows;
    if (const sokoscope_reason_code fault = splitRows(text, rows))
        return fault;
    Grid grid(static_cast<int>(rows[0].size()), rows.size());
    for (const Cell cell : grid.area()) {
        const std::optional<Tile> tile = tileOf(rows[cell.y()][cell.x()]);
        if (!tile)
            return SOKOSCOPE_BAD_SYMBOL;
        grid.setTile(cell, *tile);
    }
    const std::optional<Board> board = toBoard(grid);
    if (!board)
        return faultsOf(grid)[0].code == GridFaultCode::HoleInBorder ? SOKOSCOPE_HOLE_IN_BORDER
                                                                     : SOKOSCOPE_BAD_COUNT;
    result = boardForC(*board, cellForC(board->car));
    return SOKOSCOPE_NO_REASON;
}

} // namespace

sokoscope_reason_code readRequest(const sokoscope_board& board, const sokoscope_labels* labels,
                                  const sokoscope_options& options, Request& request) {
    if (const sokoscope_reason_code fault = readBoard(board, request.board))
        return fault;
    for (int number = 0; labels && number < board.box_count; ++number)
        if (!readLabel(labels->boxes[number], request.board.boxes[number].label) ||
            !readLabel(labels->exits[number], request.board.exits[number].label))
            return SOKOSCOPE_BAD_OPTION;
    if (!optionsInRange(options))
        return SOKOSCOPE_BAD_OPTION;
    // Home may be a wall that is yet to be blasted.
    Bitboard forHome = request.board.interior();
    if (options.return_mode != SOKOSCOPE_RETURN_NONE &&
        !occupy(board.home, forHome, request.returnRule.home.emplace()))
        return SOKOSCOPE_BAD_CELL;
    if (!options.workspace)
        return SOKOSCOPE_NULL_ARGUMENT;
    if (options.workspace_bytes < sokoscope_workspace_bytes(options.profile, options.effort))
        return SOKOSCOPE_WORKSPACE_TOO_SMALL;
    request.returnRule.open = options.return_mode == SOKOSCOPE_RETURN_OPEN;
    request.scan = {static_cast<SkipRule>(options.skip), options.camera_range};
    request.ranking = {static_cast<Objective>(options.objective),
                       {options.cell_ms, options.quarter_turn_ms, options.scan_ms, options.blast_ms}};
    request.budget = {static_cast<Effort>(options.effort),
                      std::min(options.work_budget, std::uint64_t{1} << 50)};
    return SOKOSCOPE_NO_REASON;
}

sokoscope_reason_code readMecanum(const sokoscope_mecanum& car, Request& request) {
    if (car.slants > 1 || car.leg_ms > RobotProfile::maxMs)
        return SOKOSCOPE_BAD_OPTION;
    request.ranking.robot.kind = car.slants != 0 ? RobotKind::Mecanum : RobotKind::MecanumGrid;
    request.ranking.robot.legMs = car.leg_ms;
    request.scan->noReadFrom = readRows(car.no_read_from, request.board.interior());
    return SOKOSCOPE_NO_REASON;
}

} // namespace sokoscope::planner

int sokoscope_board_from_text(const char* text, sokoscope_board* board) {
    return text && board ? sokoscope::planner::readText(text, *board) : SOKOSCOPE_NULL_ARGUMENT;
}
