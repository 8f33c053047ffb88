#include "text/design/problem_text.h"

#include "planner/labels.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
};

QString remarkCode(RemarkCode code) {
    switch (code) {
    case RemarkCode::NoBoxes: return "no_boxes";
    case RemarkCode::LabelsMissing: return "labels_missing";
    case RemarkCode::LabelsUnbalanced: return codeOf(ReasonCode::LabelsUnbalanced);
    case RemarkCode::TargetUnreadable: return "target_unreadable";
    case RemarkCode::BombReachesNoWall: return "bomb_reaches_no_wall";
    case RemarkCode::BombMustBeFreed: return "bomb_must_be_freed";
    case RemarkCode::SealedFloor: return "sealed_floor";
    case RemarkCode::NoWayHome: break;
    }
    return "no_way_home";
}

QString describeRemark(const Remark& remark) {
    const QString cells = cellsText(remark.cells);
    switch (remark.code) {
    case RemarkCode::NoBoxes: return ProblemText::tr("There is no box to deliver yet.");
    case RemarkCode::LabelsMissing: return ProblemText::tr("No label is set at %1.").arg(cells);
    case RemarkCode::LabelsUnbalanced:
        return ProblemText::tr("The labels of the boxes and the exits do not balance: see %1.").arg(cells);
    case RemarkCode::TargetUnreadable:
        return ProblemText::tr("The car cannot get near enough to read the label at %1.").arg(cells);
    case RemarkCode::BombReachesNoWall:
        return ProblemText::tr("The bomb at %1 can be pushed into no inner wall.").arg(cells);
    case RemarkCode::BombMustBeFreed:
        return ProblemText::tr("The bomb at %1 can reach no wall unless another bomb frees it.").arg(cells);
    case RemarkCode::SealedFloor:
        return ProblemText::tr("The floor at %1 is walled in, and no bomb can open it.").arg(cells);
    case RemarkCode::NoWayHome: break;
    }
    return ProblemText::tr("No plan was found that brings the car home to %1.").arg(cells);
}

} // namespace

QString codeOf(Severity severity) {
    constexpr std::array codes{"error", "warning", "note"};
    return codes[static_cast<std::size_t>(severity)];
}

QString nameOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return ProblemText::tr("Error");
    case Severity::Warning: return ProblemText::tr("Warning");
    case Severity::Note: break;
    }
    return ProblemText::tr("Note");
}

QString codeOf(const Problem& problem) {
    if (const auto* fault = std::get_if<GridFault>(&problem.finding))
        return codeOf(fault->code);
    if (const auto* reason = std::get_if<Reason>(&problem.finding))
        return codeOf(reason->code);
    return remarkCode(std::get<Remark>(problem.finding).code);
}

QString describe(const Problem& problem, const Grid& grid) {
    if (const auto* fault = std::get_if<GridFault>(&problem.finding))
        return describe(*fault, grid);
    if (const auto* reason = std::get_if<Reason>(&problem.finding))
        return describe(*reason, recoverLabels(toBoard(grid).value_or(Board{})).board);
    return describeRemark(std::get<Remark>(problem.finding));
}

} // namespace sokoscope
