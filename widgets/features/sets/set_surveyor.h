#pragma once

#include "document/job_runner.h"
#include "features/sets/set_document.h"
#include "tasks/sets/level_survey.h"

#include <QTimer>

namespace sokoscope {

/// Keeps a survey of each level up to date, in the background. What it has worked out is remembered, so
/// moving a level or undoing an edit costs nothing.
class SetSurveyor : public QObject {
    Q_OBJECT

public:
    SetSurveyor(const SetDocument& document, const JobGroup& jobs);

    /// One for each level.
    const std::vector<LevelSurvey>& surveys() const { return m_surveys; }

    const SolveOptions& options() const { return m_options; }

    void setEffort(Effort effort);

    /// Takes up the robot and the rules that the user has last chosen.
    void reloadOptions() { setEffort(m_options.effort); }

    /// Goes on with whatever is not finished.
    void resume();

    /// A survey that was made elsewhere, under the same options.
    void remember(const LevelSurvey& survey);

    JobRunner& job() { return m_job; }

signals:
    void changed();

private:
    void followDocument();
    void recallSurveys();

    const SetDocument& m_document;
    SolveOptions m_options;
    std::vector<LevelSurvey> m_surveys;
    QList<LevelSurvey> m_known; ///< The newest last.
    QTimer m_throttle;
    JobRunner m_job;
};

} // namespace sokoscope
