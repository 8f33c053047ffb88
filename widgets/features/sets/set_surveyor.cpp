#include "features/sets/set_surveyor.h"

#include "document/solve_options.h"

#include <QSettings>

namespace sokoscope {

SetSurveyor::SetSurveyor(const SetDocument& document, const JobGroup& jobs)
    : m_document(document), m_job(jobs) {
    // Hundreds of labellings may be solved in a second.
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(150);
    connect(&m_throttle, &QTimer::timeout, this, &SetSurveyor::changed);
    connect(&m_job, &JobRunner::runningChanged, this, &SetSurveyor::changed);
    connect(&document, &Document::changed, this, &SetSurveyor::followDocument);
    connect(&jobs, &JobGroup::frontChanged, this, [this](bool inFront) {
        if (inFront)
            reloadOptions();
    });
    setEffort(Effort::Quick);
}

void SetSurveyor::setEffort(Effort effort) {
    SolveOptions options = optionsForSet(loadSolveOptions(QSettings()));
    options.effort = effort;
    // Threads change no figure.
    m_options.threads = options.threads;
    if (options == m_options)
        return;
    m_options = options;
    m_known.clear();
    recallSurveys();
    resume();
}

void SetSurveyor::followDocument() {
    const std::vector<LevelSurvey> before = m_surveys;
    recallSurveys();
    // A new title or order leaves the job as it is, running or stopped.
    if (std::ranges::is_permutation(before, m_surveys, &LevelSurvey::isOfSameGame))
        emit changed();
    else
        resume();
}

void SetSurveyor::recallSurveys() {
    m_surveys.clear();
    for (const Level& level : m_document.set().levels) {
        const LevelSurvey fresh(level);
        const auto known =
            std::ranges::find_if(m_known, [&](const LevelSurvey& each) { return each.isOfSameGame(fresh); });
        m_surveys.push_back(known == m_known.end() ? fresh : *known);
    }
}

void SetSurveyor::resume() {
    if (std::ranges::all_of(m_surveys,
                            [](const LevelSurvey& each) { return each.tried() == each.planned(); }))
        m_job.discard();
    else
        m_job.start(
            [this, surveys = m_surveys, options = m_options](const Job& job) mutable {
                continueSurveys(
                    surveys, maxLabellings, options, &job.stopFlag(),
                    [&](const LevelSurvey& soFar) { job.post([this, soFar] { remember(soFar); }); });
                return true;
            },
            [this](bool) { emit changed(); });
    emit changed();
}

void SetSurveyor::remember(const LevelSurvey& survey) {
    const auto isBehind = [&survey](const LevelSurvey& each) {
        return each.isOfSameGame(survey) && each.tried() <= survey.tried();
    };
    std::ranges::replace_if(m_surveys, isBehind, survey);
    m_known.removeIf(isBehind);
    m_known << survey;
    if (m_known.size() > 5 * maxLevelsInSet)
        m_known.removeFirst();
    if (!m_throttle.isActive())
        m_throttle.start();
}

} // namespace sokoscope
