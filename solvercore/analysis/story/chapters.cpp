#include "analysis/story/chapters.h"

#include <algorithm>
#include <utility>

namespace sokoscope {

namespace {

Cell cellAheadOf(const Frame& frame) {
    return frame.car + frame.heading.value_or(Direction::Up);
}

bool pushTheSameThing(const Frame& a, const Frame& b) {
    return a.event.box == b.event.box && a.event.bomb == b.event.bomb;
}

class ChapterCutter {
public:
    explicit ChapterCutter(const Frames& frames) : m_frames(frames) {}

    std::vector<Chapter> cut() {
        cutRoute();
        cutPushes();
        // A drive that gives boxes up may go home too.
        const std::optional<Cell>& home = m_frames.returnRule().home;
        const bool goesHome = home && (m_frames.end().allDelivered() ||
                                       (m_frames.outcome().delivered > 0 && m_frames.end().car == home));
        endAt(m_frames.lastStep(), goesHome ? ChapterKind::Return : ChapterKind::Drive);
        return m_chapters;
    }

private:
    int done() const { return m_chapters.empty() ? 0 : m_chapters.back().to; }

    /// A blast's chapter begins at the last read before its bomb is taken up.
    void cutRoute() {
        const int end = std::min(m_frames.recognitionEnd(), m_frames.lastStep());
        int lastRead = 0;
        int readBeforePushes = 0;
        int lastPush = 0;
        for (int step = 1; step <= end; ++step) {
            const Frame& frame = m_frames.at(step);
            if (frame.pushed() && !pushTheSameThing(frame, m_frames.at(std::exchange(lastPush, step))))
                readBeforePushes = lastRead;
            if (frame.event.blast || frame.event.exit) {
                endAt(readBeforePushes, ChapterKind::Read);
                endWithPush(step);
            }
            lastRead = frame.scans > 0 ? step : lastRead;
        }
        endAt(end, ChapterKind::Read);
    }

    /// A chapter ends when its box or bomb is gone, or is left for another.
    void cutPushes() {
        int lastPush = 0;
        for (int step = done() + 1; step <= m_frames.lastStep(); ++step) {
            const Frame& frame = m_frames.at(step);
            if (!frame.pushed())
                continue;
            if (!pushTheSameThing(frame, m_frames.at(lastPush)))
                endWithPush(lastPush);
            lastPush = step;
            if (frame.event.blast || frame.event.exit)
                endWithPush(step);
        }
        if (lastPush > done()) {
            endWithPush(lastPush);
            m_chapters.back().unfinished = !m_frames.end().allDelivered();
        }
    }

    void endWithPush(int step) {
        const Frame& frame = m_frames.at(step);
        const StepEvent& event = frame.event;
        if (!endAt(step, event.exit    ? ChapterKind::Deliver
                         : event.blast ? ChapterKind::Blast
                                       : ChapterKind::Park))
            return;
        Chapter& chapter = m_chapters.back();
        chapter.box = event.box;
        chapter.bomb = event.bomb;
        chapter.exit = event.exit;
        chapter.end = cellAheadOf(frame);
    }

    /// False if it would be empty.
    bool endAt(int step, ChapterKind kind) {
        if (step <= done())
            return false;
        // The first chapter pays for what is read from the start.
        const PathCost before = m_chapters.empty() ? PathCost{} : m_frames.at(done()).cost;
        const PathCost& after = m_frames.at(step).cost;
        m_chapters.push_back(
            {.kind = kind, .from = done(), .to = step, .cost = after - before, .end = m_frames.at(step).car});
        return true;
    }

    const Frames& m_frames;
    std::vector<Chapter> m_chapters;
};

} // namespace

std::vector<Chapter> chaptersOf(const Frames& frames) {
    return ChapterCutter(frames).cut();
}

int chapterAt(const std::vector<Chapter>& chapters, double position) {
    const auto found =
        std::partition_point(chapters.begin(), chapters.end() - 1,
                             [position](const Chapter& chapter) { return chapter.to <= position; });
    return static_cast<int>(found - chapters.begin());
}

std::vector<Cell> trackOf(const Frames& frames, const Chapter& chapter) {
    std::vector<Cell> cells;
    for (int step = chapter.from + 1; step <= chapter.to; ++step) {
        const Frame& frame = frames.at(step);
        if (!frame.pushed() || frame.event.box != chapter.box || frame.event.bomb != chapter.bomb)
            continue;
        if (cells.empty())
            cells.push_back(frame.car);
        cells.push_back(cellAheadOf(frame));
    }
    return cells;
}

} // namespace sokoscope
