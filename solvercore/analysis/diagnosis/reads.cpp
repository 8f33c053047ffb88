#include "analysis/diagnosis/reads.h"

#include "rules/sight.h"

namespace sokoscope {

namespace {

constexpr std::array bothTargetKinds{TargetKind::Box, TargetKind::Exit};

NumberSet& unreadOf(Reads& reads, TargetKind kind) {
    return kind == TargetKind::Box ? reads.unreadBoxes : reads.unreadExits;
}

bool leavesAllowedSkip(const Reads& reads, SkipRule rule) {
    const std::size_t boxes = reads.unreadBoxes.count();
    const std::size_t exits = reads.unreadExits.count();
    return rule == SkipRule::Pair ? boxes <= 1 && exits <= 1
                                  : boxes + exits <= (rule == SkipRule::One ? 1U : 0U);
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

} // namespace

Reads readsOf(const Frames& frames, const ScanOptions& options) {
    Board board = frames.start();
    Reads reads;
    for (const TargetKind kind : bothTargetKinds)
        for (int number = 0; number < board.targets(kind).size(); ++number)
            unreadOf(reads, kind)[number] = board.targets(kind)[number].present;

    std::optional<Reads> whenEnough;
    for (int step = 0; step <= frames.lastStep(); ++step) {
        if (step > 0)
            applyStep(board, frames.path()[step - 1], frames.returnRule());
        readFrom(board, step, options.cameraRange, reads);
        if (!whenEnough && leavesAllowedSkip(reads, options.skip))
            whenEnough = reads;
    }
    if (!whenEnough)
        return reads;

    Reads route = frames.outcome().delivered > 0 ? *whenEnough : reads;
    for (const TargetKind kind : bothTargetKinds)
        for (int number = 0; number < maxBoxes; ++number)
            if (unreadOf(route, kind)[number])
                route.stops.push_back(
                    {.kind = kind, .number = number, .step = route.routeEnd, .skipped = true});
    return {reads.unreadBoxes, reads.unreadExits, true, route.routeEnd, std::move(route.stops)};
}

Recognition asRoute(const Frames& frames, const ScanOptions& options) {
    Recognition route{.end = frames.end(), .cost = frames.outcome().cost};
    route.path.append(frames.path());
    for (const Stop& stop : readsOf(frames, options).stops)
        route.stops.push_back(stop);
    return route;
}

} // namespace sokoscope
