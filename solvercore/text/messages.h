#pragma once

#include "planner/host.h"
#include "planner/observer.h"
#include "planner/request.h"
#include "rules/grid.h"
#include "text/object_names.h"

#include <QStringList>

namespace sokoscope {

// `codeOf` is the snake_case word of JSON and the command line, which never changes. `nameOf` is a short
// translated name for a table or a menu. `describe` is a translated sentence. All are plain text.

QString codeOf(Status status);
QString codeOf(ReasonCode code);
QString codeOf(PathFault fault);
QString codeOf(GridFaultCode code);
QString codeOf(Phase phase);
QString codeOf(PruneRule rule);
QString codeOf(Effort effort);
QString codeOf(Objective objective);
QString codeOf(RobotKind kind);
QString codeOf(SkipRule rule);
QString codeOf(Profile profile);
QString codeOf(TargetKind kind);
QString codeOf(Direction direction);

QString nameOf(Status status);
QString nameOf(ReasonCode code);
QString nameOf(PathFault fault);
QString nameOf(Phase phase);
QString nameOf(PruneRule rule);
QString nameOf(Effort effort);
QString nameOf(Objective objective);
QString nameOf(RobotKind kind);
QString nameOf(SkipRule rule);
QString nameOf(Profile profile);
QString nameOf(Direction direction);
QString nameOf(Tile tile);

/// `board` is the position that the reason speaks of.
QString describe(const Reason& reason, const Board& board);
QString describe(PathFault fault);
QString describe(const GridFault& fault, const Grid& grid);
QString describe(Phase phase);
QString describe(PruneRule rule);

/// "box 2 first, no blast of bomb 0": its pins and constraints. Empty if it has none.
QString constraintsText(const Request& request);

/// Why the result has no plan, and under what if that is not about the map. Empty if it has one.
QString reasonText(const Request& request, const Result& result);

/// Why a candidate of that result has no plan.
QString reasonText(const Candidate& candidate, const Request& request, const Result& result);

/// That a search had less memory than it wanted.
QString memoryShortageText();

/// One after another, with a space between them unless they are Chinese.
QString paragraph(const QStringList& sentences);

/// The start of a user's text, on one line, to quote in a message.
QString excerpt(QStringView text, int longest = 40);

QString textOf(const Label& label);
/// The labels of the boxes or exits in reading order, such as `3,0,?`.
QString labelList(const Grid& grid, TargetKind kind);
/// "(3, 4)".
QString cellText(Cell cell);

/// "(3, 4), (5, 6)", cut short after a few.
QString cellsText(const Bitboard& cells);

/// "box 0 at (3, 4), exit 2 at (5, 6)".
QString targetsText(const Board& board, const NumberSet& boxes, const NumberSet& exits);

/// "0→2, 1→0": box, then exit.
QString pairingText(const Pairing& pairing);

} // namespace sokoscope
