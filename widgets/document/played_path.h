#pragma once

#include "analysis/story/chapters.h"
#include "analysis/track/car_run.h"
#include "document/timeline.h"
#include "planner/request.h"

#include <QCoreApplication>

#include <memory>

namespace sokoscope {

enum class PathSource : std::uint8_t { Planner, Pairing, Candidate, Pasted, Hand, Trace, Car };

/// A path from any source on its start board, legal or not. Copies share their frames.
class PlayedPath {
    Q_DECLARE_TR_FUNCTIONS(PlayedPath)

public:
    /// `path` is the whole path, so it begins with the route of `recognition`, if there is one.
    PlayedPath(PathSource source, QString name, const Board& start, std::string path,
               const ReturnRule& returnRule = {}, const std::optional<Recognition>& recognition = {},
               std::vector<Leg> legs = {});

    PathSource source() const { return m_source; }

    const QString& name() const { return m_name; }

    const Frames& frames() const { return *m_frames; }

    const std::vector<Chapter>& chapters() const { return *m_chapters; }

    /// What the planner was asked, if it is the planner's. Else null.
    const Request* request() const { return m_request.get(); }

    void setRequest(const Request& request) { m_request = std::make_shared<const Request>(request); }

    /// The boxes that it leaves on purpose, for the best score.
    NumberSet givenUp() const { return m_givenUp; }

    void setGivenUp(NumberSet boxes) { m_givenUp = boxes; }

    /// Null if the labels are known from the start.
    const Recognition* recognition() const { return m_recognition.get(); }

    /// The real car's run that it stands for, if it does. Else null.
    const CarRun* run() const { return m_run.get(); }

    /// The run must amount to this path.
    void setRun(std::shared_ptr<const CarRun> run, QString name);

    /// Of a run: its clock at that position. The last step lasts to its last pose.
    double runSecondsAt(double position) const;

    /// The legal steps, and one more if an illegal one follows: the length of its timeline.
    int length() const { return frames().lastStep() + (frames().illegalEvent() ? 1 : 0); }

    /// Whether the car knows that label after so many steps. A skipped one follows at the route's end.
    bool knowsLabel(TargetKind kind, int number, int step) const;

    /// Its chapters, and a mark for each turn, push, scan, blast, delivery and failure.
    /// A mecanum car's plays in real time.
    Timeline timeline(const RobotProfile& robot) const;

private:
    void addRunTo(Timeline& line) const;

    PathSource m_source;
    QString m_name;
    NumberSet m_givenUp;
    std::shared_ptr<const Frames> m_frames;
    std::shared_ptr<const std::vector<Chapter>> m_chapters;
    std::shared_ptr<const Request> m_request;
    std::shared_ptr<const Recognition> m_recognition;
    std::shared_ptr<const CarRun> m_run;
};

} // namespace sokoscope
