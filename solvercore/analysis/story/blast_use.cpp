#include "analysis/story/blast_use.h"

#include "analysis/story/chapters.h"

namespace sokoscope {

BlastUse useOf(const Frames& frames, const PlannedBlast& blast) {
    BlastUse use;
    for (const Chapter& chapter : chaptersOf(frames)) {
        for (int step = std::max(chapter.from, blast.step) + 1; step <= chapter.to; ++step) {
            const Frame& frame = frames.at(step);
            Bitboard touched = Bitboard::of(frame.car);
            if (frame.pushed())
                touched |=
                    Bitboard{frames.at(step - 1).car, frame.car + frame.heading.value_or(Direction::Up)};
            use.bombWasInTheWay |= touched.has(blast.route.front());
            if ((touched & blast.removed).none())
                continue;
            if (frame.event.box)
                use.boxes.set(*frame.event.box);
            else if (frame.event.bomb)
                use.bombs.set(*frame.event.bomb);
            else if (chapter.box)
                use.boxesReached.set(*chapter.box);
            else if (chapter.bomb)
                use.bombsReached.set(*chapter.bomb);
            use.reads |= chapter.kind == ChapterKind::Read;
            use.returns |= chapter.kind == ChapterKind::Return;
        }
    }
    return use;
}

} // namespace sokoscope
