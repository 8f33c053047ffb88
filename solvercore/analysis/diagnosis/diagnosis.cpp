#include "analysis/diagnosis/diagnosis.h"

#include "planner/mission.h"

#include <algorithm>

namespace sokoscope {

namespace {

std::optional<Board> boardAfterRecognition(const Frames& frames, const DiagnosisOptions& options,
                                           const Host& host) {
    if (frames.end().allDelivered() || (!options.scan && !frames.start().hasLabels()))
        return std::nullopt;
    const Result result = recognise({.board = frames.start(),
                                     .returnRule = frames.returnRule(),
                                     .scan = options.scan,
                                     .budget = options.budget},
                                    host);
    return result.recognition ? std::optional(result.recognition->end) : std::nullopt;
}

bool isKnownBefore(const Reads& reads, TargetKind kind, int number, int step) {
    return std::ranges::any_of(reads.stops, [&](const Stop& stop) {
        return stop.kind == kind && stop.number == number && stop.step < step;
    });
}

/// The steps that cannot depend on the labels: up to the last read before anything is delivered, or through
/// that delivery if it was made without knowing both labels.
int blindSteps(const Frames& frames, const Reads& reads) {
    int lastRead = 0;
    for (int step = 1; step <= frames.lastStep(); ++step) {
        if (const StepEvent& event = frames.at(step).event; event.box && event.exit)
            return isKnownBefore(reads, TargetKind::Box, *event.box, step) &&
                           isKnownBefore(reads, TargetKind::Exit, *event.exit, step)
                       ? lastRead
                       : step;
        if (std::ranges::find(reads.stops, step, &Stop::step) != reads.stops.end())
            lastRead = step;
    }
    return frames.lastStep();
}

} // namespace

Diagnosis diagnose(const Frames& frames, const DiagnosisOptions& options, const Host& host,
                   const std::function<void(const Diagnosis&)>& progress) {
    Diagnosis found{.rescan = recoverLabels(frames.start()).rescan};
    const auto report = [&] {
        if (progress)
            progress(found);
    };
    if (options.scan)
        found.reads = readsOf(frames, *options.scan, options.robot);
    if (!found.rescan)
        found.winnability = winnabilityOf(frames, options.budget, host);
    report();
    found.causes = likelyCauses(
        frames, {options.trialStyle, boardAfterRecognition(frames, options, host), options.scan});
    if (found.reads) {
        report();
        found.labellings =
            auditLabellings(frames, blindSteps(frames, *found.reads), AuditLimits::of(options.budget.effort),
                            host, [&](const LabellingAudit& soFar) {
                                found.labellings = soFar;
                                report();
                            });
    }
    if (options.findsWaste && !found.rescan && frames.outcome().allStepsLegal() &&
        frames.end().allDelivered()) {
        report();
        // A route is driven blind, so it is not held against a plan that knows the labels.
        const int from = found.reads && found.reads->complete ? found.reads->routeEnd : 0;
        found.waste = findWaste(frames, from, options.budget, host, options.robot);
    }
    return found;
}

} // namespace sokoscope
