#include "text/story/story_text.h"

#include "analysis/diagnosis/reads.h"
#include "analysis/story/blast_use.h"
#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>

#include <algorithm>

namespace sokoscope {

namespace {

struct StoryText {
    Q_DECLARE_TR_FUNCTIONS(StoryText)
};

QString objectsText(const NumberSet& boxes, const std::bitset<maxBombs>& bombs) {
    QStringList names;
    for (int box = 0; box < maxBoxes; ++box)
        if (boxes[box])
            names << targetText(TargetKind::Box, box);
    for (int bomb = 0; bomb < maxBombs; ++bomb)
        if (bombs[bomb])
            names << bombText(bomb);
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return StoryText::tr("%1 and %2")
        .arg(names.join(StoryText::tr(", ", "between the items of a list")), last);
}

QString pushedThingText(const Chapter& chapter) {
    return chapter.box ? targetText(TargetKind::Box, *chapter.box) : bombText(chapter.bomb.value_or(0));
}

QString pushedThingName(const Chapter& chapter) {
    return chapter.box ? boxName(*chapter.box) : bombName(chapter.bomb.value_or(0));
}

} // namespace

QString codeOf(ChapterKind kind) {
    constexpr std::array codes{"read", "blast", "park", "deliver", "return", "drive"};
    return codes[static_cast<std::size_t>(kind)];
}

QString titleOf(const Chapter& chapter) {
    switch (chapter.kind) {
    case ChapterKind::Read:
        return chapter.cost.scans == 1 ? StoryText::tr("Read 1 label")
                                       : StoryText::tr("Read %1 labels").arg(chapter.cost.scans);
    case ChapterKind::Blast:
        return StoryText::tr("Blast %1 with %2").arg(cellText(chapter.end), pushedThingText(chapter));
    case ChapterKind::Park:
        return (chapter.unfinished ? StoryText::tr("Push %1 to %2") : StoryText::tr("Park %1 at %2"))
            .arg(pushedThingText(chapter), cellText(chapter.end));
    case ChapterKind::Deliver:
        return StoryText::tr("Deliver %1 to %2")
            .arg(pushedThingText(chapter), targetText(TargetKind::Exit, chapter.exit.value_or(0)));
    case ChapterKind::Return: return shortTitleOf(chapter);
    case ChapterKind::Drive: break;
    }
    return StoryText::tr("Drive to %1").arg(cellText(chapter.end));
}

QString shortTitleOf(const Chapter& chapter) {
    switch (chapter.kind) {
    case ChapterKind::Read: return StoryText::tr("Read");
    case ChapterKind::Blast: return StoryText::tr("Blast %1").arg(pushedThingName(chapter));
    case ChapterKind::Park:
        return (chapter.unfinished ? StoryText::tr("Push %1") : StoryText::tr("Park %1"))
            .arg(pushedThingName(chapter));
    case ChapterKind::Deliver: return StoryText::tr("Deliver %1").arg(pushedThingName(chapter));
    case ChapterKind::Return: return StoryText::tr("Return");
    case ChapterKind::Drive: break;
    }
    return StoryText::tr("Drive");
}

QString purposeText(const Frames& frames, const PlannedBlast& blast, const Result* without) {
    const BlastUse use = useOf(frames, blast);
    const bool needed = without && without->status == Status::Unsolvable && without->reason;
    // A proof may name more boxes than this blast helps.
    const NumberSet stuck = needed ? without->reason->boxes & (use.boxes | use.boxesReached) : NumberSet();
    QStringList sentences;
    if (stuck.any())
        sentences << StoryText::tr("Lets %1 reach an exit.").arg(objectsText(stuck, {}));
    else if (use.boxes.any())
        sentences << StoryText::tr("Opens a way for %1.").arg(objectsText(use.boxes, {}));
    if (use.bombs.any())
        sentences << StoryText::tr("Frees %1.").arg(objectsText({}, use.bombs));
    if (use.reads)
        sentences << StoryText::tr("Opens the car's way to labels.");
    if (!sentences.isEmpty())
        return paragraph(sentences);
    if (use.boxesReached.any() || use.bombsReached.any())
        return StoryText::tr("Opens the car's way to %1.")
            .arg(objectsText(use.boxesReached, use.bombsReached));
    if (use.returns)
        return StoryText::tr("Opens the car's way home.");
    return use.bombWasInTheWay ? StoryText::tr("Gets the bomb out of the way.")
                               : StoryText::tr("No later step uses what it opens.");
}

QString worthText(const Frames& frames, const Result& without, const Ranking& ranking) {
    if (!without.plan)
        return without.status == Status::Unsolvable ? StoryText::tr("Without it there is no plan.")
                                                    : StoryText::tr("Without it no plan was found.");
    if (frames.returnRule().home && !without.plan->returned)
        return StoryText::tr("Without it no way home was found.");
    const double other = figureOf(without.cost(), ranking);
    const double saved = other - figureOf(frames.outcome().cost, ranking);
    const QString cost = figureText(other, ranking.objective);
    if (frames.outcome().fault)
        return StoryText::tr("A plan without it takes %1.").arg(cost);
    return saved > 0 ? StoryText::tr("Saves %1: a plan without it takes %2.")
                           .arg(figureText(saved, ranking.objective), cost)
                     : StoryText::tr("It is not needed: a plan without it takes %1.").arg(cost);
}

QString outcomeText(const Request& request, const Result& result) {
    if (!result.plan)
        return result.status == Status::Unsolvable ? StoryText::tr("Impossible")
                                                   : StoryText::tr("None found");
    const QString figure = figureText(figureOf(result.cost(), request.ranking), request.ranking.objective);
    return request.returnRule.home && !result.plan->returned ? StoryText::tr("%1, not home").arg(figure)
                                                             : figure;
}

QString leftOverText(const Request& request, const Result& result, const Frames& frames) {
    if (request.scan && !result.recognition)
        return StoryText::tr("The furthest route reads %1 of %2 labels.")
            .arg(std::ranges::count(readsOf(frames, *request.scan).stops, false, &Stop::skipped))
            .arg(2 * frames.start().boxCells().count());
    NumberSet left;
    for (int box = 0; box < frames.end().boxes.size(); ++box)
        left[box] = frames.end().boxes[box].present;
    return StoryText::tr("The furthest position has %1 of %2 boxes delivered. Left: %3.")
        .arg(frames.outcome().delivered)
        .arg(frames.start().boxCells().count())
        .arg(objectsText(left, {}));
}

} // namespace sokoscope
