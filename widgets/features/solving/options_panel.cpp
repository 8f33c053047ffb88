#include "features/solving/options_panel.h"

#include "common/empty_state.h"
#include "features/solving/robot_rows.h"
#include "features/solving/shared_options.h"
#include "rules/sight.h"
#include "shell/manual_topic.h"
#include "shell/shell.h"
#include "text/messages.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace sokoscope {

namespace {

/// The current map's solve options and its return, with the robot and the contest's rules of all maps.
class OptionsPanel : public OptionForm {
    Q_DECLARE_TR_FUNCTIONS(OptionsPanel)

public:
    OptionsPanel(const Documents& documents, const Actions& actions, RobotList& robots,
                 const QList<QAction*>& robotActions)
        : m_documents(documents), m_pickReturnCell(actions.shared(SharedAction::PickReturnCell)),
          m_robotRows(new RobotRows(*this, robots)) {
        m_robotRows->addChooser(robotActions);
        addContestSwitch(actions.shared(SharedAction::ContestSwitch));
        addSearchRows();
        addMissionRows();
        m_robotRows->addEditor();
        addContestRows();
        addComputerRows();
    }

    void follow(MapSession* session, QObject* scope) {
        m_session = session;
        if (!session)
            return;
        connect(&session->solver(), &SolveController::optionsChanged, scope, [this] { refresh(); });
        connect(&session->document(), &MapDocument::puzzleChanged, scope, [this] { refresh(); });
        refresh();
    }

private:
    void addContestSwitch(QAction* action) {
        m_contest = new QCheckBox(tr("Contest rules"));
        setManualTopic(*m_contest, "robot.md#contest-rules");
        addRow("contest", {}, action->toolTip(), m_contest);
        connect(m_contest, &QCheckBox::clicked, action, &QAction::trigger);
    }

    void addSearchRows() {
        addChoice("effort", tr("Effort"),
                  tr("How much work to do. The same effort gives the same plan on every machine"),
                  namesOf({Effort::Quick, Effort::Normal, Effort::Deep}), m_options.effort, m_apply);
        addChoice("objective", tr("Objective"), tr("What makes one plan better than another"),
                  namesOf({Objective::Turns, Objective::Steps, Objective::Time}), m_options.ranking.objective,
                  m_apply);
        addNumber("timeLimit", tr("Time limit"),
                  tr("Keep improving the plan until then, or until it is proved best"), 0,
                  maxTimeLimitSeconds, tr(" s"), m_options.timeLimitSeconds, m_apply)
            ->setSpecialValueText(tr("None"));
    }

    void addMissionRows() {
        m_return = new QComboBox;
        m_return->addItems({tr("To the start"), tr("None"), QString()});
        addRow("return", tr("Return"), tr("Where the car must end. It is saved with the map"), m_return);
        m_open = new QCheckBox(tr("Walls vanish for the return"));
        addRow("returnOpen", {}, tr("The competition's variant: the inner walls go after the last delivery"),
               m_open);
        connect(m_return, &QComboBox::activated, this, [this] { editReturn(); });
        connect(m_open, &QCheckBox::clicked, this, [this] { editReturn(); });

        addChoice("scan", tr("Recognition"), tr("Whether the car first drives a route that reads the labels"),
                  {tr("If there are labels"), tr("Always"), tr("Never: labels are known")},
                  m_options.scanChoice, m_apply);
        addChoice("skip", tr("Skip"), tr("Which targets recognition may leave unread"),
                  namesOf({SkipRule::None, SkipRule::One, SkipRule::Pair}), m_options.scan.skip, m_apply);
        addNumber("cameraRange", tr("Camera range"), tr("From how many cells away a label can be read"), 1,
                  maxCameraRange, {}, m_options.scan.cameraRange, m_apply);
        m_pins = new QPushButton;
        addRow("pins", tr("Pinned pairs"), tr("Boxes that must go to a given exit. Click to release them"),
               m_pins);
        connect(m_pins, &QPushButton::clicked, this, [this] {
            m_options.pins = {};
            apply();
        });
    }

    void addContestRows() {
        addHeading(tr("Under contest rules"));
        addNumber("boxPenalty", tr("Box left"), tr("What each box that is not delivered adds to the score"),
                  0, ContestRules::maxBoxLeftMs / 1000, tr(" s"), m_boxLeftSeconds, [this] {
                      changeOptionsEverywhere(
                          m_documents, [milliseconds = 1000 * m_boxLeftSeconds](SolveOptions& options) {
                              options.rules.boxLeftMs = milliseconds;
                          });
                  });
        m_startZone = new QLineEdit;
        addRow("startZone", tr("Start zone"), tr("The cells from which no label may be read, as (x, y)"),
               m_startZone);
        connect(m_startZone, &QLineEdit::editingFinished, this, [this] { editStartZone(); });
    }

    void addComputerRows() {
        addHeading(tr("The computer"));
        addChoice(
            "profile", tr("Memory"),
            tr("The C API's workspace. With a small one, you see the very plan that the car will compute"),
            namesOf({Profile::Small, Profile::Medium, Profile::Full}), m_options.profile, m_apply);
        addNumber("threads", tr("Threads"), tr("More threads give the same plan sooner"), 0, coreCount(), {},
                  m_options.threads, m_apply)
            ->setSpecialValueText(tr("All cores"));
    }

    template <class Choice>
    static QStringList namesOf(std::initializer_list<Choice> choices) {
        QStringList names;
        for (const Choice choice : choices)
            names << nameOf(choice);
        return names;
    }

    void apply() {
        if (!m_session || m_options == m_session->solver().options())
            return;
        m_session->solver().setOptions(m_options);
        // A duel's finding is shown with the duel's robot and rules, which the user has not chosen.
        QSettings settings;
        const SolveOptions remembered = loadSolveOptions(settings);
        SolveOptions options = m_options;
        options.ranking.robot = remembered.ranking.robot;
        options.contest = remembered.contest;
        options.rules = remembered.rules;
        saveSolveOptions(options, settings);
    }

    void editStartZone() {
        if (!m_session || !m_startZone->isModified())
            return;
        m_startZone->setModified(false);
        constexpr auto bannerId = "startZone";
        BannerStack& banners = m_documents.currentTab()->banners();
        const Expected<Bitboard> zone = parseCellList(m_startZone->text());
        if (!zone) {
            banners.post(
                {bannerId, Tone::Danger, tr("The start zone stays as it was. %1").arg(zone.error())});
            return;
        }
        banners.dismiss(bannerId);
        changeOptionsEverywhere(m_documents,
                                [&zone](SolveOptions& options) { options.rules.startZone = *zone; });
    }

    void editReturn() {
        MapFile map = m_session->document().map();
        ReturnSetting& home = map.returnSetting;
        const auto target = static_cast<ReturnSetting::Target>(m_return->currentIndex());
        if (target == ReturnSetting::Target::GivenCell && home.target != target) {
            m_pickReturnCell->trigger();
            refresh();
            return;
        }
        home.target = target;
        if (!m_options.contest)
            home.open = m_open->isChecked();
        m_session->document().edit(tr("Change the return"), map);
    }

    void refresh() {
        m_options = m_session->solver().options();
        m_boxLeftSeconds = m_options.rules.boxLeftMs / 1000;
        m_robotRows->refresh();
        showFields();
        m_contest->setChecked(m_options.contest);
        m_startZone->setText(cellListText(m_options.rules.startZone));
        const ReturnSetting& home = m_session->document().map().returnSetting;
        m_return->setItemText(2, home.target == ReturnSetting::Target::GivenCell
                                     ? tr("To %1").arg(cellText(home.cell))
                                     : tr("To a cell…"));
        m_return->setCurrentIndex(static_cast<int>(home.target));
        m_open->setChecked(home.open || m_options.contest);
        m_open->setEnabled(home.target != ReturnSetting::Target::None && !m_options.contest);
        m_pins->setText(tr("Release %1").arg(pairingText(m_options.pins)));
        rows().setRowVisible(m_pins, m_options.pins != Pairing{});
    }

    const Documents& m_documents;
    QAction* m_pickReturnCell;
    RobotRows* m_robotRows;
    MapSession* m_session = nullptr;
    SolveOptions m_options;
    int m_boxLeftSeconds = 0;
    Apply m_apply = [this] { apply(); };
    QCheckBox* m_contest = nullptr;
    QLineEdit* m_startZone = nullptr;
    QComboBox* m_return = nullptr;
    QCheckBox* m_open = nullptr;
    QPushButton* m_pins = nullptr;
};

} // namespace

void installOptionsPanel(Shell& shell, RobotList& robots, const QList<QAction*>& robotActions) {
    auto* panel = new OptionsPanel(shell.documents(), shell.actions(), robots, robotActions);
    auto* state =
        new EmptyState(panel, "sliders", OptionsPanel::tr("Open a map to choose how it is solved."));
    shell.documents().followMap(panel, [panel, state](MapSession* session, QObject* scope) {
        state->setEmpty(!session);
        panel->follow(session, scope);
    });
    shell.docks().add({"options",
                       OptionsPanel::tr("Options"),
                       DockSlot::SideBottom,
                       {Workspace::Design, Workspace::Debug, Workspace::Compare},
                       70,
                       "editor.md#solving-and-replay"},
                      state);
    shell.actions().add(MenuPlace::Solve,
                        {"solveOptions", OptionsPanel::tr("&Options"),
                         OptionsPanel::tr("Effort, objective, recognition, return and robot times"),
                         "sliders"},
                        [&shell, state] { shell.docks().raise(state); });
}

} // namespace sokoscope
