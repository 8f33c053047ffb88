// A level is found by a walk towards its time:
// 1. Each round makes a few drafts. They are new maps at first, and later mostly the closest draft so far
// with
//    one box and one exit placed anew.
// 2. A few labellings give a draft's time roughly.
// 3. A draft that seems close enough is solved under more labellings, and at last under all of them.
// Rounds are counted and not timed, and drafts are taken in order, so threads change nothing.

#include "tasks/sets/level_generator.h"

#include "analysis/generator/generator.h"
#include "tasks/in_order.h"
#include "tasks/sets/level_findings.h"
#include "tasks/sets/set_text.h"
#include "text/cost_text.h"

#include <QCoreApplication>

#include <cmath>

namespace sokoscope {

namespace {

struct LevelGenerator {
    Q_DECLARE_TR_FUNCTIONS(LevelGenerator)
};

class LevelSearch {
public:
    LevelSearch(const LevelOrder& order, std::uint64_t seed, const SolveOptions& options,
                const std::atomic<bool>* cancelled, std::function<void(GenerationProgress)> progress)
        : m_order(order), m_seed(Random(Random(seed).next() + std::uint64_t(order.place)).next()),
          m_options(options), m_cancelled(cancelled), m_progress(std::move(progress)) {}

    std::optional<GeneratedLevel> run() {
        for (int round = 0; round < mostRounds && !isCancelled(); ++round) {
            addDrafts(round);
            // Options that allow no map cost the generator seconds for each draft.
            if (m_drafts.empty() && round + 1 >= mostEmptyRounds)
                return std::nullopt;
            // Aiming at half the tolerance leaves room for the error of a sample.
            if (confirmClosest(toleranceOf(m_order.seconds) / 2))
                break;
        }
        if (!confirmClosest(std::numeric_limits<double>::infinity()))
            return std::nullopt;
        GeneratedLevel found = m_drafts.front();
        if (Random random(m_seed); m_order.kind != LevelKind::Any)
            found.level.map.grid = withLabelsDealt(found.level.map.grid, random);
        found.level.targetSeconds = m_order.seconds;
        return found;
    }

private:
    static constexpr int mostRounds = 50;
    static constexpr int roundsOfNewMaps = 2;
    static constexpr int mostEmptyRounds = 8;
    static constexpr int draftsInRound = 4;
    static constexpr int roughSample = 4;
    static constexpr double farOff = 0.25;
    static constexpr int closerSample = 12;

    bool isCancelled() const { return m_cancelled && *m_cancelled; }

    double missOf(const GeneratedLevel& draft) const {
        return std::abs(draft.survey.seconds().value_or(SecondsSpread{}).mean - m_order.seconds);
    }

    void sortDrafts() {
        std::ranges::stable_sort(m_drafts, {}, [this](const GeneratedLevel& draft) { return missOf(draft); });
    }

    void report(int checked = 0, int toCheck = 0) const {
        const std::optional<SecondsSpread> closest =
            m_drafts.empty() ? std::nullopt : m_drafts.front().survey.seconds();
        m_progress({.drafts = m_made,
                    .closestSeconds = closest ? std::optional(closest->mean) : std::nullopt,
                    .checked = checked,
                    .toCheck = toCheck});
    }

    void addDrafts(int round) {
        std::optional<Grid> closest;
        if (round >= roundsOfNewMaps && !m_drafts.empty())
            closest = m_drafts.front().level.map.grid;
        runInOrder(
            draftsInRound, m_options.runnerOptions(m_cancelled), m_options.effort,
            [&](int index, SolveRunner& runner) {
                // One new map a round keeps the walk from being stuck with the wrong walls.
                return makeDraft(round * draftsInRound + index, index == 0 ? std::nullopt : closest, runner);
            },
            [this](int, const std::optional<GeneratedLevel>& draft) {
                ++m_made;
                if (draft)
                    m_drafts.push_back(*draft);
                sortDrafts();
                report();
                return true;
            });
    }

    std::optional<GeneratedLevel> makeDraft(int number, const std::optional<Grid>& toVary,
                                            SolveRunner& runner) const {
        const bool bombs = m_order.kind == LevelKind::Bombs;
        GeneratorOptions options{.boxes = m_order.boxes,
                                 .bombs = bombs ? m_order.bombs : 0,
                                 .needBombs = bombs,
                                 .fair = m_order.kind != LevelKind::Any,
                                 .fairSample = 1,
                                 .seed = m_seed};
        if (toVary) {
            options.drawn = withOnePairLess(*toVary, Random(m_seed + std::uint64_t(number)));
            options.addWalls = false;
            options.workPercent = 2;
        }
        const std::optional<GeneratedMap> map = generateMap(options, number, runner.host(Effort::Quick).stop);
        if (!map || map->grid == toVary)
            return std::nullopt;
        const Level level{{map->grid}, m_order.kind};
        GeneratedLevel draft{level, LevelSurvey(level)};
        if (!onlyNotes(findingsOf(level, draft.survey, m_options.rules)))
            return std::nullopt;
        SolveOptions alone = m_options;
        alone.threads = 1;
        // Solves are most of the cost, and one is enough to show that a draft is far off.
        continueSurvey(draft.survey, roughSample, alone, m_cancelled, [&](const LevelSurvey& soFar) {
            return !soFar.failure && missOf(draft) < farOff * m_order.seconds;
        });
        return draft.survey.failure ? std::nullopt : std::optional(draft);
    }

    static Grid withOnePairLess(Grid grid, Random random) {
        for (const Tile tile : {Tile::Box, Tile::Exit}) {
            int skips = random.below(std::max(1, grid.cellsWith(tile).count()));
            for (const Cell cell : grid.cellsWith(tile))
                if (skips-- == 0)
                    grid.setTile(cell, Tile::Floor);
        }
        return grid;
    }

    /// Returns whether the first draft is now wholly surveyed, fair, and at most that far from the target.
    bool confirmClosest(double mostMiss) {
        while (!m_drafts.empty() && !isCancelled()) {
            LevelSurvey& survey = m_drafts.front().survey;
            if (survey.tried() == survey.planned())
                return missOf(m_drafts.front()) <= mostMiss;
            if (missOf(m_drafts.front()) > mostMiss)
                return false;
            const int limit = survey.tried() < closerSample ? closerSample : maxLabellings;
            continueSurvey(survey, limit, m_options, m_cancelled, [this](const LevelSurvey& soFar) {
                report(soFar.tried(), soFar.planned());
                return !soFar.failure;
            });
            // A whole survey is slow, so one that is good enough is not given up for a sample's promise.
            if (survey.failure)
                m_drafts.erase(m_drafts.begin());
            else if (limit == maxLabellings && (std::isinf(mostMiss) || meetsTarget(survey, m_order.seconds)))
                return !isCancelled();
            sortDrafts();
        }
        return false;
    }

    LevelOrder m_order;
    std::uint64_t m_seed;
    const SolveOptions& m_options;
    const std::atomic<bool>* m_cancelled;
    std::function<void(GenerationProgress)> m_progress;
    std::vector<GeneratedLevel> m_drafts; ///< The closest first.
    int m_made = 0;
};

} // namespace

std::vector<std::optional<GeneratedLevel>>
generateLevels(const std::vector<LevelOrder>& orders, std::uint64_t seed, const SolveOptions& options,
               const std::atomic<bool>* cancelled,
               const std::function<void(const GenerationProgress&)>& progress) {
    std::vector<std::optional<GeneratedLevel>> levels;
    for (const LevelOrder& order : orders) {
        const auto report = [&](GenerationProgress soFar) {
            soFar.order = static_cast<int>(levels.size());
            progress(soFar);
        };
        report({});
        levels.push_back(LevelSearch(order, seed, options, cancelled, report).run());
        if (cancelled && *cancelled)
            return {};
    }
    return levels;
}

QString describe(const GenerationProgress& progress, const std::vector<LevelOrder>& orders) {
    const int number = orders[progress.order].place + 1;
    if (progress.toCheck > 0)
        return LevelGenerator::tr("Level %1: checking labelling %2 of %3…")
            .arg(number)
            .arg(progress.checked)
            .arg(progress.toCheck);
    if (!progress.closestSeconds)
        return LevelGenerator::tr("Level %1: looking for maps…").arg(number);
    return LevelGenerator::tr("Level %1: the closest of %2 maps takes %3…")
        .arg(number)
        .arg(progress.drafts)
        .arg(secondsText(*progress.closestSeconds));
}

QStringList missesOf(const std::vector<LevelOrder>& orders,
                     const std::vector<std::optional<GeneratedLevel>>& levels) {
    QStringList misses;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const LevelOrder& order = orders[index];
        const std::optional<GeneratedLevel>& made = levels[index];
        if (!made) {
            misses << LevelGenerator::tr(
                          "No fair map was found for level %1. Try fewer boxes, or another seed.")
                          .arg(order.place + 1);
        } else if (!meetsTarget(made->survey, order.seconds)) {
            const double mean = made->survey.seconds().value_or(SecondsSpread{}).mean;
            misses << (mean < order.seconds
                           ? LevelGenerator::tr("Level %1 misses its target of %2 s: the closest map found "
                                                "takes %3. Try more boxes.")
                           : LevelGenerator::tr("Level %1 misses its target of %2 s: the closest map found "
                                                "takes %3. Try fewer boxes."))
                          .arg(order.place + 1)
                          .arg(order.seconds)
                          .arg(secondsText(mean));
        }
    }
    return misses;
}

} // namespace sokoscope
