#include "common/controls.h"
#include "common/option_form.h"
#include "common/toned_label.h"
#include "features/track/car_runs.h"
#include "features/track/car_source.h"
#include "features/track/field_table.h"
#include "features/track/track_panels.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "text/track/track_text.h"

#include <QCheckBox>
#include <QScopedValueRollback>
#include <QToolButton>

namespace sokoscope {

namespace {

/// The eight ways that axes can lie on the board, by number.
Axes turnedAxes(Axes axes, int way) {
    axes.yUp = (way & 1) != 0;
    axes.xLeft = (way & 2) != 0;
    axes.swapped = (way & 4) != 0;
    return axes;
}

int wayOf(const Axes& axes) {
    return (axes.yUp ? 1 : 0) + (axes.xLeft ? 2 : 0) + (axes.swapped ? 4 : 0);
}

/// The set-up: which numbers are the pose, and how they lie on the board.
class FieldsPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::FieldsPanel)

public:
    explicit FieldsPanel(Documents& documents) : MapPanel(documents) {
        m_form->setAccessibleName(tr("Set-up"));
        m_form->rows().addRow(m_table);
        m_form->rows().addRow(m_offerRow);
        m_use->setObjectName("useAxes");
        m_use->setText(tr("Use"));
        m_offer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        addAxesRows();
        addStreamRows();
        connect(m_table, &FieldTable::fieldsChosen, this,
                [this](const Fields& fields) { change([&](TrackSetup& setup) { setup.fields = fields; }); });
        connect(m_use, &QToolButton::clicked, this, [this] {
            changeAxes(
                [better = runs().report().found.betterAxes](Axes& axes) { axes = better.value_or(axes); });
        });
        setUp(m_form, "sliders",
              tr("The numbers that a car sends are listed here as they come. Mark x, y, yaw and time."));
    }

private:
    CarRuns& runs() const { return session()->part<CarRuns>(); }

    /// Those that are in use, which may be a guess.
    Axes shownAxes() const {
        return runs().setup().guess == TrackSetup::Guess::Nothing ? runs().setup().axes
                                                                  : runs().report().found.axes;
    }

    void change(const std::function<void(TrackSetup&)>& edit) {
        if (m_isShowing || !session())
            return;
        TrackSetup setup = runs().setup();
        edit(setup);
        runs().setSetup(setup);
    }

    void changeAxes(const std::function<void(Axes&)>& edit) {
        change([&](TrackSetup& setup) {
            setup.axes = shownAxes();
            setup.guess = TrackSetup::Guess::Nothing;
            edit(setup.axes);
        });
    }

    QDoubleSpinBox* numberBox(double least, double most, int decimals, const QString& unit,
                              const std::function<void(double)>& take) {
        auto* box = new QDoubleSpinBox;
        box->setRange(least, most);
        box->setDecimals(decimals);
        box->setSuffix(unit);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, take);
        return box;
    }

    void addAxesRows() {
        m_fits->setText(tr("Take the unit and axes that fit the plan"));
        m_fits->setObjectName("fitAxes");
        m_form->rows().addRow(m_fits);
        connect(m_fits, &QCheckBox::clicked, this, [this](bool fits) {
            change([&](TrackSetup& setup) {
                setup.axes = shownAxes();
                setup.guess = fits ? TrackSetup::Guess::Axes : TrackSetup::Guess::Nothing;
            });
        });
        for (const LengthUnit unit : allLengthUnits)
            m_unit->addItem(nameOf(unit));
        for (int way = 0; way < 8; ++way)
            m_way->addItem(directionsText(turnedAxes({}, way)));
        m_way->setObjectName("axes");
        m_way->setAccessibleName(tr("Axes"));
        m_form->addRow("unit", tr("Axes"), tr("The unit of x and y, and the way in which each grows"), m_unit,
                       m_way);
        connect(m_unit, &QComboBox::activated, this,
                [this](int index) { changeAxes([&](Axes& axes) { axes.unit = allLengthUnits[index]; }); });
        connect(m_way, &QComboBox::activated, this,
                [this](int way) { changeAxes([&](Axes& axes) { axes = turnedAxes(axes, way); }); });

        const auto takeOrigin = [this](double /*value*/) {
            changeAxes([this](Axes& axes) {
                const Point origin{m_originX->value(), m_originY->value()};
                axes.origin = origin == start() ? std::nullopt : std::optional(origin);
            });
        };
        m_originX = numberBox(-farthestOrigin, farthestOrigin, 1, {}, takeOrigin);
        m_originY = numberBox(-farthestOrigin, farthestOrigin, 1, {}, takeOrigin);
        m_originY->setMinimumWidth(m_way->sizeHint().width());
        m_originY->setObjectName("originY");
        m_originY->setAccessibleName(tr("The origin's row"));
        m_form->addRow("originX", tr("Origin"), tr("The column and row at the car's (0, 0)"), m_originX,
                       m_originY);
        m_cellSize = numberBox(leastCellCentimetres, mostCellCentimetres, 1, tr(" cm"), [this](double size) {
            change([size](TrackSetup& setup) { setup.axes.cellCentimetres = size; });
        });
        m_form->addRow("cellSize", tr("Cell"), tr("The side of a cell on the floor"), m_cellSize);
    }

    void addStreamRows() {
        m_rate = numberBox(TrackSetup::leastRate, TrackSetup::mostRate, 0, tr(" Hz"),
                           [this](double rate) { change([rate](TrackSetup& setup) { setup.rate = rate; }); });
        m_form->addRow("rate", tr("Rate"), tr("Poses a second, since they have no time"), m_rate);
        m_form->addRow("lines", tr("Lines"), tr("Which of the car's lines have the poses"), m_lines);
        connect(m_lines, &QComboBox::activated, this, [this] {
            change([this](TrackSetup& setup) { setup.name = m_lines->currentData().toByteArray(); });
        });
        m_protocol->addItem({});
        for (const Protocol protocol : allProtocols)
            m_protocol->addItem(nameOf(protocol));
        m_protocol->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_form->addRow("protocol", tr("Protocol"), tr("How the bytes hold the numbers"), m_protocol);
        connect(m_protocol, &QComboBox::activated, this, [this](int index) {
            change([index](TrackSetup& setup) {
                setup.protocol = index > 0 ? std::optional(allProtocols[index - 1]) : std::nullopt;
            });
        });
    }

    Point start() const {
        const LoggedRun* logged = runs().chosenRun();
        return logged ? Point::of(logged->run->setting.start.car) : Point();
    }

    void bind(MapSession& session, QObject* scope) override {
        connect(&session.part<CarRuns>(), &CarRuns::changed, scope, [this] { refresh(); });
    }

    // Setting a control to what it shows would still spoil a list that is open, or a number half typed.
    static void showChoice(QComboBox* box, int index) {
        if (box->currentIndex() != index)
            box->setCurrentIndex(index);
    }

    static void showNumber(QDoubleSpinBox* box, double number) {
        if (box->value() != number)
            box->setValue(number);
    }

    bool showState(MapSession& session) override {
        if (!session.part<CarSource>().hasBegun())
            return false;
        const QScopedValueRollback showing(m_isShowing, true);
        const TrackSetup& setup = runs().setup();
        const TrackReport& report = runs().report();
        const Fields fields = setup.fields.size() == report.fields.size() ? setup.fields : report.fields;
        m_table->showFields(fields, report.latest);
        m_form->rows().setRowVisible(m_table, !fields.isEmpty());
        m_form->rows().setRowVisible(m_offerRow, report.found.betterAxes.has_value());
        m_form->rows().setRowVisible(m_rate, !hasTime(fields));
        m_offer->setTonedText(
            tr("This fits better: %1.").arg(describe(report.found.betterAxes.value_or(Axes()))),
            TextTone::Warning);

        const Axes axes = shownAxes();
        m_fits->setChecked(setup.guess != TrackSetup::Guess::Nothing);
        showChoice(m_unit, static_cast<int>(axes.unit));
        showChoice(m_way, wayOf(axes));
        showNumber(m_originX, axes.origin.value_or(start()).x);
        showNumber(m_originY, axes.origin.value_or(start()).y);
        showNumber(m_cellSize, setup.axes.cellCentimetres);
        showNumber(m_rate, setup.rate);
        m_protocol->setItemText(0, report.format && !setup.protocol
                                       ? tr("Found: %1").arg(nameOf(report.format->protocol))
                                       : tr("Find it"));
        showChoice(m_protocol, setup.protocol ? static_cast<int>(*setup.protocol) + 1 : 0);
        showLines(report.channels);
        return true;
    }

    void showLines(const QList<ChannelSummary>& channels) {
        QByteArrayList names;
        for (const ChannelSummary& channel : channels)
            if (!names.contains(channel.name))
                names << channel.name;
        m_form->rows().setRowVisible(m_lines, names.size() > 1);
        if (std::exchange(m_lineNames, names) == names)
            return;
        m_lines->clear();
        for (const QByteArray& name : std::as_const(names))
            m_lines->addItem(name.isEmpty() ? tr("With no name") : QString::fromUtf8(name.left(24)) + ':',
                             name);
    }

    OptionForm* m_form = new OptionForm;
    FieldTable* m_table = new FieldTable;
    TonedLabel* m_offer = new TonedLabel;
    QToolButton* m_use = new QToolButton;
    QWidget* m_offerRow = controlRow({m_offer, m_use});
    QCheckBox* m_fits = new QCheckBox;
    QComboBox* m_unit = new QComboBox;
    QComboBox* m_way = new QComboBox;
    QComboBox* m_lines = new QComboBox;
    QComboBox* m_protocol = new QComboBox;
    QDoubleSpinBox* m_originX = nullptr;
    QDoubleSpinBox* m_originY = nullptr;
    QDoubleSpinBox* m_cellSize = nullptr;
    QDoubleSpinBox* m_rate = nullptr;
    QByteArrayList m_lineNames;
    bool m_isShowing = false;
};

} // namespace

QWidget* makeFieldsPanel(Shell& shell) {
    return new FieldsPanel(shell.documents());
}

} // namespace sokoscope
