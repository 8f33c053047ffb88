#include "text/messages.h"

namespace sokoscope {

// Scripts rely on these words. The switches have no default, so that the compiler finds a missing one.

QString codeOf(Status status) {
    switch (status) {
    case Status::Solved: return "solved";
    case Status::Unsolvable: return "unsolvable";
    case Status::GaveUp: return "gave_up";
    case Status::NeedsRescan: return "needs_rescan";
    }
    return {};
}

QString codeOf(ReasonCode code) {
    switch (code) {
    case ReasonCode::DeadBox: return "dead_box";
    case ReasonCode::DeadExit: return "dead_exit";
    case ReasonCode::ExitContention: return "exit_contention";
    case ReasonCode::FrozenBoxes: return "frozen_boxes";
    case ReasonCode::WallOutOfReach: return "wall_out_of_reach";
    case ReasonCode::SealedOff: return "sealed_off";
    case ReasonCode::TooFewBombs: return "too_few_bombs";
    case ReasonCode::PinMismatch: return "pin_mismatch";
    case ReasonCode::SearchExhausted: return "search_exhausted";
    case ReasonCode::ConstraintsUnmet: return "constraints_unmet";
    case ReasonCode::BudgetSpent: return "budget_spent";
    case ReasonCode::Cancelled: return "cancelled";
    case ReasonCode::WorkspaceFull: return "workspace_full";
    case ReasonCode::TargetsUnreachable: return "targets_unreachable";
    case ReasonCode::RecognitionSpoiled: return "recognition_spoiled";
    case ReasonCode::TooManyUnread: return "too_many_unread";
    case ReasonCode::LabelsUnbalanced: return "labels_unbalanced";
    }
    return {};
}

QString codeOf(PathFault fault) {
    switch (fault) {
    case PathFault::Wall: return "wall";
    case PathFault::BlockedPush: return "blocked_push";
    case PathFault::BombIntoBorder: return "bomb_into_border";
    case PathFault::EmptyPush: return "empty_push";
    case PathFault::UnmarkedPush: return "unmarked_push";
    case PathFault::BadCharacter: return "bad_character";
    case PathFault::Incomplete: return "incomplete";
    case PathFault::NotClear: return "not_clear";
    case PathFault::NotHome: return "not_home";
    }
    return {};
}

QString codeOf(GridFaultCode code) {
    switch (code) {
    case GridFaultCode::HoleInBorder: return "hole_in_border";
    case GridFaultCode::NoCar: return "no_car";
    case GridFaultCode::SeveralCars: return "several_cars";
    case GridFaultCode::TooManyBoxes: return "too_many_boxes";
    case GridFaultCode::TooManyBombs: return "too_many_bombs";
    case GridFaultCode::CountsDiffer: return "counts_differ";
    }
    return {};
}

QString codeOf(Phase phase) {
    switch (phase) {
    case Phase::Recognition: return "recognition";
    case Phase::Deadlocks: return "deadlocks";
    case Phase::Beam: return "beam";
    case Phase::Feasibility: return "feasibility";
    case Phase::Polish: return "polish";
    case Phase::Bounds: return "bounds";
    case Phase::Proof: return "proof";
    }
    return {};
}

QString codeOf(PruneRule rule) {
    switch (rule) {
    case PruneRule::DeadBox: return "dead_box";
    case PruneRule::ExitContention: return "exit_contention";
    case PruneRule::FrozenBoxes: return "frozen_boxes";
    case PruneRule::Duplicate: return "duplicate";
    case PruneRule::Bound: return "bound";
    case PruneRule::BeamWidth: return "beam_width";
    }
    return {};
}

QString codeOf(Effort effort) {
    switch (effort) {
    case Effort::Quick: return "quick";
    case Effort::Normal: return "normal";
    case Effort::Deep: return "deep";
    }
    return {};
}

QString codeOf(Objective objective) {
    switch (objective) {
    case Objective::Turns: return "turns";
    case Objective::Steps: return "steps";
    case Objective::Time: return "time";
    }
    return {};
}

QString codeOf(RobotKind kind) {
    switch (kind) {
    case RobotKind::Turning: return "turning";
    case RobotKind::Mecanum: return "mecanum";
    case RobotKind::MecanumGrid: return "mecanum-grid";
    }
    return {};
}

QString codeOf(SkipRule rule) {
    switch (rule) {
    case SkipRule::None: return "none";
    case SkipRule::One: return "one";
    case SkipRule::Pair: return "pair";
    }
    return {};
}

QString codeOf(Profile profile) {
    switch (profile) {
    case Profile::Small: return "small";
    case Profile::Medium: return "medium";
    case Profile::Full: return "full";
    }
    return {};
}

QString codeOf(TargetKind kind) {
    switch (kind) {
    case TargetKind::Box: return "box";
    case TargetKind::Exit: return "exit";
    }
    return {};
}

QString codeOf(Direction direction) {
    switch (direction) {
    case Direction::Up: return "up";
    case Direction::Right: return "right";
    case Direction::Down: return "down";
    case Direction::Left: return "left";
    }
    return {};
}

} // namespace sokoscope
