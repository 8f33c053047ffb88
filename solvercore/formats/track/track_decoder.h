#pragma once

#include "formats/track/number_line.h"
#include "formats/track/stream_format.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace sokoscope {

/// The lines or frames of a stream that have one name and one count of numbers.
struct Channel {
    /// Where a line or frame stands in the stream.
    struct Place {
        int offset = 0;
        int size = 0;
    };

    QByteArray name;
    int fields = 0;
    std::vector<double> numbers; ///< One record after another.
    std::vector<Place> places;

    int records() const { return static_cast<int>(places.size()); }

    std::span<const double> record(int index) const {
        return std::span(numbers).subspan(static_cast<std::size_t>(index) * fields, fields);
    }
};

/// What a stream held, seen from the channel that has the poses.
struct StreamCounts {
    int poses = 0;
    int torn = 0;  ///< Lines or frames that were cut or garbled.
    int other = 0; ///< Lines or runs of bytes of any other kind.

    /// Too many for a sound link and the right set-up.
    bool areManyTorn() const { return 20 * torn > poses + 100; }

    bool operator==(const StreamCounts&) const = default;
};

/// Finds the numbers in a car's bytes as they come, from a file or any link. What it finds does not depend on
/// where the bytes are cut. It holds one line or frame at most, besides the numbers.
class TrackDecoder {
public:
    explicit TrackDecoder(const StreamFormat& format) : m_format(format) {}

    const StreamFormat& format() const { return m_format; }

    void feed(QByteArrayView bytes);

    /// Of all that it was fed.
    qsizetype bytesFed() const { return m_offset + m_pending.size(); }

    /// The stream has ended. A last line with no end may have been cut within a number, and counts as torn.
    void finish();

    const std::vector<Channel>& channels() const { return m_channels; }

    /// Null stands for no channel.
    StreamCounts countsFor(const Channel* poses) const;

    /// It holds `maxTrackRecords` or `maxTrackNumbers`, and takes no more.
    bool isFull() const { return m_records >= maxTrackRecords || m_numbers >= maxTrackNumbers; }

private:
    /// Each returns how many of the pending bytes it is done with.
    qsizetype takeLines();
    qsizetype takeJustFloats();
    qsizetype takeFrames();

    void addFloats(qsizetype at, Channel::Place place);
    void add(std::string_view name, const Numbers& numbers, Channel::Place place);
    void countSkipped(qsizetype upTo);

    StreamFormat m_format;
    QByteArray m_pending;
    qsizetype m_offset = 0;      ///< Of the pending bytes, in the stream.
    qsizetype m_searched = 0;    ///< Of the pending bytes, these hold no end of a line or frame.
    qsizetype m_lastEnd = 0;     ///< Of the last whole frame, in the stream.
    qsizetype m_lastTailEnd = 0; ///< The same for JustFloat's tail, of a torn frame too.
    bool m_isInLongLine = false;
    std::vector<Channel> m_channels;
    int m_records = 0;
    int m_numbers = 0;
    int m_torn = 0;
    int m_other = 0;
};

/// The bytes between two offsets that are not that channel's records: the car's maps, paths and chatter.
QByteArray bytesBesides(const Channel& channel, QByteArrayView stream, qsizetype from, qsizetype to);

} // namespace sokoscope
