#pragma once

#include "tasks/track/track_request.h"

namespace sokoscope {

/// A run, and what the stream said about it.
struct LoggedRun {
    std::shared_ptr<const CarRun> run;
    std::optional<MapFile> loggedMap; ///< The stream's, if the run is judged on that.
    bool isPlanLogged = false;
    QStringList notes;
};

struct LoggedRuns {
    std::vector<LoggedRun> runs; ///< None if there is no map.
    Axes axes;                   ///< As they were used.
    std::optional<Axes> betterAxes;
    int strays = 0;           ///< Poses that were left out as garbled.
    bool hasMoreRuns = false; ///< Than `maxTrackRuns`, and the rest were not judged.
};

/// Splits the channel's poses into runs, and judges each. `stream` holds the channel.
LoggedRuns runsIn(const Channel& channel, const Fields& fields, QByteArrayView stream,
                  const TrackRequest& request);

} // namespace sokoscope
