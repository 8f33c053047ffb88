#include "features/comparison/comparison.h"

#include "analysis/diagnosis/divergence.h"
#include "analysis/motion.h"
#include "document/played_paths.h"
#include "text/cost_text.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <cmath>

namespace sokoscope {

namespace {

int pushCountOf(const Frames& frames) {
    int pushes = 0;
    for (int step = 1; step <= frames.lastStep(); ++step)
        pushes += frames.at(step).pushed() ? 1 : 0;
    return pushes;
}

} // namespace

Comparison::Comparison(MapSession& session) : m_session(session), m_kept(session.part<KeptPlans>()) {
    connect(&m_kept, &KeptPlans::changed, this, &Comparison::gather);
    connect(&m_kept, &KeptPlans::comparisonRequested, this, [this](const QList<int>& plans, int selected) {
        hide();
        if (!plans.isEmpty())
            m_ticked.clear();
        for (const int index : plans)
            m_ticked << m_kept.plans()[index];
        m_selected = m_kept.plans()[selected];
        gather();
        tickEnough();
        show();
    });
    connect(&session.solver(), &SolveController::optionsChanged, this, &Comparison::gather);
    connect(&session.view(), &ViewState::playedPathChanged, this, [this] {
        if (m_lead && !isSamePlayedPath(&*m_lead, m_session.view().playedPath()))
            m_lead.reset();
        emit changed();
    });
    connect(&session.view(), &ViewState::sampledBoardChanged, this, &Comparison::changed);
    connect(&session.view(), &ViewState::modeChanged, this, &Comparison::changed);
}

std::optional<int> Comparison::placeOf(int keptIndex) const {
    const auto place = static_cast<int>(m_keptIndices.indexOf(keptIndex));
    return place >= 0 ? std::optional(place) : std::nullopt;
}

void Comparison::setTicked(int keptIndex, bool ticked) {
    if (const std::optional<int> place = placeOf(keptIndex))
        m_ticked.removeAt(*place);
    if (ticked)
        m_ticked << m_kept.plans()[keptIndex];
    if (m_ticked.size() > maxPlans)
        m_ticked.removeFirst();
    gather();
    if (ticked)
        show();
}

void Comparison::tickEnough() {
    if (m_ticked.size() >= 2)
        return;
    m_ticked = m_kept.plans().last(std::min<qsizetype>(maxPlans, m_kept.plans().size()));
    gather();
}

void Comparison::gather() {
    // A tick follows its plan through a removal of others, or else through a change of name.
    const QList<SavedPlan>& plans = m_kept.plans();
    m_keptIndices.clear();
    for (const SavedPlan& ticked : std::exchange(m_ticked, {})) {
        auto index = static_cast<int>(plans.indexOf(ticked));
        if (index < 0 && plans.size() == m_keptCount)
            index = static_cast<int>(std::ranges::find(plans, ticked.path, &SavedPlan::path) - plans.begin());
        if (index >= 0 && index < plans.size() && !m_keptIndices.contains(index)) {
            m_keptIndices << index;
            m_ticked << plans[index];
            if (m_selected == ticked)
                m_selected = plans[index];
        }
    }
    m_keptCount = plans.size();

    const bool wasShown = isShown();
    m_playedPaths.clear();
    m_divergence.reset();
    // In the middle of an edit the plans may not have been judged yet.
    if (std::ssize(m_kept.playedPaths()) == plans.size())
        for (const int index : std::as_const(m_keptIndices))
            m_playedPaths.push_back(m_kept.playedPaths()[index]);
    for (const PlayedPath& played : m_playedPaths)
        if (const auto step = firstDivergence(m_playedPaths.front().frames().path(), played.frames().path()))
            m_divergence = std::min(*step, m_divergence.value_or(*step));
    std::vector<std::vector<Chapter>> chapters;
    chapters.reserve(m_playedPaths.size());
    for (const PlayedPath& played : m_playedPaths)
        chapters.push_back(played.chapters());
    m_alignment = alignChapters(chapters);
    if (wasShown && m_playedPaths.size() >= 2)
        show();
    else
        hide();
}

bool Comparison::isShown() const {
    return m_lead && m_session.view().mode() == Mode::Replay &&
           isSamePlayedPath(&*m_lead, m_session.shownPath());
}

int Comparison::selected() const {
    if (const qsizetype place = m_selected ? m_ticked.indexOf(*m_selected) : -1; place >= 0)
        return static_cast<int>(place);
    const auto extent = [this](const PlayedPath& played) {
        return m_pace == Pace::RobotTime ? played.frames().outcome().cost.seconds(robot()) : played.length();
    };
    return static_cast<int>(std::ranges::max_element(m_playedPaths, {}, extent) - m_playedPaths.begin());
}

void Comparison::select(int place) {
    if (!isShown() || place == selected())
        return;
    const auto position = static_cast<int>(positionOf(place));
    m_selected = m_ticked[place];
    showAt(position);
}

void Comparison::showAlignedRow(int row) {
    const std::vector<std::optional<int>> chapters = m_alignment[row].chapters;
    if (!chapters[selected()])
        m_selected =
            m_ticked[std::ranges::find_if(chapters, &std::optional<int>::has_value) - chapters.begin()];
    m_pace = Pace::Chapter;
    showAt(m_playedPaths[selected()].chapters()[chapters[selected()].value_or(0)].from);
}

void Comparison::show() {
    if (m_playedPaths.size() >= 2)
        showAt(isShown() ? m_session.playhead().position() : m_divergence.value_or(1) - 1);
}

void Comparison::showAt(int position) {
    m_lead = m_playedPaths[selected()];
    m_session.view().showPath(*m_lead, position);
    m_session.view().setMode(Mode::Replay);
    if (m_divergence)
        m_session.playhead().setExtraMarks(
            "comparison",
            {{*m_divergence, MarkKind::Warning, tr("The plans diverge at step %1").arg(*m_divergence)}});
    emit changed();
}

void Comparison::hide() {
    m_lead.reset();
    m_session.playhead().setExtraMarks("comparison", {});
    emit changed();
}

void Comparison::setLayout(Layout layout) {
    m_layout = layout;
    show();
    emit changed();
}

void Comparison::setPace(Pace pace) {
    m_pace = pace;
    show();
    emit changed();
}

double Comparison::positionOf(int place) const {
    const PlayedPath& played = m_playedPaths[place];
    const double position = m_session.playhead().animatedPosition();
    if (m_pace == Pace::Step || !m_lead || place == selected() ||
        (m_pace == Pace::Chapter && m_alignment.empty()))
        return std::min<double>(position, played.length());
    if (m_pace == Pace::Chapter)
        return positionByChapter(place);
    const double now = secondsAt(m_lead->frames(), robot(), position);
    return now > played.frames().outcome().cost.seconds(robot()) ? played.length()
                                                                 : positionAt(played.frames(), robot(), now);
}

// A plan that leaves the job out waits where its last job before it ends.
double Comparison::positionByChapter(int place) const {
    const Chapter* lead = m_session.view().chapter();
    const int leadPlace = selected();
    double position = 0;
    for (const AlignedChapters& row : m_alignment) {
        const bool isCurrent = lead && row.chapters[leadPlace] == m_session.view().chapterIndex();
        if (const std::optional<int> index = row.chapters[place]) {
            const Chapter& own = m_playedPaths[place].chapters()[*index];
            position = isCurrent
                           ? std::lerp(own.from, own.to,
                                       std::min(1.0, (m_session.playhead().animatedPosition() - lead->from) /
                                                         (lead->to - lead->from)))
                           : own.to;
        }
        if (isCurrent)
            break;
    }
    return position;
}

Comparison::Differences Comparison::differences() const {
    QList<TableRow> rows;
    const bool someScan =
        std::ranges::any_of(m_playedPaths, [](const PlayedPath& played) { return played.recognition(); });
    const auto addRow = [&](const QString& name, bool lowestWins, const auto& cellOf) {
        TableRow row{{name, TextTone::Muted}};
        for (const PlayedPath& played : m_playedPaths)
            row << cellOf(played.frames());
        // A plan that fails wins nothing, nor does one that is spared the others' recognition.
        QList<TableCell*> contenders;
        for (int place = 0; lowestWins && place < std::ssize(m_playedPaths); ++place)
            if (!m_playedPaths[place].frames().outcome().fault &&
                (m_playedPaths[place].recognition() || !someScan))
                contenders << &row[place + 1];
        markLowest(contenders);
        rows << row;
    };
    const auto addFigure = [&](const QString& name, bool lowestWins, int PathCost::*figure) {
        addRow(name, lowestWins,
               [figure](const Frames& frames) { return TableCell::ofNumber(frames.outcome().cost.*figure); });
    };
    addRow(tr("Verdict"), false, [this, someScan](const Frames& frames) {
        return someScan && frames.stops().empty() && !frames.outcome().fault
                   ? TableCell{tr("Solves, but reads no labels"), TextTone::Warning}
                   : verdictCell(frames, robot());
    });
    if (!robot().isMecanum()) {
        addFigure(tr("Turns"), true, &PathCost::turns);
        addFigure(tr("Steps"), true, &PathCost::steps);
    }
    addRow(tr("Seconds"), true, [this](const Frames& frames) {
        TableCell cell = TableCell::ofNumber(frames.outcome().cost.seconds(robot()), 1);
        cell.toolTip = splitText(frames.outcome().cost.split(robot()));
        return cell;
    });
    const QList<TableRow> totals = std::exchange(rows, {});
    if (robot().isMecanum()) {
        for (int index = 0; const TimePart& part : partsOf({})) {
            addRow(part.name, true, [this, index](const Frames& frames) {
                return TableCell::ofNumber(partsOf(frames.outcome().cost.split(robot())).at(index).seconds,
                                           1);
            });
            ++index;
        }
        addFigure(tr("Legs"), true, &PathCost::legs);
    } else {
        addFigure(tr("Reversals"), true, &PathCost::reversals);
    }
    addRow(tr("Pushes"), true, [](const Frames& frames) { return TableCell::ofNumber(pushCountOf(frames)); });
    addFigure(tr("Blasts"), false, &PathCost::blasts);
    addFigure(tr("Scans"), false, &PathCost::scans);
    addRow(tr("Pairing"), false,
           [](const Frames& frames) { return TableCell{pairingText(frames.outcome().pairing)}; });
    addRow(tr("Diverges at"), false, [this](const Frames& frames) {
        const std::optional<int> step = firstDivergence(m_playedPaths.front().frames().path(), frames.path());
        TableCell cell = step ? TableCell::ofNumber(*step) : TableCell::noNumber();
        cell.toolTip = tr("The first step at which it differs from the first plan.");
        return cell;
    });
    return {totals, rows};
}

TableCell verdictCell(const Frames& frames, const RobotProfile& robot) {
    const std::optional<PathFault>& fault = frames.outcome().fault;
    const QString text = !fault ? Comparison::tr("Solves")
                         : frames.illegalEvent()
                             ? Comparison::tr("Fails at %1", "a step").arg(frames.lastStep() + 1)
                             : nameOf(*fault);
    return {.text = text,
            .tone = fault ? TextTone::Danger : TextTone::Plain,
            .toolTip = verdictText(frames, robot)};
}

} // namespace sokoscope
