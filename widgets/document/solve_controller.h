#pragma once

#include "document/job_runner.h"
#include "document/map_document.h"
#include "document/solve_options.h"
#include "document/view_state.h"

namespace sokoscope {

struct SolveProgress {
    Phase phase = Phase::Recognition;
    std::uint64_t expanded = 0;
    std::optional<PathCost> best; ///< Of the whole path.
};

/// Solves a tab's map on a worker thread, and shows each better plan as it is found.
class SolveController : public QObject {
    Q_OBJECT

public:
    /// Called on the GUI thread as a solve starts. The observer is fed on the worker, and released there as
    /// soon as the planner returns.
    using ObserverFactory = std::function<std::shared_ptr<Observer>(const Request&)>;

    SolveController(MapDocument& document, ViewState& view, const JobGroup& jobs);

    const SolveOptions& options() const { return m_options; }

    void setOptions(const SolveOptions& options);

    /// What `solve` would ask. Empty while the grid has faults.
    std::optional<Request> request() const;

    /// Does nothing while the grid has faults.
    void solve();

    /// Shows it as the outcome of the last solve, in place of any shown before.
    void finishWith(const std::shared_ptr<const Solved>& solved);

    JobRunner& job() { return m_job; }

    void setObserverFactory(ObserverFactory factory) { m_observerFactory = std::move(factory); }

signals:
    void optionsChanged();

    /// The camera, the robot or the contest's rules changed, so a given path must be played again.
    void playRulesChanged();
    void started();
    void progressed(const sokoscope::SolveProgress& progress);

    /// The view state has the result by now. A solve that an edit made stale never finishes.
    void finished();

private:
    /// What was found under the other rules has another return, and may read from the start zone.
    void dropResult();
    void showBestScore(const Request& request, const PartialPlan& partial);
    void showFurthest(const Solved& solved);
    void show(const Request& request, const std::optional<Recognition>& recognition, const Plan* plan);

    MapDocument& m_document;
    ViewState& m_view;
    SolveOptions m_options;
    ObserverFactory m_observerFactory;
    bool m_showedPlan = false;
    JobRunner m_job;
};

/// The whole path of a plan that answers `request`: the route, if any, and then the plan, if any.
PlayedPath playPlan(PathSource source, const QString& name, const Request& request,
                    const std::optional<Recognition>& recognition, const Plan* plan);

} // namespace sokoscope
