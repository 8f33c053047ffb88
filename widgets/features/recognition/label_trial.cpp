#include "features/recognition/label_trial.h"

#include "document/played_paths.h"
#include "text/messages.h"

namespace sokoscope {

LabelTrial::LabelTrial(MapSession& session) : m_session(session) {
    connect(&session.document(), &MapDocument::puzzleChanged, this, &LabelTrial::clear);
    connect(&session.view(), &ViewState::playedPathChanged, this, &LabelTrial::recover);
    recover();
}

void LabelTrial::mark(TargetId target, const std::optional<Label>& readAs) {
    if (readAs)
        m_marks[target] = *readAs;
    else
        m_marks.erase(target);
    recover();
}

void LabelTrial::clear() {
    m_marks.clear();
    recover();
}

void LabelTrial::recover() {
    const PlayedPath* played = m_session.view().playedPath();
    const Recognition* route = played ? played->recognition() : nullptr;
    m_recovery.reset();
    if (std::optional<Board> seen = route ? played->frames().start() : m_session.document().board();
        seen && seen->hasLabels()) {
        m_truth = recoverLabels(*seen).board;
        for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit}) {
            auto& targets = kind == TargetKind::Box ? seen->boxes : seen->exits;
            for (int number = 0; number < targets.size(); ++number) {
                const auto isRead = [&](const Stop& stop) {
                    return stop.kind == kind && stop.number == number && !stop.skipped;
                };
                if (const auto marked = m_marks.find({kind, number}); marked != m_marks.end())
                    targets[number].label = marked->second;
                else if (route && std::ranges::none_of(route->stops, isRead))
                    targets[number].label = Label::unread();
            }
        }
        m_recovery = recoverLabels(*seen);
    }
    emit changed();
}

bool LabelTrial::recoversWrongly() const {
    if (!m_recovery || m_recovery->rescan)
        return false;
    const auto agrees = [](const Target& recovered, const Target& truth) {
        return recovered.label.isUnread() || truth.label.isUnread() || recovered.label == truth.label;
    };
    return !std::ranges::equal(m_recovery->board.boxes, m_truth.boxes, agrees) ||
           !std::ranges::equal(m_recovery->board.exits, m_truth.exits, agrees);
}

QString LabelTrial::inferenceText(TargetKind kind, int number) const {
    const QString text =
        kind == TargetKind::Box
            ? tr("Box %1 must be “%2”, since the exits have one more of those than the boxes read.")
            : tr("Exit %1 must be “%2”, since the boxes have one more of those than the exits read.");
    return text.arg(targetName(kind, number))
        .arg(m_recovery ? textOf(m_recovery->board.targets(kind)[number].label) : QString());
}

QString LabelTrial::recoveryText() const {
    if (!m_recovery)
        return {};
    if (m_recovery->rescan)
        return describe(*m_recovery->rescan, m_recovery->board);
    QStringList sentences;
    for (int box = 0; box < maxBoxes; ++box) {
        if (m_recovery->inferredBoxes[box] && !m_recovery->unknownPair)
            sentences << inferenceText(TargetKind::Box, box);
        for (int exit = 0; exit < maxBoxes; ++exit)
            if (m_recovery->unknownPair && m_recovery->inferredBoxes[box] && m_recovery->inferredExits[exit])
                sentences << tr("Box %1 and exit %2 belong together, since the labels read balance. Their "
                                "label is not known.")
                                 .arg(boxName(box))
                                 .arg(exitName(exit));
    }
    for (int exit = 0; exit < maxBoxes; ++exit)
        if (m_recovery->inferredExits[exit] && !m_recovery->unknownPair)
            sentences << inferenceText(TargetKind::Exit, exit);
    if (recoversWrongly())
        sentences << tr("These are not the map's labels, and the car would not notice.");
    return sentences.isEmpty() ? tr("Every label is read, and the two sides balance.") : paragraph(sentences);
}

RouteChanges::RouteChanges(const Board& before, const Board& after)
    : wallsRemoved(before.walls - after.walls) {
    for (int box = 0; box < before.boxes.size(); ++box)
        if (before.boxes[box].cell != after.boxes[box].cell)
            moves.push_back({false, box, before.boxes[box].cell, after.boxes[box].cell});
    for (int bomb = 0; bomb < before.bombs.size(); ++bomb)
        if (before.bombs[bomb].cell != after.bombs[bomb].cell)
            moves.push_back({true, bomb, before.bombs[bomb].cell, after.bombs[bomb].cell});
}

} // namespace sokoscope
