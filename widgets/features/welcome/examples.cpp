#include "features/welcome/examples.h"

#include "document/kept_plans.h"
#include "document/pasted_path.h"
#include "formats/maps/map_caption.h"
#include "formats/maps/map_reader.h"
#include "shell/shell.h"
#include "tasks/solve.h"
#include "text/messages.h"

#include <QCoreApplication>

#include <utility>

namespace sokoscope {

namespace {

class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

MapFile mapOfExample(Example example) {
    constexpr std::array files{":/maps/level-3/01-tea-garden.txt", ":/maps/failed-plans/07-bomb-wasted.txt",
                               ":/maps/level-1/05-meadow.txt"};
    const Expected<MapReading> reading = readMapFile(files[static_cast<std::size_t>(example)]);
    return reading ? inLanguage(reading->map) : MapFile();
}

std::optional<Frames> framesOfFirstPlan(const MapFile& map) {
    const std::optional<Board> board = toBoard(map.grid);
    if (!board || map.plans.isEmpty())
        return std::nullopt;
    return Frames(*board, map.plans.first().path, {});
}

/// Solves a tab's map for the fewest turns and for the fewest steps, and puts the plans side by side.
class RivalPlans : public QObject {
public:
    explicit RivalPlans(MapSession& session) : m_session(session) {
        connect(&session.document(), &MapDocument::puzzleChanged, this, [this] { m_job.discard(); });
    }

    void solve() {
        const std::optional<Board>& board = m_session.document().board();
        if (!board)
            return;
        const auto work = [board = *board, returnRule = m_session.returnRule()](const Job& job) {
            const auto bestFor = [&](Objective objective) {
                // Not the user's options: for a mecanum car the two plans could be the same.
                SolveOptions options{.threads = 1};
                options.ranking.objective = objective;
                return solveMap(board, returnRule, options, &job.stopFlag());
            };
            return std::pair(bestFor(Objective::Turns), bestFor(Objective::Steps));
        };
        m_job.start(work, [this](const std::pair<Solved, Solved>& both) {
            if (const std::optional<PlayedPath> second = planOf(both.second))
                m_session.part<KeptPlans>().tryBeside(planOf(both.first), *second);
        });
    }

private:
    static std::optional<PlayedPath> planOf(const Solved& solved) {
        if (!solved.result.plan)
            return std::nullopt;
        return playPlan(PathSource::Candidate, nameOf(solved.request.ranking.objective), solved.request,
                        solved.result.recognition, &*solved.result.plan);
    }

    MapSession& m_session;
    JobRunner m_job{m_session.jobs()};
};

} // namespace

ExampleFace faceOf(Example example) {
    const MapFile map = mapOfExample(example);
    const Grid& grid = map.grid;
    switch (example) {
    case Example::Design: break;
    case Example::Diagnose:
        return {"diagnose",
                "search",
                Examples::tr("Find why a plan fails"),
                Examples::tr("See a path's illegal step, and the earlier one that lost the map."),
                grid,
                framesOfFirstPlan(map)};
    case Example::Compare:
        return {"compare",
                "compare",
                Examples::tr("Compare plans"),
                Examples::tr("Play two plans side by side, and see where turns are won."),
                grid,
                {},
                2};
    }
    return {"design", "brush", Examples::tr("Design a map"),
            Examples::tr("Paint walls and boxes, with a verdict that follows each edit."), grid};
}

void startExample(Shell& shell, Example example) {
    MapFile map = mapOfExample(example);
    const QList<SavedPlan> plans = std::exchange(map.plans, {});
    MapTab& tab = *shell.documents().openMap(map, map.title);
    QString hint;
    switch (example) {
    case Example::Design:
        shell.docks().setWorkspace(Workspace::Design);
        hint = Examples::tr("The verdict below follows each edit. Right-click the bomb to erase it, and "
                            "Problems says why the map is lost. Ctrl+Z undoes, and W paints walls.");
        break;
    case Example::Diagnose: {
        shell.docks().setWorkspace(Workspace::Debug);
        // As if pasted, so that its letters can be edited.
        auto& pasted = tab.session().part<PastedPath>();
        pasted.open(QString::fromStdString(plans.value(0).path));
        emit pasted.findingsWanted();
        hint = Examples::tr("The illegal step is red, but the map was lost earlier, at the amber one. Click "
                            "that finding in Diagnosis to go there, then try Repair.");
        break;
    }
    case Example::Compare:
        shell.docks().setWorkspace(Workspace::Compare);
        tab.session().part<RivalPlans>().solve();
        hint =
            Examples::tr("One plan has the fewest turns, and the other the fewest steps. Space plays both. "
                         "Click a row of Differences to see where each wins.");
        break;
    }
    tab.banners().post({exampleBannerId, Tone::Info, hint});
    tab.setFocus();
}

} // namespace sokoscope
