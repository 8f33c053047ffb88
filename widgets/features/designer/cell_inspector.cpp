#include "features/designer/cell_inspector.h"

#include "common/empty_state.h"
#include "features/designer/shown_facts.h"
#include "shell/documents.h"
#include "text/design/cell_text.h"
#include "text/messages.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace sokoscope {

namespace {

QLabel* addInspectorLabel(QBoxLayout* layout, const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addWidget(label);
    return label;
}

std::optional<Cell> inspectedCell(const ViewState& view) {
    if (view.hoveredCell() || view.selection().kind == Selection::Kind::None)
        return view.hoveredCell();
    return view.selection().cell;
}

QStringList describeVisits(const PlayedPath& played, Cell cell) {
    constexpr int mostListed = 12;
    QStringList steps;
    for (int step = 0; step <= played.frames().lastStep() && steps.size() <= mostListed; ++step)
        if (played.frames().at(step).car == cell)
            steps << (steps.size() < mostListed ? QString::number(step) : QStringLiteral("…"));
    if (steps.isEmpty())
        return {};
    return {CellInspector::tr("The shown path is here at step: %1.").arg(steps.join(", "))};
}

} // namespace

CellInspector::CellInspector(Documents& documents, QWidget* parent) : QWidget(parent) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    m_heading = addInspectorLabel(column, "inspector.heading");
    m_facts = addInspectorLabel(column, "inspector.facts");
    column->addStretch();
    QFont bold = font();
    bold.setBold(true);
    m_heading->setFont(bold);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Cell inspector"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    m_empty =
        new EmptyState(scroller, "search", tr("Point at a cell of the board to see what is known of it."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);

    documents.followMap(this, [this](MapSession* session, QObject* scope) {
        m_session = session;
        refresh();
        if (!session)
            return;
        const auto again = [this] { refresh(); };
        for (const auto signal : {&ViewState::hoveredCellChanged, &ViewState::selectionChanged,
                                  &ViewState::playedPathChanged, &ViewState::sampledBoardChanged})
            connect(&session->view(), signal, scope, again);
        connect(&session->view(), &ViewState::modeChanged, scope, again);
        connect(&session->playhead(), &Playhead::positionChanged, scope, again);
        connect(&session->document(), &MapDocument::puzzleChanged, scope, again);
    });
}

void CellInspector::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void CellInspector::refresh() {
    const std::optional<Cell> cell =
        m_session && isVisible() ? inspectedCell(m_session->view()) : std::nullopt;
    const bool onBoard = cell && m_session->document().grid().area().has(*cell);
    m_empty->setEmpty(!onBoard);
    if (!onBoard)
        return;
    const MapFacts* facts = m_session->part<ShownFacts>().facts();
    const QString contents = facts ? contentsOf(*m_session->shownBoard(), *cell)
                                   : nameOf(m_session->document().grid().tile(*cell));
    QStringList lines = facts ? describeCell(*facts, *cell)
                              : QStringList{tr("More is known once the map's errors are fixed.")};
    if (const PlayedPath* played = m_session->shownPath())
        lines << describeVisits(*played, *cell);
    m_heading->setText(cellText(*cell) + "  " + contents);
    m_facts->setText(lines.join('\n'));
}

} // namespace sokoscope
