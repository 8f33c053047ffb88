#include "features/duel/duel_form.h"

#include "common/controls.h"
#include "common/run_controls.h"
#include "document/solve_options.h"
#include "formats/paths/path_reader.h"
#include "shell/file_dialogs.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMetaProperty>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWidgetAction>

namespace sokoscope {

namespace {

constexpr const char* duelCommandKey = "duel/command";
constexpr const char* duelFolderKey = "duel/folder";

/// A list's own would be its text, which changes with the language.
QMetaProperty valueOf(const QWidget& control) {
    const QMetaObject* type = control.metaObject();
    return qobject_cast<const QComboBox*>(&control) ? type->property(type->indexOfProperty("currentIndex"))
                                                    : type->userProperty();
}

QSpinBox* duelSpinBox(int least, int most, int value, const QString& leastText = {}) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setSpecialValueText(leastText);
    return box;
}

QCheckBox* duelCheckBox(const char* objectName, const QString& text, const QString& toolTip) {
    return named(new QCheckBox(text), objectName, text, toolTip);
}

} // namespace

DuelForm::DuelForm(FileDialogs& dialogs, QWidget* chooser, const QList<QWidget*>& buttons)
    : m_dialogs(dialogs) {
    m_command = named(new QLineEdit(QSettings().value(duelCommandKey).toString()), "command", tr("Solver"),
                      tr("The command that runs your solver. {map} stands for the map's file. It prints a "
                         "path, or “no solution”."));
    m_command->setPlaceholderText("python my_solver.py {map}");
    m_source = named(new QComboBox, "source", tr("Play on"), tr("What both solvers are given"));
    m_source->addItems({tr("Generated maps"), tr("A folder…"), tr("Rotation game")});
    m_count = named(duelSpinBox(1, 9999, DuelSeries().count), "count", tr("Count"),
                    tr("How many maps to generate"));
    auto* more = named(new QToolButton, "more", tr("Options"),
                       tr("Labels, dialect, return, timeout and the kind of maps"));
    more->setText(more->accessibleName());
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    auto* sheet = new QWidgetAction(more);
    sheet->setDefaultWidget(makeMoreOptions());
    more->menu()->addAction(sheet);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(controlRow({captionFor(m_command), m_command, chooser}));
    column->addWidget(controlRow(QList<QWidget*>{m_source, m_count, more, nullptr} + buttons));
    recall();
    connect(m_command, &QLineEdit::returnPressed, this, &DuelForm::runRequested);
    connect(m_source, &QComboBox::activated, this, &DuelForm::chooseFolder);
    connect(m_source, &QComboBox::currentIndexChanged, this, &DuelForm::enableControls);
}

QWidget* DuelForm::makeMoreOptions() {
    const DuelOptions usual;
    m_seed = named(duelSpinBox(0, 999'999'999, int(usual.series.seed)), "seed", tr("Seed"),
                   tr("The same seed gives the same maps"));
    m_boxes =
        named(duelSpinBox(0, maxBoxes, 0, tr("1 to 3")), "boxes", tr("Boxes"), tr("On each generated map"));
    m_bombs =
        named(duelSpinBox(-1, maxBombs, -1, tr("0 to 2")), "bombs", tr("Bombs"), tr("On each generated map"));
    m_format = named(new QComboBox, "format", tr("It reads"), tr("The form of map that your solver reads"));
    for (const MapFormatInfo& info : mapFormats())
        m_format->addItem(info.name);
    m_format->setCurrentIndex(static_cast<int>(usual.format));
    m_style = named(enumCombo(int(allPathStyles.size()), PathStyle::LowerPush), "style", tr("It prints"),
                    tr("What case means in your solver's paths"));
    m_style->addItem(tr("Whichever style fits"));
    m_style->setCurrentIndex(m_style->count() - 1);
    m_objective =
        named(enumCombo(3, Objective::Turns), "objective", tr("Objective"), tr("What plans are compared by"));
    m_timeout =
        named(new QDoubleSpinBox, "timeout", tr("Timeout"), tr("How long your solver may take for one map"));
    m_timeout->setDecimals(1);
    m_timeout->setRange(0.1, 3600);
    m_timeout->setSuffix(tr(" s"));
    m_timeout->setValue(double(usual.solver.timeout.count()) / 1000);
    m_needBombs = duelCheckBox("needBombs", tr("Every map needs its bombs"),
                               tr("Generate only maps that cannot be solved without their bombs"));
    m_labels = duelCheckBox(
        "labels", tr("Play with labels"),
        tr("They replace {box_labels} and {exit_labels} in the command, or else follow the grid"));
    m_scans =
        duelCheckBox("scan", tr("It prints a recognition route"),
                     tr("Judge each answer as a route that reads the labels, alone or with a plan after it"));
    m_standardInput = duelCheckBox("stdin", tr("Give the map on standard input"),
                                   tr("That is done anyway if the command has no {map}"));
    m_returns = duelCheckBox("return", tr("The car must return"), tr("A path must end on the start cell"));
    m_worse = duelCheckBox("worse", tr("Report worse plans"),
                           tr("A legal plan that costs more than Sokoscope's is a finding"));
    m_worse->setChecked(usual.reportsWorse);

    auto* sheet = new QWidget;
    auto* form = new QFormLayout(sheet);
    for (QWidget* control :
         QList<QWidget*>{m_seed, m_boxes, m_bombs, m_format, m_style, m_objective, m_timeout})
        form->addRow(control->accessibleName(), control);
    for (QCheckBox* box : {m_needBombs, m_labels, m_scans, m_standardInput, m_returns, m_worse})
        form->addRow(box);
    return sheet;
}

void DuelForm::showFolder(const QString& folder) {
    m_folder = folder;
    m_source->setItemText(Folder, tr("Folder %1…").arg(excerpt(QDir(folder).dirName(), 16)));
}

void DuelForm::chooseFolder() {
    if (m_source->currentIndex() != Folder)
        return;
    if (const QString chosen = m_dialogs.askFolder(tr("Play on a Folder of Maps")); !chosen.isEmpty())
        showFolder(chosen);
    if (m_folder.isEmpty())
        m_source->setCurrentIndex(Generated);
}

void DuelForm::enableControls() {
    const int source = m_source->currentIndex();
    for (QWidget* control : {m_count, m_seed})
        control->setEnabled(source != Folder);
    for (QWidget* control : QList<QWidget*>{m_boxes, m_bombs, m_needBombs})
        control->setEnabled(source == Generated);
    for (QWidget* control : QList<QWidget*>{m_format, m_style, m_objective, m_labels, m_scans, m_returns})
        control->setEnabled(source != Rotation);
}

Expected<DuelOptions> DuelForm::options() const {
    const Expected<SolverCommand> command = SolverCommand::parse(m_command->text());
    if (!command)
        return command.failure();
    const auto unlessLeast = [](const QSpinBox* box) {
        return box->value() == box->minimum() ? std::nullopt : std::optional(box->value());
    };
    DuelOptions options;
    options.solver = {*command, std::chrono::milliseconds(qRound(1000 * m_timeout->value())),
                      m_standardInput->isChecked()};
    options.game = m_source->currentIndex() == Rotation ? DuelGame::Rotation : DuelGame::Sokoban;
    options.series = {m_count->value(), std::uint64_t(m_seed->value()), unlessLeast(m_boxes),
                      unlessLeast(m_bombs), m_needBombs->isChecked()};
    options.format = MapFormat(m_format->currentIndex());
    options.labelled = m_labels->isChecked();
    if (m_scans->isChecked())
        options.scan = ScanOptions{};
    if (m_returns->isChecked())
        options.returnSetting = {};
    if (m_style->currentIndex() < int(allPathStyles.size()))
        options.pathStyle = PathStyle(m_style->currentIndex());
    options.ranking = {Objective(m_objective->currentIndex()), loadSolveOptions(QSettings()).ranking.robot};
    options.reportsWorse = m_worse->isChecked();
    return options;
}

QString DuelForm::folder() const {
    return m_source->currentIndex() == Folder ? m_folder : QString();
}

void DuelForm::useProgram(const QString& file) {
    const QString quoted = '"' + QDir::toNativeSeparators(file) + '"';
    m_command->setText((file.endsWith(".py", Qt::CaseInsensitive) ? pythonCommand() + ' ' : QString()) +
                       quoted + (m_source->currentIndex() == Rotation ? "" : " {map}"));
    m_command->setFocus();
}

void DuelForm::useExample(const QString& file) {
    if (m_source->currentIndex() == Rotation)
        m_source->setCurrentIndex(Generated);
    m_format->setCurrentIndex(static_cast<int>(MapFormat::BareGrid));
    useProgram(file);
}

void DuelForm::focusCommand() {
    m_command->setFocus();
}

QList<QWidget*> DuelForm::rememberedControls() const {
    return {m_source,  m_count,     m_seed,   m_boxes, m_bombs,         m_format,  m_style, m_objective,
            m_timeout, m_needBombs, m_labels, m_scans, m_standardInput, m_returns, m_worse};
}

void DuelForm::remember(bool withCommand) const {
    QSettings settings;
    if (withCommand)
        settings.setValue(duelCommandKey, m_command->text());
    settings.setValue(duelFolderKey, m_folder);
    for (const QWidget* control : rememberedControls())
        settings.setValue("duel/" + control->objectName(), valueOf(*control).read(control));
}

void DuelForm::recall() {
    const QSettings settings;
    for (QWidget* control : rememberedControls()) {
        const QVariant value = settings.value("duel/" + control->objectName());
        const auto* list = qobject_cast<QComboBox*>(control);
        if (value.isValid() && (!list || (value.toInt() >= 0 && value.toInt() < list->count())))
            valueOf(*control).write(control, value);
    }
    if (const QString folder = settings.value(duelFolderKey).toString(); !folder.isEmpty())
        showFolder(folder);
    else if (m_source->currentIndex() == Folder)
        m_source->setCurrentIndex(Generated);
    enableControls();
}

} // namespace sokoscope
