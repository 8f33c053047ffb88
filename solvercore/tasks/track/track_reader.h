#pragma once

#include "tasks/track/track_runs.h"

namespace sokoscope {

/// One kind of line in a stream.
struct ChannelSummary {
    QByteArray name;
    int fields = 0;
    int records = 0;
};

/// All that is known of a car's stream so far.
struct TrackReport {
    std::optional<StreamFormat> format; ///< Empty until the bytes show one.
    QList<ChannelSummary> channels;     ///< Those that could hold poses. The first is the one that is read.
    Fields fields;                      ///< As they were used: the set-up's if they fit, or else a guess.
    bool areFieldsGuessed = false;
    QList<double> latest; ///< The numbers of the last record.
    StreamCounts counts;
    bool isFull = false; ///< There were more numbers than the limit, and the rest were not read.
    LoggedRuns found;
};

/// Reads a stream that may still be growing. Each byte is decoded once, unless the format changes.
class TrackReader {
public:
    enum class Stream : std::uint8_t { Growing, Ended };

    /// `bytes` begin with those of the call before.
    TrackReport read(QByteArrayView bytes, Stream stream, const TrackRequest& request);

private:
    std::optional<TrackDecoder> m_decoder;
};

/// The bytes of a car's log. One that a Windows shell has saved as UTF-16 is made plain. Failures name the
/// file.
Expected<QByteArray> readTrackFile(const QString& fileName);

/// Whether to take it for a car's log unasked: it has many records, and they are no path or map.
bool isPlainlyTrack(QByteArrayView bytes);

/// For when `areManyTorn`.
QString tornWarning(const StreamCounts& counts);

/// "Poses: 1683. Torn: 3. Other output: 9."
QString describe(const StreamCounts& counts);

} // namespace sokoscope
