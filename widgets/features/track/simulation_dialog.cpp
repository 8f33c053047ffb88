#include "features/track/simulation_dialog.h"

#include "features/track/car_plan.h"
#include "features/track/car_runs.h"
#include "features/track/car_source.h"
#include "formats/track/pose_writer.h"
#include "shell/manual_topic.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>

namespace sokoscope {

namespace {

/// In the order of the dialog's list. The second of the two drifts is to the left.
constexpr std::array listedFaults{CarFault::None,     CarFault::Overshoot, CarFault::Short,
                                  CarFault::Sideways, CarFault::Sideways,  CarFault::Stall,
                                  CarFault::StartZone};
constexpr int leftDriftIndex = 4;
constexpr std::array listedSpeeds{1.0, 4.0, 0.0};

/// Overshooting is most telling on a push that does not end in an exit.
int legToSpoil(const Frames& plan, const PlannedRoute& route) {
    const auto parks = std::ranges::find_if(route.legs, [&](const RouteLeg& leg) {
        const StepEvent& event = plan.at(leg.leg.endStep()).event;
        return event.box && !event.exit;
    });
    return parks == route.legs.end() ? 0 : static_cast<int>(parks - route.legs.begin());
}

} // namespace

SimulationDialog::SimulationDialog(QWidget* parent, MapSession& session, const PlayedPath& plan)
    : QDialog(parent), m_session(session), m_plan(plan), m_rows(new FormRows(this)), m_leg(new QSpinBox) {
    setObjectName("simulation");
    setManualTopic(*this, "track.md#one-failed-run");
    setWindowTitle(tr("Simulate a Car on “%1”").arg(plan.name()));
    setAttribute(Qt::WA_DeleteOnClose);
    const RobotProfile& robot = session.view().robot();
    const PlannedRoute route(plan.frames(), robot);
    const double cell = contestCellCentimetres;

    m_fault = addChoice(
        "fault", tr("Fault"),
        {tr("None"), tr("Runs too far"), tr("Stops short"), tr("Drifts to its right, into any wall there"),
         tr("Drifts to its left, into any wall there"), tr("Stalls"), tr("Stands in the start zone")});
    m_fault->setCurrentIndex(1);
    m_leg->setObjectName("leg");
    m_leg->setRange(1, std::max(1, static_cast<int>(route.legs.size())));
    m_leg->setValue(legToSpoil(plan.frames(), route) + 1);
    m_rows->addRow(tr("On leg"), m_leg);
    m_size = addFigure("size", tr("By"), cell, 1, 3 * cell, tr(" cm"));
    m_rest = addFigure("rest", tr("For"), SimulatedCar().faultSeconds, 0, 60, tr(" s"));
    m_noise = addFigure("noise", tr("Noise"), SimulatedCar().noise * cell, 0, cell / 4, tr(" cm"));
    m_cellSeconds = addFigure("cellTime", tr("Each cell"), robot.cellMs / 1000.0, 0.1, 5, tr(" s"));
    m_legSeconds = addFigure("legTime", tr("Each leg"), robot.legMs / 1000.0, 0, 5, tr(" s"));
    m_protocol = addChoice("protocol", tr("It sends"), {});
    for (const Protocol protocol : allProtocols)
        m_protocol->addItem(nameOf(protocol));
    m_speed =
        addChoice("speed", tr("It drives"), {tr("In real time"), tr("Four times as fast"), tr("At once")});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Drive"), QDialogButtonBox::AcceptRole)->setObjectName("drive");
    m_rows->addRow(buttons);
    m_rows->setSizeConstraint(QLayout::SetFixedSize);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &session, [this] { start(); });
    connect(&session, &QObject::destroyed, this, &QDialog::reject);
    connect(&session.document(), &MapDocument::puzzleChanged, this, &QDialog::reject);
    connect(m_fault, &QComboBox::currentIndexChanged, this, &SimulationDialog::showFaultRows);
    showFaultRows();
}

QDoubleSpinBox* SimulationDialog::addFigure(const char* name, const QString& text, double value, double least,
                                            double most, const QString& unit) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(most > 10 ? 0 : 2);
    box->setSingleStep(most > 10 ? 1 : 0.1);
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(unit);
    m_rows->addRow(text, box);
    return box;
}

QComboBox* SimulationDialog::addChoice(const char* name, const QString& text, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    m_rows->addRow(text, box);
    return box;
}

CarFault SimulationDialog::fault() const {
    return listedFaults[m_fault->currentIndex()];
}

void SimulationDialog::showFaultRows() {
    const bool rests = fault() == CarFault::Stall || fault() == CarFault::StartZone;
    m_rows->setRowVisible(m_leg, fault() != CarFault::None && fault() != CarFault::StartZone);
    m_rows->setRowVisible(m_size, fault() != CarFault::None && !rests);
    m_rows->setRowVisible(m_rest, rests);
}

void SimulationDialog::start() {
    const double cell = contestCellCentimetres;
    const SimulatedCar car{
        .robot = RobotFit{m_cellSeconds->value(), m_legSeconds->value()}.appliedTo(m_session.view().robot()),
        .noise = m_noise->value() / cell,
        .fault = fault(),
        .faultyLeg = m_leg->value() - 1,
        .faultCells = m_size->value() / (m_fault->currentIndex() == leftDriftIndex ? -cell : cell),
        .faultSeconds = m_rest->value(),
        .startZone = m_session.solver().options().rules.startZone};
    const TrackSetup setup{.fields = {FieldRole::Milliseconds, FieldRole::X, FieldRole::Y, FieldRole::Yaw},
                           .axes = {LengthUnit::Centimetre},
                           .guess = TrackSetup::Guess::Nothing};
    const StreamFormat format{allProtocols[m_protocol->currentIndex()], static_cast<int>(setup.fields.size()),
                              '\xA5', '\x5A'};
    TimedBytes script;
    for (const Pose& pose : simulateDrive(m_plan.frames(), car))
        script.emplace_back(pose.seconds,
                            poseBytes(pose, m_plan.frames().start().car, format, setup.fields, setup.axes));
    m_session.part<CarSource>().simulate(std::move(script), listedSpeeds[m_speed->currentIndex()]);
    m_session.part<CarRuns>().setSetup(setup);
    m_session.part<CarPlan>().choose(&m_plan);
}

} // namespace sokoscope
