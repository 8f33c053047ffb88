#include "features/solving/options_panel.h"

#include "common/empty_state.h"
#include "rules/sight.h"
#include "shell/shell.h"
#include "text/messages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>

namespace sokoscope {

namespace {

/// The current map's solve options, and its return.
class OptionsPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(OptionsPanel)

public:
    explicit OptionsPanel(QAction* pickReturnCell)
        : m_pickReturnCell(pickReturnCell), m_form(new QFormLayout(new QWidget)) {
        m_form->setVerticalSpacing(4);
        m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        addSearchRows();
        addMissionRows();
        addRobotRows();
        setWidget(m_form->parentWidget());
        setWidgetResizable(true);
        setFrameShape(NoFrame);
    }

    void follow(MapSession* session, QObject* scope) {
        m_session = session;
        if (!session)
            return;
        connect(&session->solver(), &SolveController::optionsChanged, scope, [this] { refresh(); });
        connect(&session->document(), &MapDocument::puzzleChanged, scope, [this] { refresh(); });
        refresh();
    }

protected:
    /// The wheel scrolls the panel, and does not change the option that happens to pass under it.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || watched->parent() != widget() ||
            static_cast<QWidget*>(watched)->hasFocus())
            return QScrollArea::eventFilter(watched, event);
        event->ignore();
        return true;
    }

private:
    void addSearchRows() {
        addChoice("effort", tr("Effort"),
                  tr("How much work to do. The same effort gives the same plan on every machine"),
                  namesOf({Effort::Quick, Effort::Normal, Effort::Deep}), m_options.effort);
        addChoice("objective", tr("Objective"), tr("What makes one plan better than another"),
                  namesOf({Objective::Turns, Objective::Steps, Objective::Time}),
                  m_options.ranking.objective);
        addNumber("timeLimit", tr("Time limit"),
                  tr("Keep improving the plan until then, or until it is proved best"), 0,
                  maxTimeLimitSeconds, tr(" s"), m_options.timeLimitSeconds)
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
                  m_options.scanChoice);
        addChoice("skip", tr("Skip"), tr("Which targets recognition may leave unread"),
                  namesOf({SkipRule::None, SkipRule::One, SkipRule::Pair}), m_options.scan.skip);
        addNumber("cameraRange", tr("Camera range"), tr("From how many cells away a label can be read"), 1,
                  maxCameraRange, {}, m_options.scan.cameraRange);
        m_pins = new QPushButton;
        addRow("pins", tr("Pinned pairs"), tr("Boxes that must go to a given exit. Click to release them"),
               m_pins);
        connect(m_pins, &QPushButton::clicked, this, [this] {
            m_options.pins = {};
            apply();
        });
    }

    void addRobotRows() {
        auto* heading = new QLabel(tr("Robot and computer"));
        heading->setForegroundRole(QPalette::PlaceholderText);
        heading->setContentsMargins(0, 8, 0, 0);
        m_form->addRow(heading);
        RobotProfile& robot = m_options.ranking.robot;
        const auto addTime = [this](const char* name, const QString& text, const QString& tip, auto& field) {
            addNumber(name, text, tip, 0, RobotProfile::maxMs, tr(" ms"), field)->setSingleStep(50);
        };
        addTime("cellMs", tr("One cell"), tr("How long the robot takes to drive one cell"), robot.cellMs);
        addTime("quarterTurnMs", tr("Quarter turn"),
                tr("How long it takes to turn 90°. A reversal takes twice that"), robot.quarterTurnMs);
        addTime("scanMs", tr("Scan"), tr("How long it takes to read a label"), robot.scanMs);
        addTime("blastMs", tr("Blast"), tr("How long a blast holds it up"), robot.blastMs);
        addChoice(
            "profile", tr("Memory"),
            tr("The C API's workspace. With a small one, you see the very plan that the car will compute"),
            namesOf({Profile::Small, Profile::Medium, Profile::Full}), m_options.profile);
        addNumber("threads", tr("Threads"), tr("More threads give the same plan sooner"), 0, coreCount(), {},
                  m_options.threads)
            ->setSpecialValueText(tr("All cores"));
    }

    template <class Choice>
    static QStringList namesOf(std::initializer_list<Choice> choices) {
        QStringList names;
        for (const Choice choice : choices)
            names << nameOf(choice);
        return names;
    }

    void addRow(const char* name, const QString& text, const QString& tip, QWidget* control) {
        control->setObjectName(name);
        control->setToolTip(tip);
        control->setAccessibleName(text);
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
        m_form->addRow(text, control);
    }

    template <class Choice>
    void addChoice(const char* name, const QString& text, const QString& tip, const QStringList& names,
                   Choice& field) {
        auto* box = new QComboBox;
        box->addItems(names);
        addRow(name, text, tip, box);
        m_refreshers.emplace_back([box, &field] { box->setCurrentIndex(static_cast<int>(field)); });
        connect(box, &QComboBox::currentIndexChanged, this, [this, &field](int index) {
            field = static_cast<Choice>(index);
            apply();
        });
    }

    QSpinBox* addNumber(const char* name, const QString& text, const QString& tip, int least, int most,
                        const QString& unit, auto& field) {
        auto* box = new QSpinBox;
        box->setRange(least, most);
        box->setSuffix(unit);
        box->setKeyboardTracking(false);
        addRow(name, text, tip, box);
        m_refreshers.emplace_back([box, &field] { box->setValue(static_cast<int>(field)); });
        connect(box, &QSpinBox::valueChanged, this, [this, &field](int value) {
            field = value;
            apply();
        });
        return box;
    }

    void apply() {
        if (!m_session || m_options == m_session->solver().options())
            return;
        m_session->solver().setOptions(m_options);
        QSettings settings;
        saveSolveOptions(m_options, settings);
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
        home.open = m_open->isChecked();
        m_session->document().edit(tr("Change the return"), map);
    }

    void refresh() {
        m_options = m_session->solver().options();
        for (const std::function<void()>& show : m_refreshers)
            show();
        const ReturnSetting& home = m_session->document().map().returnSetting;
        m_return->setItemText(2, home.target == ReturnSetting::Target::GivenCell
                                     ? tr("To %1").arg(cellText(home.cell))
                                     : tr("To a cell…"));
        m_return->setCurrentIndex(static_cast<int>(home.target));
        m_open->setChecked(home.open);
        m_open->setEnabled(home.target != ReturnSetting::Target::None);
        m_pins->setText(tr("Release %1").arg(pairingText(m_options.pins)));
        m_form->setRowVisible(m_pins, m_options.pins != Pairing{});
    }

    QAction* m_pickReturnCell;
    QFormLayout* m_form;
    MapSession* m_session = nullptr;
    SolveOptions m_options;
    std::vector<std::function<void()>> m_refreshers;
    QComboBox* m_return = nullptr;
    QCheckBox* m_open = nullptr;
    QPushButton* m_pins = nullptr;
};

} // namespace

void installOptionsPanel(Shell& shell) {
    auto* panel = new OptionsPanel(shell.actions().shared(SharedAction::PickReturnCell));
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
                       70},
                      state);
    shell.actions().add(MenuPlace::Solve,
                        {"solveOptions", OptionsPanel::tr("&Options"),
                         OptionsPanel::tr("Effort, objective, recognition, return and robot times"),
                         "sliders"},
                        [&shell, state] { shell.docks().raise(state); });
}

} // namespace sokoscope
