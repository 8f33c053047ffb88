#include "features/sets/generate_dialog.h"

#include "common/banner.h"
#include "common/run_controls.h"
#include "features/sets/set_tab.h"
#include "shell/manual_topic.h"
#include "tasks/sets/set_text.h"
#include "text/messages.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace sokoscope {

namespace {

constexpr int mostSetSeed = 999'999;

/// Like the level that is there, or else like the contest's at that place.
LevelOrder firstOrderAt(const ContestSet& set, int place) {
    constexpr std::array usualSeconds{35, 65, 75};
    const Level level = set.levels.value(place, {.kind = usualKindAt(place)});
    LevelOrder order{place, level.kind, usualSeconds[static_cast<std::size_t>(level.kind)]};
    if (level.targetSeconds > 0)
        order.seconds = level.targetSeconds;
    if (const int boxes = level.map.grid.cellsWith(Tile::Box).count(); boxes > 0)
        order.boxes = boxes;
    order.bombs = std::max(1, level.map.grid.cellsWith(Tile::Bomb).count());
    return order;
}

QSpinBox* orderSpin(const char* name, const QString& text, int value, int most) {
    auto* spin = named(new QSpinBox, name, text, {});
    spin->setRange(1, most);
    spin->setValue(value);
    return spin;
}

} // namespace

GenerateDialog::GenerateDialog(SetTab& tab, std::optional<int> place)
    : QDialog(&tab), m_tab(tab), m_status(new RunStatus) {
    setWindowTitle(tr("Generate Levels"));
    setManualTopic(*this, "sets.md#generating-to-given-times");
    auto* about = new TonedLabel;
    about->setTonedText(tr("Each ticked level gets a new, fair map whose mean time is near the one given.") +
                        '\n' + timingText(tab.surveyor().options()));
    auto* buttons = new QDialogButtonBox;
    m_start = buttons->addButton(tr("Generate"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("generate.start");
    m_cancel = buttons->addButton(QDialogButtonBox::Cancel);
    m_cancel->setObjectName("generate.cancel");
    m_form = makeForm(place);
    m_status->setMinimumHeight(2 * fontMetrics().height());

    auto* column = new QVBoxLayout(this);
    column->addWidget(about);
    column->addWidget(m_form);
    column->addWidget(m_status);
    column->addWidget(buttons);
    setMinimumWidth(600);
    connect(buttons, &QDialogButtonBox::accepted, this, &GenerateDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &GenerateDialog::reject);
    connect(&m_job, &JobRunner::runningChanged, this, &GenerateDialog::refresh);
    refresh();
}

QWidget* GenerateDialog::makeForm(std::optional<int> place) {
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setColumnStretch(1, 1);
    int column = 0;
    for (const QString& heading : {tr("Kind"), tr("Boxes"), tr("Bombs"), tr("Time")})
        grid->addWidget(new QLabel(heading), 0, ++column);
    const ContestSet& set = m_tab.document().set();
    const int present = m_tab.document().levelCount();
    const int count = place ? std::max(present, *place + 1) : std::max<int>(present, allLevelKinds.size());
    for (int row = 0; row < count; ++row)
        if (!place || row == *place)
            addRow(*grid, firstOrderAt(set, row), place || present == count || row >= present);

    // A new seed each time, since whoever generates again wants other maps.
    m_seed =
        orderSpin("generate.seed", tr("Seed"), QRandomGenerator::global()->bounded(1, 10'000), mostSetSeed);
    m_seed->setToolTip(tr("The same seed, times and robot give the same maps"));
    const int last = grid->rowCount();
    grid->addWidget(captionFor(m_seed), last, 3, Qt::AlignRight);
    grid->addWidget(m_seed, last, 4);
    return form;
}

void GenerateDialog::addRow(QGridLayout& grid, const LevelOrder& order, bool wanted) {
    const Row row{order.place,
                  new QCheckBox(order.place < m_tab.document().levelCount()
                                    ? tr("Replace level %1").arg(order.place + 1)
                                    : tr("Level %1").arg(order.place + 1)),
                  named(enumCombo(allLevelKinds.size(), order.kind), "generate.kind", tr("Kind"), {}),
                  orderSpin("generate.boxes", tr("Boxes"), order.boxes, maxBoxes),
                  orderSpin("generate.bombs", tr("Bombs"), order.bombs, maxBombs),
                  orderSpin("generate.seconds", tr("Time"), order.seconds, maxTargetSeconds)};
    row.wanted->setChecked(wanted);
    row.seconds->setSuffix(tr(" s"));
    row.seconds->setSingleStep(5);
    const int line = grid.rowCount();
    int column = 0;
    for (QWidget* control :
         std::initializer_list<QWidget*>{row.wanted, row.kind, row.boxes, row.bombs, row.seconds})
        grid.addWidget(control, line, column++);
    connect(row.wanted, &QCheckBox::toggled, this, &GenerateDialog::refresh);
    connect(row.kind, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    m_rows.push_back(row);
}

std::vector<LevelOrder> GenerateDialog::orders() const {
    std::vector<LevelOrder> orders;
    for (const Row& row : m_rows)
        if (row.wanted->isChecked())
            orders.push_back({row.place, allLevelKinds[row.kind->currentIndex()], row.seconds->value(),
                              row.boxes->value(), row.bombs->value()});
    return orders;
}

void GenerateDialog::refresh() {
    for (const Row& row : m_rows) {
        for (QWidget* control : std::initializer_list<QWidget*>{row.kind, row.boxes, row.bombs, row.seconds})
            control->setEnabled(row.wanted->isChecked());
        row.bombs->setVisible(allLevelKinds[row.kind->currentIndex()] == LevelKind::Bombs);
    }
    m_form->setEnabled(!m_job.isRunning());
    m_start->setEnabled(!m_job.isRunning() && !orders().empty());
    m_cancel->setText(m_job.isRunning() ? tr("Stop") : tr("Cancel"));
}

void GenerateDialog::start() {
    const std::vector<LevelOrder> asked = orders();
    m_status->setProgress(true, 0, static_cast<int>(asked.size()));
    m_job.start(
        [this, asked, seed = m_seed->value(), options = m_tab.surveyor().options()](const Job& job) {
            return generateLevels(
                asked, seed, options, &job.stopFlag(), [&](const GenerationProgress& soFar) {
                    job.post([this, soFar, asked] {
                        m_status->setProgress(true, soFar.order, static_cast<int>(asked.size()));
                        m_status->setText(describe(soFar, asked));
                    });
                });
        },
        [this, asked](const std::vector<std::optional<GeneratedLevel>>& levels) { finish(asked, levels); });
}

void GenerateDialog::reject() {
    if (!m_job.isRunning())
        return QDialog::reject();
    m_job.discard();
    m_status->setProgress(false, 0, 0);
    m_status->setText(tr("Stopped. The set is as it was."));
}

void GenerateDialog::finish(const std::vector<LevelOrder>& orders,
                            const std::vector<std::optional<GeneratedLevel>>& levels) {
    QList<std::pair<int, Level>> made;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (const std::optional<GeneratedLevel>& level = levels[index]) {
            m_tab.surveyor().remember(level->survey);
            made.emplace_back(orders[index].place, level->level);
        }
    }
    const QStringList misses = missesOf(orders, levels);
    if (made.isEmpty()) {
        m_status->setProgress(false, 0, 0);
        m_status->setText(misses.join('\n'), TextTone::Warning);
        return;
    }
    m_tab.document().put(tr("Generate levels"), made);
    const QString done = tr("Generated with seed %1.").arg(m_seed->value());
    m_tab.banners().post({outcomeBannerId, misses.isEmpty() ? Tone::Good : Tone::Warning,
                          paragraph(QStringList{done} + misses)});
    accept();
}

} // namespace sokoscope
