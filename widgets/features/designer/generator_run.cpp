#include "features/designer/generator_run.h"

#include "tasks/design/design_runs.h"
#include "text/cost_text.h"
#include "text/design/generator_text.h"

namespace sokoscope {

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
                const MapCard card{.map = {.grid = map.grid},
                                   .title = tr("Seed %1, map %2").arg(options.seed).arg(index + 1),
                                   .verdict = turnsAndBlastsText(map.cost),
                                   .grade = MapCard::Grade::Good,
                                   .remark =
                                       tr("The figures are for any box to any exit, without recognition.")};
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
