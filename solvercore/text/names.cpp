#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

} // namespace

QString nameOf(Status status) {
    switch (status) {
    case Status::Solved: return Names::tr("Solved");
    case Status::Unsolvable: return Names::tr("Unsolvable");
    case Status::GaveUp: return Names::tr("Gave up");
    case Status::NeedsRescan: return Names::tr("Needs a rescan");
    }
    return {};
}

QString nameOf(ReasonCode code) {
    switch (code) {
    case ReasonCode::DeadBox: return Names::tr("Dead box");
    case ReasonCode::DeadExit: return Names::tr("Dead exit");
    case ReasonCode::ExitContention: return Names::tr("Too few exits");
    case ReasonCode::FrozenBoxes: return Names::tr("Frozen boxes");
    case ReasonCode::WallOutOfReach: return Names::tr("Wall out of reach");
    case ReasonCode::SealedOff: return Names::tr("Sealed off");
    case ReasonCode::TooFewBombs: return Names::tr("Too few bombs");
    case ReasonCode::PinMismatch: return Names::tr("Impossible pin");
    case ReasonCode::SearchExhausted: return Names::tr("Search exhausted");
    case ReasonCode::ConstraintsUnmet: return Names::tr("Ruled out by constraints");
    case ReasonCode::BudgetSpent: return Names::tr("Budget spent");
    case ReasonCode::Cancelled: return Names::tr("Stopped");
    case ReasonCode::WorkspaceFull: return Names::tr("Workspace full");
    case ReasonCode::TargetsUnreachable: return Names::tr("Unreadable targets");
    case ReasonCode::RecognitionSpoiled: return Names::tr("Spoiled by recognition");
    case ReasonCode::TooManyUnread: return Names::tr("Too many unread labels");
    case ReasonCode::LabelsUnbalanced: return Names::tr("Labels do not balance");
    }
    return {};
}

QString nameOf(PathFault fault) {
    switch (fault) {
    case PathFault::Wall: return Names::tr("Hits a wall");
    case PathFault::BlockedPush: return Names::tr("Blocked push");
    case PathFault::BombIntoBorder: return Names::tr("Bomb into the border");
    case PathFault::EmptyPush: return Names::tr("Nothing to push");
    case PathFault::UnmarkedPush: return Names::tr("Unmarked push");
    case PathFault::BadCharacter: return Names::tr("Not a step");
    case PathFault::Incomplete: return Names::tr("Boxes left");
    case PathFault::NotClear: return Names::tr("Not clear");
    case PathFault::NotHome: return Names::tr("Not home");
    }
    return {};
}

QString nameOf(Phase phase) {
    switch (phase) {
    case Phase::Recognition: return Names::tr("Recognition");
    case Phase::Deadlocks: return Names::tr("Deadlock rules");
    case Phase::Beam: return Names::tr("Beam search");
    case Phase::Feasibility: return Names::tr("Feasibility search");
    case Phase::Polish: return Names::tr("Polish");
    case Phase::Bounds: return Names::tr("Lower bounds");
    case Phase::Proof: return Names::tr("Proof");
    }
    return {};
}

QString nameOf(PruneRule rule) {
    switch (rule) {
    case PruneRule::DeadBox: return Names::tr("Dead box");
    case PruneRule::ExitContention: return Names::tr("Too few exits");
    case PruneRule::FrozenBoxes: return Names::tr("Frozen boxes");
    case PruneRule::Duplicate: return Names::tr("Seen before");
    case PruneRule::Bound: return Names::tr("Cannot beat the best");
    case PruneRule::BeamWidth: return Names::tr("Outside the beam");
    }
    return {};
}

QString nameOf(Effort effort) {
    switch (effort) {
    case Effort::Quick: return Names::tr("Quick");
    case Effort::Normal: return Names::tr("Normal");
    case Effort::Deep: return Names::tr("Deep");
    }
    return {};
}

QString nameOf(Objective objective) {
    switch (objective) {
    case Objective::Turns: return Names::tr("Fewest turns");
    case Objective::Steps: return Names::tr("Fewest steps");
    case Objective::Time: return Names::tr("Least time");
    }
    return {};
}

QString nameOf(RobotKind kind) {
    switch (kind) {
    case RobotKind::Turning: return Names::tr("Turning robot");
    case RobotKind::Mecanum: return Names::tr("Mecanum car");
    case RobotKind::MecanumGrid: return Names::tr("Mecanum car on the grid");
    }
    return {};
}

QString nameOf(SkipRule rule) {
    switch (rule) {
    case SkipRule::None: return Names::tr("Read every target");
    case SkipRule::One: return Names::tr("Skip one target");
    case SkipRule::Pair: return Names::tr("Skip a box and an exit");
    }
    return {};
}

QString nameOf(Profile profile) {
    switch (profile) {
    case Profile::Small: return Names::tr("Small (64 KiB)");
    case Profile::Medium: return Names::tr("Medium (256 KiB)");
    case Profile::Full: return Names::tr("Full");
    }
    return {};
}

QString nameOf(Direction direction) {
    switch (direction) {
    case Direction::Up: return Names::tr("Up");
    case Direction::Right: return Names::tr("Right");
    case Direction::Down: return Names::tr("Down");
    case Direction::Left: return Names::tr("Left");
    }
    return {};
}

QString nameOf(Tile tile) {
    switch (tile) {
    case Tile::Floor: return Names::tr("Floor");
    case Tile::Wall: return Names::tr("Wall");
    case Tile::Car: return Names::tr("Car");
    case Tile::Box: return Names::tr("Box");
    case Tile::Exit: return Names::tr("Exit");
    case Tile::Bomb: return Names::tr("Bomb");
    case Tile::CarOnExit: return Names::tr("Car on an exit");
    }
    return {};
}

} // namespace sokoscope
