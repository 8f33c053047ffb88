#include "tasks/verify.h"

namespace sokoscope {

Diagnosis verifyPath(const Frames& frames, const VerifyOptions& asked, const SolveOptions& options,
                     const std::atomic<bool>* cancelled,
                     const std::function<void(const Diagnosis&)>& progress) {
    SolveRunner runner(options.runnerOptions(cancelled));
    const Host host = runner.host(options.effort);
    const Budget budget{options.effort};
    const std::optional<ScanOptions> scan = asked.scans ? std::optional(options.scanOptions()) : std::nullopt;
    if (asked.lostStepOnly)
        return {.winnability = winnabilityOf(frames, budget, host),
                .reads = scan ? std::optional(readsOf(frames, *scan, options.ranking.robot)) : std::nullopt};
    return diagnose(frames, {asked.trialStyle, scan, asked.findsWaste, budget, options.ranking.robot}, host,
                    progress);
}

Repair repairPath(const Frames& frames, const SolveOptions& options, const std::atomic<bool>* cancelled,
                  const std::optional<Winnability>& known) {
    SolveRunner runner(options.runnerOptions(cancelled));
    const Host host = runner.host(options.effort);
    const Budget budget{options.effort};
    const Winnability winnability = known ? *known : winnabilityOf(frames, budget, host);
    return {repair(frames, winnability, options.ranking, budget, host),
            options.contest && winnability.firstLost
                ? completeForBestScore(frames, options.ranking, options.rules, budget, host)
                : std::nullopt};
}

} // namespace sokoscope
