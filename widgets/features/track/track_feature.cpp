#include "document/map_import.h"
#include "features/track/car_plan.h"
#include "features/track/car_runs.h"
#include "features/track/car_source.h"
#include "features/track/simulation_dialog.h"
#include "features/track/track_chart.h"
#include "features/track/track_overlays.h"
#include "features/track/track_panels.h"
#include "formats/robot_file.h"
#include "formats/text_file.h"
#include "shell/shell.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace sokoscope {

namespace {

constexpr auto carBannerId = "car";

class TrackFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::TrackFeature)

public:
    explicit TrackFeature(Shell& shell) : QObject(&shell), m_shell(shell) {
        addActions();
        addPanels();
        shell.overlays().add(trackOverlay(), 15);
        shell.overlays().add(departureOverlay(), 85);
        connect(&shell.documents(), &Documents::preparingMapTab, this,
                [this](MapTab* tab) { prepare(*tab); });
        shell.documents().addOtherFileOpener(
            10, [this](const QByteArray& bytes, const QString& path) { return takeLog(bytes, path); });
        shell.documents().followMap(this, [this](MapSession* session, QObject* scope) {
            if (session)
                connect(&session->part<CarRuns>(), &CarRuns::changed, scope, [this] { enableActions(); });
            enableActions();
        });
    }

private:
    MapTab& tab() { return *m_shell.documents().currentMapTab(); }

    void addActions() {
        Actions& actions = m_shell.actions();
        m_actions.openLog = actions.add({MenuPlace::CarSource, 10},
                                        {"carSource.openLog",
                                         tr("&Open a Car's Log…"),
                                         tr("Show what a car drove on this map, from a file of its poses"),
                                         "open",
                                         {},
                                         Needs::Map},
                                        [this] { askAndOpenLog(); });
        m_actions.simulate = actions.add({MenuPlace::CarSource, 30},
                                         {"simulateCar",
                                          tr("&Simulate a Car…"),
                                          tr("Let a simulated car drive the plan, with noise and a fault"),
                                          "car",
                                          {},
                                          Needs::PlayableMap},
                                         [this] { simulate(); });
        m_actions.planForCar = actions.add(
            {MenuPlace::CarRun, 10},
            {"planForCar", tr("&Plan for This Car"),
             tr("Take the robot that was fitted to this run, and solve for the least time"), "solve"},
            [this] { planForCar(); });
        m_actions.saveLog = actions.add({MenuPlace::CarRun, 20},
                                        {"carSource.saveLog", tr("Save the &Log As…"),
                                         tr("Save all that the car has sent, byte for byte"), "save"},
                                        [this] { askAndSaveLog(); });
        actions.add({MenuPlace::CarRun, 30},
                    {"carSource.recordings", tr("Show the &Recordings"),
                     tr("Open the folder in which every link is recorded"), "folder"},
                    [] {
                        QDir().mkpath(recordingsFolder());
                        QDesktopServices::openUrl(QUrl::fromLocalFile(recordingsFolder()));
                    });
    }

    void addPanels() {
        Docks& docks = m_shell.docks();
        m_runPanel = makeRunPanel(m_shell, m_actions);
        m_legsPanel = makeLegsPanel(m_shell, m_actions);
        docks.add({"run", tr("Run"), DockSlot::SideTop, {Workspace::Car}, 9, "track.md#how-a-run-is-judged"},
                  m_runPanel);
        docks.add({"carSource", tr("Source"), DockSlot::SideBottom, {Workspace::Car}, 70, "track.md#sources"},
                  makeSourcePanel(m_shell, m_actions));
        docks.add({"carFields", tr("Fields"), DockSlot::SideBottom, {Workspace::Car}, 71, "track.md#set-up"},
                  makeFieldsPanel(m_shell));
        docks.add(
            {"legs", tr("Legs"), DockSlot::SideBottom, {Workspace::Car}, 72, "track.md#how-a-run-is-judged"},
            m_legsPanel);
    }

    void enableActions() {
        MapSession* session = m_shell.documents().currentMap();
        const LoggedRun* logged = session ? session->part<CarRuns>().chosenRun() : nullptr;
        m_actions.planForCar->setEnabled(logged && logged->run->fit);
        m_actions.saveLog->setEnabled(session && !session->part<CarSource>().bytes().isEmpty());
    }

    void prepare(MapTab& tab) {
        MapSession& session = tab.session();
        const CarSource* source = &session.part<CarSource>();
        tab.addFooterWidget(new TrackChart(session), 5);
        connect(source, &CarSource::began, &tab, [&tab] { tab.banners().dismiss(carBannerId); });
        connect(source, &CarSource::troubled, &tab, [&tab](const QString& message) {
            tab.banners().post({carBannerId, Tone::Warning, message});
        });
        connect(&session.part<CarRuns>(), &CarRuns::firstShown, &tab, [this, &tab, source] {
            if (m_shell.documents().currentTab() != &tab)
                return;
            m_shell.docks().raise(m_runPanel);
            if (!source->link())
                m_shell.docks().raise(m_legsPanel);
        });
        openImportedLog(tab);
    }

    /// A log that holds a map is opened as that map, and its poses come with it.
    static void openImportedLog(MapTab& tab) {
        const MapImport& import = tab.session().part<MapImport>();
        if (!import.source() || import.reading().mayOverwrite)
            return;
        const QString path = tab.document().filePath();
        const Expected<QByteArray> bytes =
            path.isEmpty() ? import.source()->text().toUtf8() : readTrackFile(path);
        if (bytes && isPlainlyTrack(*bytes))
            tab.session().part<CarSource>().openLog(*bytes, path);
    }

    bool takeLog(const QByteArray& dropped, const QString& path) {
        const Expected<QByteArray> bytes = path.isEmpty() ? dropped : readTrackFile(path);
        if (!bytes || !isPlainlyTrack(*bytes))
            return false;
        if (m_shell.documents().currentMap())
            openLog(*bytes, path);
        else
            m_shell.messages().banners().post(
                {carBannerId, Tone::Warning,
                 tr("These are a car's poses. Open the map that it drove first, and then the log.")});
        return true;
    }

    void openLog(const QByteArray& bytes, const QString& path) {
        m_shell.messages().banners().dismiss(carBannerId);
        tab().session().part<CarSource>().openLog(bytes, path);
        m_shell.docks().raise(m_runPanel);
    }

    void askAndOpenLog() {
        const QString path = m_shell.dialogs().askOpenPath(tr("Open a Car's Log"));
        if (path.isEmpty())
            return;
        if (const Expected<QByteArray> bytes = readTrackFile(path))
            openLog(*bytes, path);
        else
            tab().banners().post({carBannerId, Tone::Danger, bytes.error()});
    }

    void askAndSaveLog() {
        const QString path =
            m_shell.dialogs().askExportPath(tr("Save the Log"), "car.log", tr("Logs (*.log)"));
        const CarSource& source = tab().session().part<CarSource>();
        if (path.isEmpty() || isSameFile(path, source.fileName()))
            return;
        if (const std::optional<Failure> failure = saveFile(path, source.bytes()))
            tab().banners().post({carBannerId, Tone::Danger, failure->message});
    }

    void simulate() {
        MapSession& session = tab().session();
        if (const PlayedPath* plan = session.part<CarPlan>().latest();
            plan && !session.solver().job().isRunning()) {
            (new SimulationDialog(&m_shell.window(), session, *plan))->open();
            return;
        }
        // With no plan to drive, asking for a drive means asking for a plan.
        if (!session.solver().job().isRunning())
            tab().solve();
        auto* waiting = new QObject(&session.solver());
        connect(&session.document(), &MapDocument::puzzleChanged, waiting, &QObject::deleteLater);
        connect(&session.solver(), &SolveController::finished, waiting, [this, &session, waiting] {
            waiting->deleteLater();
            const PlayedPath* plan = session.part<CarPlan>().latest();
            if (plan && m_shell.documents().currentMap() == &session &&
                !m_shell.window().findChild<SimulationDialog*>())
                (new SimulationDialog(&m_shell.window(), session, *plan))->open();
        });
    }

    void planForCar() {
        MapSession& session = tab().session();
        const LoggedRun* logged = session.part<CarRuns>().chosenRun();
        if (!logged || !logged->run->fit)
            return;
        session.part<CarPlan>().hold();
        m_shell.documents().openSettings(
            robotFileBytes({tr("Fitted car"), logged->run->fit->appliedTo(session.view().robot())}));
        SolveOptions options = session.solver().options();
        options.ranking.objective = Objective::Time;
        session.solver().setOptions(options);
        tab().solve();
    }

    Shell& m_shell;
    TrackActions m_actions;
    QWidget* m_runPanel = nullptr;
    QWidget* m_legsPanel = nullptr;
};

} // namespace

void installTrack(Shell& shell) {
    new TrackFeature(shell);
}

} // namespace sokoscope
