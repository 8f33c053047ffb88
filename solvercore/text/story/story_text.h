#pragma once

#include "analysis/diagnosis/blasts.h"
#include "analysis/story/chapters.h"
#include "planner/request.h"
#include "planner/result.h"

#include <QString>

namespace sokoscope {

QString codeOf(ChapterKind kind);

/// "Deliver box A to exit Q".
QString titleOf(const Chapter& chapter);

/// The job, however it is done: "Deliver A".
QString shortTitleOf(const Chapter& chapter);

/// "Lets box B reach its exit." `without` is the solve in which that bomb may not go off, if it is known yet.
QString purposeText(const Frames& frames, const PlannedBlast& blast, const Result* without);

/// "Saves 4 turns: …", or that there is no plan without it.
QString worthText(const Frames& frames, const Result& without, const Ranking& ranking);

/// "26 turns", or a few words on why there is no plan.
QString outcomeText(const Request& request, const Result& result);

/// How far a search that gave up has got on its furthest path: the labels read, or the boxes delivered and
/// left.
QString leftOverText(const Request& request, const Result& result, const Frames& frames);

} // namespace sokoscope
