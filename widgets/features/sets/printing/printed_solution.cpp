#include "features/sets/printing/printed_solution.h"

#include "analysis/story/chapters.h"
#include "analysis/whole_path.h"
#include "tasks/sets/set_text.h"
#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct SolutionText {
    Q_DECLARE_TR_FUNCTIONS(SolutionText)
};

/// On paper the pieces have no names, so the arrow's number says which one is meant.
QString jobText(ChapterKind kind) {
    switch (kind) {
    case ChapterKind::Read: return SolutionText::tr("Read labels");
    case ChapterKind::Blast: return SolutionText::tr("Blast");
    case ChapterKind::Park: return SolutionText::tr("Park");
    case ChapterKind::Deliver: return SolutionText::tr("Deliver");
    case ChapterKind::Return: return SolutionText::tr("Return");
    case ChapterKind::Drive: break;
    }
    return SolutionText::tr("Drive");
}

QString waypointsText(const Frames& frames, const Chapter& chapter) {
    QStringList cells;
    for (int step = chapter.from + 1; step <= chapter.to; ++step) {
        const Frame& frame = frames.at(step);
        if (step == chapter.to || frames.at(step + 1).cost.legs > frame.cost.legs)
            cells << QStringLiteral("(%1,%2)%3")
                         .arg(frame.car.x())
                         .arg(frame.car.y())
                         .arg(frame.scans > 0 ? "*" : "");
    }
    return cells.join(' ');
}

} // namespace

PrintedSolution printedSolution(const Level& level, const std::optional<Trial>& run) {
    if (!run)
        return {playedGrid(level), SolutionText::tr("It cannot be played as it stands.")};
    const auto& [request, result] = *run;
    PrintedSolution solution{toGrid(request.board)};
    if (!result.plan) {
        solution.summary = SolutionText::tr("No plan: %1.").arg(nameOf(result.status));
        return solution;
    }
    solution.summary = (level.kind == LevelKind::Any ? SolutionText::tr("%1, from %2.")
                                                     : SolutionText::tr("%1 with these labels, from %2."))
                           .arg(secondsText(secondsOf(*run)), cellText(request.board.car));
    const Frames frames = wholeFrames(request, result.recognition, &*result.plan);
    for (const Chapter& chapter : chaptersOf(frames)) {
        const auto number = static_cast<int>(solution.parts.size()) + 1;
        solution.parts << SolutionText::tr("%1. %2: %3")
                              .arg(QString::number(number), jobText(chapter.kind),
                                   waypointsText(frames, chapter));
        if (const InkTrack track{number, chapter.box || chapter.bomb ? trackOf(frames, chapter)
                                                                     : std::vector<Cell>()};
            track.cells.size() > 1)
            solution.tracks.push_back(track);
    }
    return solution;
}

} // namespace sokoscope
