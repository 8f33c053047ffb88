#include "features/recognition/recognition_overlays.h"

#include "canvas/overlay_drawing.h"
#include "features/recognition/label_trial.h"
#include "text/messages.h"

#include <cmath>
#include <numbers>

namespace sokoscope {

namespace {

class StopOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::StopOverlay)

public:
    explicit StopOverlay(MapSession& session) : m_session(session) {
        connect(&session.view(), &ViewState::playedPathChanged, this, [this] {
            m_cones.clear();
            if (const PlayedPath* played = m_session.view().playedPath())
                for (const Stop& stop : played->frames().stops())
                    m_cones.push_back({stop, played->frames().boardAt(stop.step)});
        });
    }

private:
    struct Cone {
        Stop stop;
        Board board; ///< As it is read.
    };

    void draw(Drawing& drawing, const Theme& theme) const override {
        const Solved* solved = m_session.view().solved();
        const PlayedPath* played = m_session.shownPath();
        // A route marks what it leaves unread by itself.
        if (solved && solved->request.scan && solved->result.reason &&
            solved->result.reason->namesUnreachableTargets() && !(played && played->recognition()))
            for (const Cell cell : solved->result.reason->cells)
                drawing.badge(aboveCell(cell), tr("unreachable"), theme.danger, tr("Cannot be read"));
        if (!played)
            return;
        const int position = m_session.playhead().position();
        const std::optional<TargetId> selected = targetOf(m_session.view().selection());
        const QColor colour = theme.phases[0];
        const Chapter* chapter = m_session.view().chapter();
        const int routeEnd = played->frames().recognitionEnd();
        for (const auto& [stop, board] : m_cones) {
            // Only what this chapter still reads.
            const bool isSelected = selected == TargetId{stop.kind, stop.number};
            const bool isAhead = stop.skipped
                                     ? position <= routeEnd && (!chapter || chapter->to >= routeEnd)
                                     : stop.step >= position && (!chapter || stop.step <= chapter->to);
            if (!isAhead && !isSelected)
                continue;
            const Cell target = board.targets(stop.kind)[stop.number].cell;
            if (stop.skipped) {
                drawing.badge(aboveCell(target), tr("skip"), theme.mutedText,
                              tr("Skipped: its label follows"));
                continue;
            }
            const QPointF eye = cellCentre(board.car);
            const double reach = QLineF(eye, cellCentre(target)).length() - cellSize * 0.12;
            const double halfAngle = std::atan2(cellSize * 0.44, reach) * 180 / std::numbers::pi;
            QPainterPath cone(eye);
            cone.arcTo(QRectF(eye - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)),
                       90 - degreesOf(stop.direction) - halfAngle, 2 * halfAngle);
            cone.closeSubpath();
            const bool lit = isSelected || position == stop.step;
            drawing.shape(cone, withAlpha(colour, lit ? 0.6 : 0.36), tr("A label is read"));
        }
    }

    MapSession& m_session;
    std::vector<Cone> m_cones;
};

class RouteChangesOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::RouteChangesOverlay)

public:
    explicit RouteChangesOverlay(MapSession& session) : m_session(session) {}

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const PlayedPath* played = m_session.shownPath();
        const Chapter* chapter = m_session.view().chapter();
        if (!played || !chapter || chapter->kind != ChapterKind::Read)
            return;
        const RouteChanges changes(played->frames().boardAt(m_session.playhead().position()),
                                   played->frames().boardAt(chapter->to));
        for (const RouteChanges::Move& move : changes.moves) {
            drawing.region({move.from}, theme.phases[0], {}, Qt::DotLine);
            drawing.arrow({cellCentre(move.from), cellCentre(move.to)}, theme.phases[0], 5, Qt::DashLine,
                          tr("Moved by recognition"), cellSize * 0.3);
        }
    }

    MapSession& m_session;
};

class LabelMarksOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::LabelMarksOverlay)

public:
    explicit LabelMarksOverlay(MapSession& session)
        : m_session(session), m_trial(session.part<LabelTrial>()) {
        connect(&m_trial, &LabelTrial::changed, this, &Overlay::changed);
    }

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const std::optional<RecoveredLabels>& recovery = m_trial.recovery();
        const std::optional<Board> board = m_trial.marks().empty() ? std::nullopt : m_session.shownBoard();
        if (!recovery || !board)
            return;
        for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit}) {
            const bool isBox = kind == TargetKind::Box;
            for (int number = 0; number < board->targets(kind).size(); ++number) {
                const Target& target = board->targets(kind)[number];
                if (!target.present)
                    continue;
                const QString label = textOf(recovery->board.targets(kind)[number].label);
                if (recovery->rescan && (isBox ? recovery->rescan->boxes : recovery->rescan->exits)[number])
                    drawing.region({target.cell}, theme.danger, tr("Must be scanned again"));
                if ((isBox ? recovery->inferredBoxes : recovery->inferredExits)[number])
                    drawing.badge(belowCell(target.cell),
                                  tr("so %1", "a label that follows from the others").arg(label), theme.good,
                                  tr("Recovered label"));
                else if (m_trial.marks().contains({kind, number}))
                    drawing.badge(belowCell(target.cell), tr("read %1", "the label was read as").arg(label),
                                  theme.warning, tr("Marked misread or unread"));
            }
        }
    }

    MapSession& m_session;
    const LabelTrial& m_trial;
};

} // namespace

OverlayKind stopOverlay() {
    return {"stops",
            StopOverlay::tr("Recognition Stops"),
            StopOverlay::tr("Show each read that the chapter still makes as a view cone"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<StopOverlay>};
}

OverlayKind routeChangesOverlay() {
    return {"routeChanges",
            RouteChangesOverlay::tr("Changes by Recognition"),
            RouteChangesOverlay::tr("Show what the route moves aside to read labels"),
            OverlayDepth::UnderPieces,
            true,
            makeOverlay<RouteChangesOverlay>};
}

OverlayKind labelMarksOverlay() {
    return {"labelMarks",
            LabelMarksOverlay::tr("Misread Labels"),
            LabelMarksOverlay::tr("Show the labels marked misread or unread, and what follows from that"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<LabelMarksOverlay>};
}

} // namespace sokoscope
