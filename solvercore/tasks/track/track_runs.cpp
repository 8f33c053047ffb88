#include "tasks/track/track_runs.h"

#include "analysis/track/pose_filter.h"
#include "tasks/track/logged_setting.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

/// Of what a car prints between two runs, this much is searched for a map and a path.
constexpr qsizetype mostPrintedBytes = 128 * 1024;

class RunFinder {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::RunFinder)

public:
    RunFinder(const Channel& channel, const Fields& fields, QByteArrayView stream,
              const TrackRequest& request)
        : m_channel(channel), m_stream(stream), m_setup(request.setup),
          m_sent(posesOf(channel, fields, request.setup.rate)), m_logged(request) {}

    LoggedRuns find() && {
        m_found.axes = m_setup.axes;
        m_found.strays = m_channel.records();
        if (m_sent.poses.empty())
            return m_found;
        chooseAxes();
        placePoses();
        m_found.strays -= static_cast<int>(m_sent.poses.size());
        for (int first = 0; first < std::ssize(m_sent.poses) && !m_found.hasMoreRuns;) {
            const Poses rest = Poses(m_sent.poses).subspan(first);
            const int count = posesBeforeReset(rest);
            addRuns(smoothed(rest.first(count)), first);
            first += count;
        }
        return std::move(m_found);
    }

private:
    qsizetype offsetOf(int pose) const { return m_channel.places[m_sent.records[pose]].offset; }

    QByteArray printed(qsizetype from, qsizetype to) const {
        return bytesBesides(m_channel, m_stream, from, to);
    }

    void chooseAxes() {
        LoggedSetting first = m_logged;
        first.takeLast(printed(0, offsetOf(0)).right(mostPrintedBytes));
        first.takeMissing(printed(offsetOf(0), m_stream.size()).left(mostPrintedBytes));
        const std::optional<RunSetting> setting = first.setting();
        if (!setting)
            return;
        if (m_setup.guess == TrackSetup::Guess::Unit)
            m_found.axes = bestUnit(m_sent.poses, m_setup.axes, *setting);
        const Axes best = bestAxes(m_sent.poses, m_found.axes, *setting);
        if (m_setup.guess == TrackSetup::Guess::Axes)
            m_found.axes = best;
        else if (best != m_found.axes)
            m_found.betterAxes = best;
    }

    /// In cells, but from (0, 0) where they count from the start: that is each run's own.
    void placePoses() {
        for (Pose& pose : m_sent.poses)
            pose.at = m_found.axes.toBoard(pose.at, Cell());
        std::vector<int> records = dropStrayPoses(m_sent.poses);
        for (int& record : records)
            record = m_sent.records[record];
        m_sent.records = std::move(records);
    }

    /// Of poses with one clock, the first of which has that index.
    void addRuns(std::vector<Pose> poses, int firstIndex) {
        Point shift;
        for (int first = 0; first < std::ssize(poses);) {
            const std::span<Pose> rest = std::span(poses).subspan(first);
            const int setsOff = restFrom(rest, 0).last;
            const bool moves = setsOff + 1 < std::ssize(rest);
            // A car that only stands makes no run, unless that is all that it ever does.
            if (!moves &&
                (!m_found.runs.empty() || firstIndex + std::ssize(poses) < std::ssize(m_sent.poses)))
                return;
            const qsizetype offset = moves ? offsetOf(firstIndex + first + setsOff) : m_stream.size();
            m_logged.takeLast(printed(std::exchange(m_searched, offset), offset).right(mostPrintedBytes));
            if (m_found.runs.empty())
                m_logged.takeMissing(printed(offset, m_stream.size()).left(mostPrintedBytes));
            const std::optional<RunSetting> setting = m_logged.setting();
            if (!setting)
                return;
            if (const Point wanted = m_found.axes.origin ? Point() : Point::of(setting->start.car);
                wanted != shift) {
                for (Pose& pose : rest)
                    pose.at = pose.at + wanted - shift;
                shift = wanted;
            }
            const int count = posesOfFirstRun(rest, *setting);
            if (!add(judgeRun(rest.first(count), *setting)))
                return;
            first += count;
        }
    }

    bool add(CarRun run) {
        m_found.hasMoreRuns = m_found.runs.size() == maxTrackRuns;
        if (m_found.hasMoreRuns)
            return false;
        LoggedRun logged{{}, {}, m_logged.isPlanLogged()};
        if (const MapFile* map = m_logged.loggedMap())
            logged.loggedMap = *map;
        if (m_logged.showsOtherMap())
            logged.notes << (m_logged.differingCells().any()
                                 ? tr("The map that the car saw differs at %1.")
                                       .arg(cellsText(m_logged.differingCells()))
                                 : tr("The car printed another map than the one that the run is judged on."));
        if (const Point first = run.poses[0].at; nearestCell(first) != run.setting.start.car)
            logged.notes << tr("The first pose is at (%1, %2), but the car starts at %3.")
                                .arg(QString::number(first.x, 'f', 1), QString::number(first.y, 'f', 1),
                                     cellText(run.setting.start.car));
        logged.run = std::make_shared<const CarRun>(std::move(run));
        m_found.runs.push_back(std::move(logged));
        return true;
    }

    const Channel& m_channel;
    QByteArrayView m_stream;
    const TrackSetup& m_setup;
    SentPoses m_sent;
    LoggedSetting m_logged;
    qsizetype m_searched = 0; ///< The stream up to here has been searched for maps and paths.
    LoggedRuns m_found;
};

} // namespace

LoggedRuns runsIn(const Channel& channel, const Fields& fields, QByteArrayView stream,
                  const TrackRequest& request) {
    return RunFinder(channel, fields, stream, request).find();
}

} // namespace sokoscope
