#include "features/puzzles/race_panel.h"

#include "common/text_table.h"
#include "features/puzzles/racer_text.h"
#include "text/puzzles/puzzle_messages.h"

#include <QBoxLayout>
#include <QSpinBox>
#include <QToolBar>

#include <algorithm>

namespace sokoscope::puzzles {

RacePanel::RacePanel(const QList<QAction*>& buttons, QWidget* parent)
    : QWidget(parent),
      m_table(new TextTable(tr("Algorithms"),
                            {tr("Algorithm"), tr("Length"), tr("Nodes"), tr("Memory"), tr("Time")}, 0)),
      m_memory(new QSpinBox), m_depth(new QSpinBox) {
    m_table->setObjectName("raceTable");
    m_memory->setObjectName("raceMemory");
    m_memory->setRange(1, 16384);
    m_memory->setSingleStep(64);
    m_memory->setPrefix(tr("Memory cap: "));
    m_memory->setSuffix(tr(" MiB"));
    m_memory->setAccessibleName(tr("Memory cap"));
    m_memory->setToolTip(tr("A search that needs more memory than this gives up"));
    m_depth->setRange(0, 9999);
    m_depth->setPrefix(tr("DFS depth: "));
    m_depth->setSpecialValueText(tr("DFS depth: any"));
    m_depth->setAccessibleName(tr("Depth limit of DFS"));
    m_depth->setToolTip(tr("How deep depth-first search may go before it backs up"));

    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({18, 18});
    bar->addActions(buttons);
    auto* limits = new QHBoxLayout;
    limits->setContentsMargins(4, 0, 4, 4);
    limits->addWidget(m_memory);
    limits->addWidget(m_depth);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(bar);
    layout->addWidget(m_table);
    layout->addLayout(limits);
}

void RacePanel::bind(PuzzleSession* session, QObject* scope) {
    m_session = session;
    setEnabled(session != nullptr);
    refresh();
    if (!session)
        return;
    Race& race = session->race();
    const std::span<const Algorithm> algorithms = algorithmsFor(session->kind());
    m_memory->setValue(static_cast<int>(race.memoryCap / mebibyte));
    m_depth->setValue(race.depthLimit);
    m_depth->setVisible(std::ranges::count(algorithms, Algorithm::DepthFirst) > 0);
    connect(m_memory, &QSpinBox::valueChanged, scope, [&race](int cap) { race.memoryCap = mebibyte * cap; });
    connect(m_depth, &QSpinBox::valueChanged, scope, [&race](int depth) { race.depthLimit = depth; });
    connect(&race, &Race::racersChanged, scope, [this] { refresh(); });
    connect(&race, &Race::progressed, scope, [this] { refresh(); });
    connect(session, &PuzzleSession::viewChanged, scope, [this] { refresh(); });
    connect(m_table, &TextTable::rowChosen, scope, [=](int row) { session->showRacer(algorithms[row]); });
    connect(&m_table->contents(), &TextTableModel::checkRequested, scope, [=, this](int row, bool checked) {
        session->setEntered(algorithms[row], checked);
        refresh();
    });
}

void RacePanel::refresh() {
    QList<TableRow> rows;
    QList<qsizetype> solvedRows;
    std::optional<int> shownRow;
    for (const Algorithm algorithm :
         m_session ? algorithmsFor(m_session->kind()) : std::span<const Algorithm>()) {
        const Race& race = m_session->race();
        const std::optional<int> index = race.indexOf(algorithm);
        TableRow row{{.text = nameOf(algorithm),
                      .toolTip = describe(algorithm),
                      .series = index,
                      .checked = std::ranges::count(m_session->entrants(), algorithm) > 0}};
        if (index)
            row += figuresOf(race.racers()[*index], race.origin().end());
        if (index && race.racers()[*index].run.solution.solved())
            solvedRows << rows.size();
        if (algorithm == m_session->shownRacer())
            shownRow = static_cast<int>(rows.size());
        rows << row;
    }
    for (int column = 1; column < m_table->contents().columnCount(); ++column) {
        QList<TableCell*> cells;
        for (const qsizetype row : solvedRows)
            cells << &rows[row][column];
        markLowest(cells);
    }
    m_table->setRows(rows);
    if (shownRow != m_shownRow)
        m_table->showRow(m_shownRow = shownRow);
}

} // namespace sokoscope::puzzles
