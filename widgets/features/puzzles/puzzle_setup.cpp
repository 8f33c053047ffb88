#include "features/puzzles/puzzle_setup.h"

#include "common/icons.h"
#include "common/text_table.h"
#include "formats/puzzles/puzzle_text.h"
#include "puzzles/klotski/levels.h"
#include "text/puzzles/puzzle_messages.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace sokoscope::puzzles {

namespace {

/// The standard opening, then the graded levels.
KlotskiLevel klotskiLevelAt(int row) {
    return row == 0 ? standardOpening : gradedLevels()[row - 1];
}

} // namespace

PuzzleSetup::PuzzleSetup(PuzzleSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_text(new QLineEdit), m_verdict(new TonedLabel) {
    setFixedWidth(fontMetrics().height() * 14);
    auto* column = new QVBoxLayout(this);
    auto* form = new QFormLayout;
    column->addLayout(form);
    if (session.kind() != PuzzleKind::Rotation)
        addRuleChoice(*form);
    if (session.kind() == PuzzleKind::Klotski)
        addLevels();
    else
        addScrambler(*form);

    auto* caption = new QLabel(tr("Start position:"));
    caption->setBuddy(m_text);
    m_text->setObjectName("positionText");
    m_text->setAccessibleName(tr("Start position"));
    m_text->setToolTip(tr("Type or paste a position in reading order, then press Enter"));
    m_verdict->setObjectName("positionVerdict");
    column->addSpacing(6);
    column->addWidget(caption);
    column->addWidget(m_text);
    column->addWidget(m_verdict);
    column->addStretch();

    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        const std::optional<Failure> failure = m_session.enterPosition(m_text->text());
        if (failure) {
            m_verdict->setTonedText(failure->message, TextTone::Danger);
            return;
        }
        refresh();
        emit positionChosen();
    });
    connect(&session.document(), &PuzzleDocument::puzzleChanged, this, &PuzzleSetup::refresh);
    refresh();
}

void PuzzleSetup::addRuleChoice(QFormLayout& form) {
    m_rule = new QComboBox;
    m_rule->setObjectName("puzzleRule");
    if (m_session.kind() == PuzzleKind::Fifteen) {
        m_rule->addItems({nameOf(fifteenGoals[0]), nameOf(fifteenGoals[1])});
        m_rule->setToolTip(tr("Where the blank is when the puzzle is solved"));
        form.addRow(tr("Goal:"), m_rule);
    } else {
        m_rule->addItems({nameOf(klotskiMetrics[0]), nameOf(klotskiMetrics[1])});
        m_rule->setToolTip(
            tr("A step is one cell. A move is one piece going any distance, round corners too."));
        form.addRow(tr("Count:"), m_rule);
    }
    connect(m_rule, &QComboBox::activated, this, &PuzzleSetup::chooseRule);
}

void PuzzleSetup::addScrambler(QFormLayout& form) {
    if (m_session.kind() == PuzzleKind::Fifteen) {
        m_depth = new QSpinBox;
        m_depth->setObjectName("scrambleDepth");
        m_depth->setRange(0, 1000);
        m_depth->setValue(firstScrambleDepth);
        m_depth->setSpecialValueText(tr("Uniform"));
        m_depth->setToolTip(
            tr("How many random moves to make from the goal. With 0, any solvable position is as "
               "likely as another."));
        form.addRow(tr("Depth:"), m_depth);
    }
    m_seed = new QSpinBox;
    m_seed->setObjectName("scrambleSeed");
    m_seed->setRange(0, 999'999'999);
    m_seed->setValue(1);
    m_seed->setWrapping(true);
    m_seed->setToolTip(tr("The same seed gives the same position on every computer"));
    form.addRow(tr("Seed:"), m_seed);
    auto* button = new QPushButton(icon("dice"), tr("Scramble"));
    button->setObjectName("scrambleButton");
    button->setToolTip(tr("Start from a random solvable position"));
    form.addRow(button);
    connect(button, &QPushButton::clicked, this, &PuzzleSetup::scramble);
}

void PuzzleSetup::addLevels() {
    m_levels = new TextTable(tr("Levels"), {tr("Level"), tr("Moves"), tr("Steps")}, 0);
    m_levels->setObjectName("klotskiLevels");
    QList<TableRow> rows;
    for (int row = 0; row <= std::ssize(gradedLevels()); ++row) {
        rows.append(
            {row == 0 ? TableCell{.text = QStringLiteral("横刀立马"), .toolTip = tr("The standard opening")}
                      : TableCell{tr("Level %1").arg(row)},
             TableCell::ofNumber(klotskiLevelAt(row).moves), TableCell::ofNumber(klotskiLevelAt(row).steps)});
    }
    m_levels->setRows(rows);
    static_cast<QBoxLayout*>(layout())->addWidget(m_levels, 1);
    connect(m_levels, &TextTable::rowChosen, this, &PuzzleSetup::chooseLevel);
}

void PuzzleSetup::chooseRule(int index) {
    PuzzleDocument& document = m_session.document();
    Position start = document.start();
    if (auto* fifteen = std::get_if<Fifteen>(&start))
        fifteen->goal = fifteenGoals[index];
    else
        std::get<Klotski>(start).metric = klotskiMetrics[index];
    document.edit(tr("Switch to %1").arg(m_rule->itemText(index)), start, document.moves());
    emit positionChosen();
}

void PuzzleSetup::chooseLevel(int row) {
    const KlotskiMetric metric = std::get<Klotski>(m_session.document().start()).metric;
    m_session.begin(tr("Choose Level"), Klotski::fromRows(klotskiLevelAt(row).rows, metric));
}

Position PuzzleSetup::scrambled() const {
    const auto seed = static_cast<std::uint64_t>(m_seed->value());
    const auto* fifteen = std::get_if<Fifteen>(&m_session.document().start());
    if (!fifteen)
        return scrambledRotation(seed);
    return m_depth->value() == 0 ? scrambledFifteen(fifteen->goal, seed)
                                 : scrambledFifteen(fifteen->goal, seed, m_depth->value());
}

void PuzzleSetup::scramble() {
    if (scrambled() == m_session.document().start())
        m_seed->stepUp();
    m_session.begin(tr("Scramble"), scrambled());
    emit positionChosen();
}

void PuzzleSetup::refresh() {
    const Position& start = m_session.document().start();
    m_text->setText(positionText(start));
    m_text->setCursorPosition(0);
    if (const auto* fifteen = std::get_if<Fifteen>(&start))
        m_rule->setCurrentText(nameOf(fifteen->goal));
    if (const auto* klotski = std::get_if<Klotski>(&start)) {
        m_rule->setCurrentText(nameOf(klotski->metric));
        std::optional<int> level;
        for (int row = 0; row < m_levels->contents().rowCount(); ++row)
            level = Klotski::fromRows(klotskiLevelAt(row).rows).cells == klotski->cells ? row : level;
        m_levels->showRow(level);
    }
    const auto* rotation = std::get_if<Rotation>(&start);
    if (const std::optional<PositionFault> fault = faultOf(start))
        m_verdict->setTonedText(describe(*fault), TextTone::Danger);
    else if (const std::optional<Ending> proof = plainlyUnsolvable(start))
        m_verdict->setTonedText(describe(*proof, start), TextTone::Danger);
    else if (rotation && !rotation->isRegular())
        m_verdict->setTonedText(
            tr("This board does not have eight each of 1, 2 and 3, so IDA* stands in for the table."),
            TextTone::Warning);
    else
        m_verdict->setTonedText(m_levels ? QString() : tr("Solvable."), TextTone::Muted);
}

} // namespace sokoscope::puzzles
