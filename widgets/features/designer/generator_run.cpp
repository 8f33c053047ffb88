#include "features/designer/generator_run.h"

#include "tasks/design/design_runs.h"
#include "tasks/solve.h"
#include "text/cost_text.h"
#include "text/design/generator_text.h"

namespace sokoscope {

namespace {

/// What the header says once a map with labels is opened. Empty for any other.
std::optional<PathCost> costWithRecognition(const MapFile& map, const Job& job) {
    const std::optional<Board> board = toBoard(map.grid);
    if (!board || !board->hasLabels())
        return std::nullopt;
    const Result result =
        solveMap(*board, map.returnSetting.ruleFor(board->car), {.threads = 1}, &job.stopFlag()).result;
    return result.plan ? std::optional(result.cost()) : std::nullopt;
}

} // namespace

GeneratorRun::GeneratorRun(QObject* parent) : QObject(parent) {
    connect(&m_job, &JobRunner::runningChanged, this, &GeneratorRun::changed);
    connect(&m_gallery, &MapGallery::rowsInserted, this, &GeneratorRun::changed);
}

void GeneratorRun::start(const GeneratorOptions& options) {
    const std::optional<GeneratorRefusal> refusal = refusalOf(options);
    m_trouble = refusal ? describe(*refusal) : QString();
    m_job.discard();
    m_gallery.clear();
    emit changed();
    if (refusal)
        return;
    m_job.start(
        [this, options](const Job& job) {
            const auto show = [&](int index, const GeneratedMap& map) {
                MapCard card{.map = {.grid = map.grid},
                             .title = tr("Seed %1, map %2").arg(options.seed).arg(index + 1),
                             .verdict = turnsAndBlastsText(map.cost),
                             .grade = MapCard::Grade::Good};
                if (const std::optional<PathCost> whole = costWithRecognition(card.map, job)) {
                    card.verdict = tr("%1 with recognition").arg(turnsText(whole->turns));
                    card.remark = tr("With any box to any exit and no recognition, it takes %1.")
                                      .arg(turnsText(map.cost.turns));
                }
                job.post([this, card] { m_gallery.append(card); });
                return true;
            };
            return generateMaps(options, mapsPerRun, {.cancelled = &job.stopFlag()}, show);
        },
        [this](int made) {
            if (made < mapsPerRun)
                m_trouble = describeGeneratorGivingUp();
            emit changed();
        });
}

} // namespace sokoscope
