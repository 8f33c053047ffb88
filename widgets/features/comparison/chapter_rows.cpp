#include "features/comparison/chapter_rows.h"

#include "text/cost_text.h"
#include "text/story/story_text.h"

namespace sokoscope {

namespace {

struct ChapterRows {
    Q_DECLARE_TR_FUNCTIONS(ChapterRows)
};

/// One plan's way to do a job.
struct JobDone {
    const PlayedPath& plan;
    const Chapter* chapter; ///< Null if it leaves the job out.

    PathCost cost() const { return chapter ? chapter->cost : PathCost{}; }

    bool isSameAs(const JobDone& other) const {
        return chapter && other.chapter && letters() == other.letters() && chapter->end == other.chapter->end;
    }

    std::string_view letters() const {
        return std::string_view(plan.frames().path()).substr(chapter->from, chapter->to - chapter->from);
    }
};

QString toolTipOf(const Chapter& chapter, const RobotProfile& robot) {
    return titleOf(chapter) + '\n' + turnsAndSecondsText(chapter.cost, robot) + '\n' +
           splitText(chapter.cost.split(robot));
}

TableCell differenceCell(const JobDone& first, const JobDone& job, const QString& order,
                         const RobotProfile& robot) {
    if (!first.chapter && !job.chapter)
        return {};
    const int turns = robot.isMecanum() ? 0 : job.cost().turns - first.cost().turns;
    const double seconds = job.cost().seconds(robot) - first.cost().seconds(robot);
    const bool costsTheSame =
        turns == 0 && job.cost().milliseconds(robot) == first.cost().milliseconds(robot);
    QStringList parts{!job.chapter     ? ChapterRows::tr("left out")
                      : !first.chapter ? ChapterRows::tr("extra")
                                       : order};
    if (!costsTheSame && robot.isMecanum())
        parts << ChapterRows::tr("%1 s").arg(signedText(seconds, 1));
    else if (!costsTheSame)
        parts << (std::abs(turns) == 1 ? ChapterRows::tr("%1 turn · %2 s")
                                       : ChapterRows::tr("%1 turns · %2 s"))
                     .arg(signedText(turns), signedText(seconds, 1));
    else
        parts << (job.isSameAs(first) ? ChapterRows::tr("same") : ChapterRows::tr("same cost"));
    parts.removeAll(QString());
    const double gain = turns != 0 ? turns : seconds;
    return {.text = parts.join('\n'),
            .tone = costsTheSame ? TextTone::Muted
                    : gain < 0   ? TextTone::Good
                                 : TextTone::Warning,
            .toolTip = job.chapter ? toolTipOf(*job.chapter, robot) : QString()};
}

} // namespace

QList<TableRow> chapterRows(const std::vector<PlayedPath>& plans,
                            const std::vector<AlignedChapters>& alignment, const RobotProfile& robot) {
    QList<TableRow> rows;
    std::vector<int> lastInPlace(plans.size(), -1);
    for (const AlignedChapters& aligned : alignment) {
        const auto jobOf = [&](std::size_t plan) {
            const std::optional<int> index = aligned.chapters[plan];
            return JobDone{plans[plan], index ? &plans[plan].chapters()[*index] : nullptr};
        };
        const JobDone first = jobOf(0);
        TableRow row{{},
                     first.chapter ? TableCell{.text = turnsAndSecondsText(first.cost(), robot),
                                               .toolTip = toolTipOf(*first.chapter, robot)}
                                   : TableCell::noNumber()};
        for (std::size_t plan = 0; plan < plans.size(); ++plan) {
            const JobDone job = jobOf(plan);
            if (job.chapter)
                row[0].text = shortTitleOf(*job.chapter);
            QString order;
            if (aligned.moved[plan])
                order = aligned.chapters[plan] < lastInPlace[plan] ? ChapterRows::tr("↑ earlier")
                                                                   : ChapterRows::tr("↓ later");
            else
                lastInPlace[plan] = aligned.chapters[plan].value_or(lastInPlace[plan]);
            if (plan > 0)
                row << differenceCell(first, job, order, robot);
        }
        rows << row;
    }
    return rows;
}

} // namespace sokoscope
