#include "tasks/log_frames.h"

#include "planner/labels.h"

#include <algorithm>

namespace sokoscope {

namespace {

Tile withoutCar(Tile tile) {
    return tile == Tile::Car ? Tile::Floor : tile == Tile::CarOnExit ? Tile::Exit : tile;
}

bool deliversEverything(const Board& start, const PathReading& read, const ReturnRule& returnRule) {
    const Frames frames(start, read.path, returnRule, {}, read.legs);
    return frames.outcome().allStepsLegal() && frames.end().allDelivered();
}

} // namespace

std::vector<LogFrame> distinctFrames(const MapSource& source, ReadOptions options) {
    std::vector<LogFrame> frames;
    options.car.reset();
    for (options.mapIndex = 0; options.mapIndex < source.count(); ++options.mapIndex) {
        const Expected<MapReading> read = source.read(options);
        if (!read || std::ranges::find(frames, read->map.grid, &LogFrame::grid) != frames.end())
            continue;
        if (frames.size() == maxDistinctFrames)
            frames.erase(frames.begin());
        frames.push_back({options.mapIndex, source.linesOf(options.mapIndex).first, read->map.grid,
                          read->carAdded, PathFrame::ofFile(*read)});
    }
    return frames;
}

std::optional<Board> boardOfFrame(const LogFrame& frame, const Board& map) {
    std::optional<Board> board = toBoard(frame.grid);
    if (!board)
        return std::nullopt;
    if (frame.carAdded && board->freeCells().has(map.car))
        board->car = map.car;
    if (!board->hasLabels() && board->boxes.size() == map.boxes.size()) {
        for (int number = 0; number < map.boxes.size(); ++number) {
            board->boxes[number].label = map.boxes[number].label;
            board->exits[number].label = map.exits[number].label;
        }
    }
    return recoverLabels(*board).board;
}

int mapIndexBefore(const MapSource& source, int line) {
    int index = 0;
    while (index + 1 < source.count() && source.linesOf(index + 1).first < line)
        ++index;
    // No solver plans on a frame that the camera garbled.
    for (int earlier = index; earlier >= std::max(0, index - maxDistinctFrames); --earlier)
        if (const Expected<MapReading> read = source.read({.mapIndex = earlier});
            read && read->faults.isEmpty())
            return earlier;
    return index;
}

bool showsSameMap(const Grid& frame, const Grid& map) {
    bool same = frame.width() == map.width() && frame.height() == map.height();
    for (const Cell cell : map.area())
        same &= withoutCar(frame.tile(cell)) == withoutCar(map.tile(cell));
    return same;
}

Bitboard cellsThatDiffer(const Grid& frame, const Grid& map) {
    if (frame.width() != map.width() || frame.height() != map.height())
        return {};
    Bitboard differing;
    Bitboard filled;
    for (const Cell cell : map.area()) {
        const Tile seen = withoutCar(frame.tile(cell));
        if (seen != withoutCar(map.tile(cell)))
            differing.set(cell);
        else if (seen != Tile::Floor && map.interior().has(cell))
            filled.set(cell);
    }
    constexpr int alwaysFew = 4;
    return differing.count() <= std::max(alwaysFew, filled.count()) ? differing : Bitboard();
}

std::optional<Cause> frameThatWorks(const std::vector<LogFrame>& frames, const MapFile& map,
                                    const PathLog& log, PathOptions options, const PathReading& failed) {
    const std::optional<Board> drawn = toBoard(map.grid);
    if (!drawn || frames.empty() ||
        deliversEverything(recoverLabels(*drawn).board, failed, map.returnSetting.ruleFor(drawn->car)))
        return std::nullopt;
    options.runIndex = failed.runIndex;
    for (const LogFrame& frame : frames) {
        const std::optional<Board> board = boardOfFrame(frame, *drawn);
        if (!board)
            continue;
        const ReturnRule returnRule = map.returnSetting.ruleFor(board->car);
        options.fileFrame = frame.fileFrame;
        if (const Expected<PathReading> read = log.read(*board, returnRule, options);
            read && deliversEverything(*board, *read, returnRule))
            return Cause{CauseCode::OtherFrame,
                         board->car,
                         0,
                         *board,
                         read->path,
                         OtherFrame{frame.index, frame.line, cellsThatDiffer(frame.grid, map.grid)}};
    }
    return std::nullopt;
}

} // namespace sokoscope
