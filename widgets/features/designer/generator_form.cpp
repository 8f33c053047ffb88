#include "features/designer/generator_form.h"

#include "text/design/generator_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace sokoscope {

GeneratorForm::GeneratorForm(QWidget* parent)
    : QWidget(parent), m_boxes(makeSpinBox("boxes", tr("Boxes, and as many exits"), 1, maxBoxes, 3)),
      m_bombs(makeSpinBox("bombs", tr("Bombs"), 0, maxBombs, 2)),
      m_seed(makeSpinBox("seed", tr("The same seed gives the same maps"), 0, 999'999'999, 1)),
      m_fewestTurns(makeSpinBox("fewestTurns", tr("Fewest turns, with any box to any exit"), 0, 999, 0)),
      m_mostTurns(makeSpinBox("mostTurns", tr("Most turns, with any box to any exit"), 0, 999, 0)),
      m_style(new QComboBox(this)),
      m_needBombs(makeCheckBox("needBombs", tr("Bombs needed"),
                               tr("Only maps that cannot be solved without their bombs"))),
      m_fair(makeCheckBox("fair", tr("Fair"), tr("Only maps that can be solved under every labelling"))),
      m_labelled(makeCheckBox("labelled", tr("Labels"), tr("Deal labels to the boxes and exits"))),
      m_keep(makeCheckBox("keep", tr("Keep drawn"),
                          tr("Keep what is on the current map, and fill in the rest"))) {
    m_fewestTurns->setSpecialValueText(tr("any"));
    m_mostTurns->setSpecialValueText(tr("any"));
    m_style->setObjectName("generator.style");
    m_style->setAccessibleName(tr("Walls"));
    m_style->setToolTip(tr("The kind of walls to add"));
    for (const LayoutStyle style : allLayoutStyles)
        m_style->addItem(nameOf(style));
    m_style->addItem(tr("No new walls"));
    m_keep->setChecked(false);
    connect(m_bombs, &QSpinBox::valueChanged, this,
            [this](int bombs) { m_needBombs->setEnabled(bombs > 0); });
    layOut();
}

GeneratorOptions GeneratorForm::options(const Grid* drawing) {
    GeneratorOptions options;
    if (drawing && keepsDrawing()) {
        options.drawn = *drawing;
        m_boxes->setValue(std::max(
            {m_boxes->value(), drawing->cellsWith(Tile::Box).count(), drawing->exitCells().count()}));
        m_bombs->setValue(std::max(m_bombs->value(), drawing->cellsWith(Tile::Bomb).count()));
    }
    options.boxes = m_boxes->value();
    options.bombs = m_bombs->value();
    options.needBombs = m_needBombs->isChecked() && options.bombs > 0;
    options.turns.min = m_fewestTurns->value();
    if (m_mostTurns->value() > 0)
        options.turns.max = m_mostTurns->value();
    options.fair = m_fair->isChecked();
    options.labelled = m_labelled->isChecked();
    options.seed = static_cast<std::uint64_t>(m_seed->value());
    options.addWalls = m_style->currentIndex() < std::ssize(allLayoutStyles);
    if (options.addWalls)
        options.style = allLayoutStyles[m_style->currentIndex()];
    return options;
}

bool GeneratorForm::keepsDrawing() const {
    return m_keep->isChecked();
}

void GeneratorForm::nextSeed() {
    m_seed->setValue(m_seed->value() % m_seed->maximum() + 1);
}

QSpinBox* GeneratorForm::makeSpinBox(const QString& name, const QString& accessibleName, int least, int most,
                                     int value) {
    auto* box = new QSpinBox(this);
    box->setObjectName("generator." + name);
    box->setAccessibleName(accessibleName);
    box->setToolTip(accessibleName);
    box->setRange(least, most);
    box->setValue(value);
    box->setMinimumWidth(fontMetrics().horizontalAdvance("000000"));
    return box;
}

QCheckBox* GeneratorForm::makeCheckBox(const QString& name, const QString& text, const QString& toolTip) {
    auto* box = new QCheckBox(text, this);
    box->setObjectName("generator." + name);
    box->setToolTip(toolTip);
    box->setChecked(true);
    return box;
}

void GeneratorForm::layOut() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    const auto addField = [grid](int row, int column, const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        grid->addWidget(label, row, 2 * column, Qt::AlignRight);
        grid->addWidget(field, row, 2 * column + 1);
        grid->setColumnStretch(2 * column + 1, 1);
    };
    addField(0, 0, tr("Boxes"), m_boxes);
    addField(0, 1, tr("Bombs"), m_bombs);
    addField(0, 2, tr("Seed"), m_seed);
    addField(1, 0, tr("Turns"), m_fewestTurns);
    addField(1, 1, tr("up to"), m_mostTurns);
    grid->addWidget(m_style, 1, 4, 1, 2);
    auto* switches = new QHBoxLayout;
    for (QCheckBox* box : {m_needBombs, m_fair, m_labelled, m_keep})
        switches->addWidget(box);
    grid->addLayout(switches, 2, 0, 1, 6);
}

} // namespace sokoscope
