#include "analysis/diagnosis/reads.h"

#include "analysis/diagnosis/read_choice.h"
#include "rules/sight.h"

#include <tuple>

namespace sokoscope {

namespace {

constexpr std::array bothTargetKinds{TargetKind::Box, TargetKind::Exit};

NumberSet& unreadOf(Reads& reads, TargetKind kind) {
    return kind == TargetKind::Box ? reads.unreadBoxes : reads.unreadExits;
}

bool leavesAllowedSkip(const Reads& reads, SkipRule rule) {
    return isAllowedSkip(reads.unreadBoxes, reads.unreadExits, rule);
}

Reads nothingRead(const Board& board) {
    Reads reads;
    for (const TargetKind kind : bothTargetKinds)
        for (int number = 0; number < board.targets(kind).size(); ++number)
            unreadOf(reads, kind)[number] = board.targets(kind)[number].present;
    return reads;
}

void addSkippedStops(Reads& route) {
    for (const TargetKind kind : bothTargetKinds)
        for (int number = 0; number < maxBoxes; ++number)
            if (unreadOf(route, kind)[number])
                route.stops.push_back(
                    {.kind = kind, .number = number, .step = route.routeEnd, .skipped = true});
}

void readFrom(const Board& board, int step, int cameraRange, Reads& reads) {
    for (const TargetKind kind : bothTargetKinds) {
        for (int number = 0; number < board.targets(kind).size(); ++number) {
            if (!unreadOf(reads, kind)[number])
                continue;
            if (const std::optional<Direction> direction = sightOf(board, kind, number, cameraRange)) {
                unreadOf(reads, kind).reset(number);
                reads.stops.push_back({kind, number, step, *direction});
                reads.routeEnd = step;
            }
        }
    }
}

Reads readsInPassing(const Frames& frames, const ScanOptions& options) {
    Board board = frames.start();
    Reads reads = nothingRead(board);
    std::optional<Reads> whenEnough;
    for (int step = 0; step <= frames.lastStep(); ++step) {
        if (step > 0)
            applyStep(board, frames.path()[step - 1], frames.returnRule());
        if (!options.noReadFrom.has(board.car))
            readFrom(board, step, options.cameraRange, reads);
        if (!whenEnough && leavesAllowedSkip(reads, options.skip))
            whenEnough = reads;
    }
    if (!whenEnough)
        return reads;

    Reads route = frames.outcome().delivered > 0 ? *whenEnough : reads;
    addSkippedStops(route);
    return {reads.unreadBoxes, reads.unreadExits, true, route.routeEnd, std::move(route.stops)};
}

/// Empty if one of them cannot be read where it says.
std::optional<Reads> readsAtStops(const Frames& frames, const std::vector<Stop>& stops,
                                  const ScanOptions& options) {
    Reads reads = nothingRead(frames.start());
    for (const Stop& stop : stops) {
        if (stop.skipped || stop.step > frames.lastStep() || !unreadOf(reads, stop.kind)[stop.number])
            continue;
        const std::optional<Direction> direction =
            sightOf(frames.boardAt(stop.step), stop.kind, stop.number, options.cameraRange);
        if (!direction || isInsideSlant(frames, stop.step))
            return std::nullopt;
        unreadOf(reads, stop.kind).reset(stop.number);
        reads.stops.push_back({stop.kind, stop.number, stop.step, *direction});
        reads.routeEnd = std::max(reads.routeEnd, stop.step);
    }
    reads.complete = leavesAllowedSkip(reads, options.skip);
    if (reads.complete)
        addSkippedStops(reads);
    return reads;
}

/// Higher is better: enough is read before any delivery; enough is read; much is read.
auto meritOfReads(const Frames& frames, const Reads& reads) {
    const bool inTime =
        frames.boardAt(reads.routeEnd).boxCells().count() == frames.start().boxCells().count();
    return std::tuple(reads.complete && inTime, reads.complete, reads.complete ? 0 : reads.stops.size());
}

} // namespace

bool isAllowedSkip(const NumberSet& boxes, const NumberSet& exits, SkipRule rule) {
    return rule == SkipRule::Pair ? boxes.count() <= 1 && exits.count() <= 1
                                  : boxes.count() + exits.count() <= (rule == SkipRule::One ? 1U : 0U);
}

Reads readsOf(const Frames& frames, const ScanOptions& options, const RobotProfile& robot) {
    if (robot.isMecanum() && !frames.stops().empty())
        if (const std::optional<Reads> given = readsAtStops(frames, frames.stops(), options))
            return *given;
    const auto readsUnder = [&](const ScanOptions& asked) {
        return robot.isMecanum()
                   ? readsAtStops(frames, chooseReads(frames, asked, robot), asked).value_or(Reads{})
                   : readsInPassing(frames, asked);
    };
    Reads allowed = readsUnder(options);
    if (options.noReadFrom.none())
        return allowed;
    const Reads anywhere = readsUnder({options.skip, options.cameraRange});
    return meritOfReads(frames, anywhere) > meritOfReads(frames, allowed) ? anywhere : allowed;
}

Frames withReads(const Frames& frames, const ScanOptions& options, const RobotProfile& robot) {
    return {frames.start(), frames.path(), frames.returnRule(), readsOf(frames, options, robot).stops,
            frames.legs()};
}

std::vector<Stop> readsFrom(const Frames& frames, const Bitboard& cells) {
    std::vector<Stop> found;
    for (const Stop& stop : frames.stops())
        if (!stop.skipped && stop.step <= frames.lastStep() && cells.has(frames.at(stop.step).car))
            found.push_back(stop);
    return found;
}

Recognition asRoute(const Frames& frames, const ScanOptions& options, const RobotProfile& robot) {
    Recognition route{.end = frames.end(), .cost = frames.outcome().cost};
    route.path.append(frames.path());
    for (const Stop& stop : readsOf(frames, options, robot).stops)
        route.stops.push_back(stop);
    return route;
}

} // namespace sokoscope
