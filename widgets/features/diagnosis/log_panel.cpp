#include "features/diagnosis/log_panel.h"

#include "common/controls.h"
#include "common/fonts.h"
#include "common/text_table.h"
#include "document/pasted_path.h"
#include "features/diagnosis/log_model.h"
#include "text/messages.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace sokoscope {

namespace {

/// A list of more would be of no use, and the Log's lines still reach every run.
constexpr int mostRunsListed = 500;

QComboBox* newPicker(const QString& name, const QString& toolTip) {
    auto* picker = new QComboBox;
    picker->setObjectName(name);
    picker->setAccessibleName(toolTip);
    picker->setToolTip(toolTip);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return picker;
}

} // namespace

LogPanel::LogPanel(Documents& documents)
    : MapPanel(documents), m_runs(newPicker("runs", tr("Which run of the log"))),
      m_frames(newPicker("frames", tr("Which map to judge the run on"))), m_errors(new QPlainTextEdit),
      m_model(new LogModel(this)), m_table(new TonedTableView(tr("Lines of the log"))) {
    m_errors->setObjectName("errors");
    m_errors->setAccessibleName(tr("What your solver wrote to standard error"));
    m_errors->setReadOnly(true);
    m_errors->setFont(fixedFont());
    m_errors->setMaximumHeight(7 * m_errors->fontMetrics().lineSpacing());
    m_table->setModel(m_model);
    m_table->horizontalHeader()->setSectionResizeMode(LogModel::TextColumn, QHeaderView::Stretch);
    connect(m_runs, &QComboBox::activated, this,
            [this] { session()->part<PastedPath>().chooseRun(m_runs->currentData().toInt()); });
    connect(m_frames, &QComboBox::activated, this, &LogPanel::chooseFrame);
    connect(m_table, &TonedTableView::viewRowChosen, this, [this](int row) { chooseLine(row + 1); });
    setUp(
        controlColumn({controlRow({m_runs}), controlRow({m_frames}), m_table,
                       controlColumn({controlRow({new QLabel(tr("Standard error"))}), m_errors}, m_errors)},
                      m_table),
        "list",
        tr("Open or paste your solver's output or a serial log, and each line is linked to its steps here."));
}

void LogPanel::bind(MapSession& session, QObject* scope) {
    connect(&session.part<PastedPath>(), &PastedPath::changed, scope, [this] { refresh(); });
    connect(&session.view(), &ViewState::firstLostStepChanged, scope, [this, &session] {
        if (isVisible())
            m_model->follow(session);
    });
    connect(&session.playhead(), &Playhead::positionChanged, scope, [this, &session] {
        if (isVisible())
            showLineOfStep(session);
    });
}

bool LogPanel::showState(MapSession& session) {
    m_model->follow(session);
    const auto fit = [this](int column, const QString& widest) {
        const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        m_table->setColumnWidth(column, 16 + std::max(fontMetrics().horizontalAdvance(title),
                                                      fontMetrics().horizontalAdvance(widest)));
    };
    const Expected<PathReading>& reading = session.part<PastedPath>().reading();
    fit(LogModel::LineColumn, QString::number(m_model->rowCount()));
    fit(LogModel::StepsColumn, QString("%1–%1").arg(reading ? reading->path.size() : 0));
    listRuns(session);
    listFrames(session);
    showLineOfStep(session);
    const SolverAnswer* answer = session.part<PastedPath>().answer();
    if (const QString errors = answer ? answer->errors.trimmed() : QString();
        errors != m_errors->toPlainText()) {
        m_errors->setPlainText(errors);
        m_errors->moveCursor(QTextCursor::End);
    }
    m_errors->parentWidget()->setVisible(!m_errors->document()->isEmpty());
    return m_model->rowCount() > 0 || !m_errors->document()->isEmpty();
}

void LogPanel::listRuns(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    const int count = static_cast<int>(pasted.runs().size());
    const int chosen = pasted.choices().runIndex.value_or(count - 1);
    const int first = std::clamp(chosen - mostRunsListed / 2, 0, std::max(0, count - mostRunsListed));
    m_runs->clear();
    for (int index = first; index < std::min(count, first + mostRunsListed); ++index) {
        const auto [from, to] = pasted.runs()[index];
        m_runs->addItem(
            (from == to ? tr("Run %1 of %2: line %3").arg(index + 1).arg(count).arg(from)
                        : tr("Run %1 of %2: lines %3 to %4").arg(index + 1).arg(count).arg(from).arg(to)),
            index);
    }
    m_runs->setCurrentIndex(chosen - first);
    m_runs->parentWidget()->setVisible(count > 1);
}

void LogPanel::listFrames(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    const Grid& map = session.document().grid();
    m_frames->clear();
    m_frames->addItem(tr("On the open map"));
    bool anyDiffers = false;
    for (const LogFrame& frame : pasted.logFrames()) {
        const Bitboard cells = cellsThatDiffer(frame.grid, map);
        const bool same = showsSameMap(frame.grid, map);
        anyDiffers |= !same;
        const QString how = same          ? tr("the same")
                            : cells.any() ? tr("differs at %1").arg(cellsText(cells))
                                          : tr("another map");
        m_frames->addItem(tr("On frame %1, line %2: %3").arg(frame.index + 1).arg(frame.line).arg(how));
    }
    m_frames->setCurrentIndex(pasted.choices().logFrame.value_or(-1) + 1);
    m_frames->parentWidget()->setVisible(anyDiffers || pasted.choices().logFrame);
}

void LogPanel::chooseFrame(int entry) {
    PastedPath& pasted = session()->part<PastedPath>();
    PathChoices choices = pasted.choices();
    choices.logFrame = entry > 0 ? std::optional(entry - 1) : std::nullopt;
    pasted.choose(choices);
}

void LogPanel::chooseLine(int line) {
    const QScopedValueRollback choosing(m_choosingLine, true);
    PastedPath& pasted = session()->part<PastedPath>();
    const QList<LineSpan> runs = pasted.runs();
    const auto run = std::ranges::find_if(
        runs, [line](const LineSpan& span) { return span.first <= line && line <= span.last; });
    if (run == runs.end())
        return;
    if (const int index = static_cast<int>(run - runs.begin());
        !pasted.isShown() || pasted.reading()->runIndex != index)
        pasted.chooseRun(index);
    if (!pasted.isShown())
        return;
    // A line that gives no step stands for the moment after those before it.
    const std::vector<TextPlace>& places = pasted.reading()->places;
    const std::optional<StepRange> steps = m_model->stepsOf(line);
    session()->playhead().seek(
        steps ? steps->last : static_cast<int>(std::ranges::count_if(places, [line](const TextPlace& place) {
            return place.line < line;
        })));
}

void LogPanel::showLineOfStep(MapSession& session) {
    const PastedPath& pasted = session.part<PastedPath>();
    if (m_choosingLine)
        return;
    std::optional<int> row;
    if (pasted.isShown()) {
        const std::optional<TextPlace> place = pasted.reading()->placeOfStep(session.playhead().position());
        row = (place ? place->line : pasted.reading()->firstLine) - 1;
    }
    if (row >= 0 && m_table->currentIndex().row() != row)
        m_table->scrollTo(m_model->index(row.value_or(0), 0), QAbstractItemView::PositionAtCenter);
    m_table->showViewRow(row >= 0 ? row : std::nullopt);
}

} // namespace sokoscope
