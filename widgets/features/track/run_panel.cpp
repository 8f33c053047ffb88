#include "common/controls.h"
#include "common/empty_state.h"
#include "common/toned_label.h"
#include "document/kept_plans.h"
#include "features/track/car_plan.h"
#include "features/track/car_runs.h"
#include "features/track/car_source.h"
#include "features/track/track_panels.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/cost_text.h"
#include "text/diagnosis/remarks.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"
#include "text/object_names.h"
#include "text/track/track_text.h"

#include <QComboBox>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace sokoscope {

namespace {

/// What went wrong in the chosen run: first on the floor, and then in the game.
class RunPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::RunPanel)

public:
    RunPanel(Shell& shell, const TrackActions& actions)
        : MapPanel(shell.documents()), m_runs(new QComboBox), m_plan(new QToolButton),
          m_following(new TonedLabel), m_verdict(new TonedLabel), m_notes(new TonedLabel),
          m_show(new QToolButton), m_openMap(new QToolButton),
          m_repair(actionButton(shell.actions().shared(SharedAction::Repair), tr("Repair"))),
          m_keep(actionButton(shell.actions().shared(SharedAction::KeepPlan), tr("Keep"))) {
        m_runs->setObjectName("runs");
        m_runs->setAccessibleName(tr("Run"));
        m_runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_plan->setObjectName("plan");
        m_plan->setAccessibleName(tr("The plan that the run is compared with"));
        m_plan->setToolTip(tr("The plan that the run is compared with"));
        m_plan->setPopupMode(QToolButton::InstantPopup);
        m_plan->setMenu(new QMenu(m_plan));
        m_following->setObjectName("following");
        m_verdict->setObjectName("verdict");
        m_notes->setObjectName("notes");
        QFont bold = font();
        bold.setBold(true);
        m_following->setFont(bold);
        m_show->setObjectName("showRun");
        m_show->setText(tr("Show"));
        m_show->setToolTip(tr("Put the run on the board: where it left its plan, or where the car is now"));
        m_openMap->setObjectName("openLoggedMap");
        m_openMap->setText(tr("Open its map"));
        m_openMap->setToolTip(tr("Open the map that the car printed, in a tab of its own"));

        connect(m_runs, &QComboBox::activated, this, [this](int index) { runs().showRun(index); });
        connect(m_show, &QToolButton::clicked, this, [this] { runs().showRun(runs().runIndex()); });
        connect(m_plan->menu(), &QMenu::aboutToShow, this, [this] { listPlans(); });
        connect(m_openMap, &QToolButton::clicked, this, [this] {
            if (const LoggedRun* run = runs().chosenRun(); run && run->loggedMap)
                documents().openMap(MapFile(*run->loggedMap), tr("The car's map"));
        });
        QWidget* top = controlRow({m_runs, m_plan});
        static_cast<QBoxLayout*>(top->layout())->setStretch(0, 1);
        QWidget* findings = scrolledFindings();
        setUp(controlColumn({top, findings, controlRow({m_show, m_openMap, nullptr, m_repair, m_keep})},
                            findings),
              "car", waitingText());
        emptyState().setAction(actions.simulate);
    }

private:
    static QString waitingText() {
        return tr("Open a car's log or connect to a car, and this says on which leg it went wrong.");
    }

    CarRuns& runs() const { return session()->part<CarRuns>(); }

    QWidget* scrolledFindings() {
        auto* area = new QScrollArea;
        auto* lines = new QVBoxLayout(new QWidget);
        lines->setContentsMargins(8, 4, 8, 0);
        for (TonedLabel* label : {m_following, m_verdict, m_notes}) {
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            lines->addWidget(label);
        }
        lines->addStretch();
        area->setAccessibleName(tr("Findings"));
        area->setWidget(lines->parentWidget());
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        return area;
    }

    void bind(MapSession& session, QObject* scope) override {
        const auto update = [this] { refresh(); };
        connect(&session.part<CarRuns>(), &CarRuns::changed, scope, update);
        connect(&session.view(), &ViewState::playedPathChanged, scope, update);
        connect(&session.view(), &ViewState::firstLostStepChanged, scope, update);
    }

    static QString whyNoRun(const CarSource& source, const CarRuns& runs) {
        const TrackReport& report = runs.report();
        if (!source.hasBegun())
            return waitingText();
        if (report.channels.isEmpty())
            return source.isLive()    ? tr("Waiting for the car's first poses.")
                   : runs.isReading() ? tr("Reading…")
                                      : tr("No poses were found. A pose is a line such as 120,3.5,-0.2,90 or "
                                           "a frame of floats.");
        return hasPlace(report.fields) ? tr("The map has faults, so no run can be judged on it yet.")
                                       : tr("Mark x and y in the Fields panel.");
    }

    bool showState(MapSession& session) override {
        const CarRuns& runs = session.part<CarRuns>();
        const CarSource& source = session.part<CarSource>();
        const LoggedRun* logged = runs.chosenRun();
        if (!logged || !runs.played()) {
            emptyState().setMessage(whyNoRun(source, runs));
            return false;
        }
        listRuns(runs);
        const PlayedPath* plan = session.part<CarPlan>().chosen();
        const QString planName = logged->isPlanLogged                ? tr("the car's own")
                                 : plan && logged->run->setting.plan ? plan->name()
                                                                     : tr("none");
        m_plan->setText(
            tr("Plan: %1").arg(fontMetrics().elidedText(planName, Qt::ElideRight, 110).replace('&', "&&")));
        showFindings(session, *logged, source.isLive() && runs.runIndex() + 1 == m_runs->count());
        m_openMap->setVisible(logged->loggedMap.has_value());
        m_repair->setVisible(runs.isShown());
        m_keep->setVisible(runs.isShown());
        return true;
    }

    void listRuns(const CarRuns& runs) {
        const std::vector<LoggedRun>& found = runs.report().found.runs;
        while (m_runs->count() > std::ssize(found))
            m_runs->removeItem(m_runs->count() - 1);
        for (int index = 0; index < std::ssize(found); ++index) {
            const CarRun& run = *found[index].run;
            const std::optional<Departure>& departure = run.following.departure;
            QString text = tr("Run %1").arg(index + 1) + " · " + secondsText(run.driveSeconds());
            if (departure && departure->kind != DepartureKind::Unfinished)
                text += " · " + nameOf(departure->kind);
            if (index == m_runs->count())
                m_runs->addItem(text);
            else if (m_runs->itemText(index) != text)
                m_runs->setItemText(index, text);
        }
        if (m_runs->currentIndex() != runs.runIndex())
            m_runs->setCurrentIndex(runs.runIndex());
    }

    void showFindings(MapSession& session, const LoggedRun& logged, bool isLive) {
        const CarRun& run = *logged.run;
        const Frames& frames = runs().played()->frames();
        const std::optional<Departure>& departure = run.following.departure;
        const bool isOnItsWay =
            isLive && departure && (departure->kind == DepartureKind::Unfinished || frames.path().empty());
        if (isOnItsWay)
            m_following->setTonedText(frames.path().empty() ? tr("The car is at the start.")
                                                            : tr("The car is on leg %1 of %2, as planned.")
                                                                  .arg(departure->leg + 1)
                                                                  .arg(run.route.legs.size()));
        else
            m_following->setTonedText(followingText(run, frames, runs().setup().axes.cellCentimetres),
                                      departure          ? TextTone::Danger
                                      : run.setting.plan ? TextTone::Good
                                                         : TextTone::Plain);

        QStringList verdict;
        if (!isLive || frames.illegalEvent() || !frames.outcome().fault)
            verdict << verdictText(frames);
        if (const std::optional<FirstLostStep>& lost = session.view().firstLostStep();
            lost && runs().isShown())
            verdict << describe(*lost, frames);
        m_verdict->setTonedText(withNamesUnbroken(paragraph(verdict)));
        m_verdict->setVisible(!verdict.isEmpty());

        QStringList notes = logged.notes;
        if (logged.loggedMap)
            notes << tr("The run is judged on the map that the car printed.");
        if (runs().report().counts.areManyTorn())
            notes << tornWarning(runs().report().counts);
        if (runs().report().isFull || runs().report().found.hasMoreRuns)
            notes << recordingIsFullText();
        if (runs().report().found.betterAxes)
            notes << tr("Other axes fit better: see the Fields panel.");
        m_notes->setTonedText(paragraph(notes << approximationText()), TextTone::Muted);
    }

    void listPlans() {
        QMenu* menu = m_plan->menu();
        auto* plan = &session()->part<CarPlan>();
        menu->clear();
        const auto add = [&](const PlayedPath& played, const QString& text) {
            menu->addAction(QString(text).replace('&', "&&"), plan,
                            [plan, played] { plan->choose(&played); });
        };
        menu->addAction(tr("The one that the car prints"), plan, [plan] { plan->chooseLogged(); });
        if (const PlayedPath* latest = plan->latest())
            add(*latest, tr("The last shown: %1").arg(latest->name()));
        for (const PlayedPath& kept : session()->part<KeptPlans>().playedPaths())
            add(kept, kept.name());
        menu->addAction(tr("No plan"), plan, [plan] { plan->choose(nullptr); });
    }

    QComboBox* m_runs;
    QToolButton* m_plan;
    TonedLabel* m_following;
    TonedLabel* m_verdict;
    TonedLabel* m_notes;
    QToolButton* m_show;
    QToolButton* m_openMap;
    QWidget* m_repair;
    QWidget* m_keep;
};

} // namespace

QWidget* makeRunPanel(Shell& shell, const TrackActions& actions) {
    return new RunPanel(shell, actions);
}

} // namespace sokoscope
