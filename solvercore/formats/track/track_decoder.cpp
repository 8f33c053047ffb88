#include "formats/track/track_decoder.h"

#include <QtEndian>

#include <algorithm>

namespace sokoscope {

namespace {

constexpr qsizetype longestNumberLine = 1024;
constexpr std::size_t mostChannels = 32;

} // namespace

void TrackDecoder::feed(QByteArrayView bytes) {
    constexpr qsizetype piece = 64 * 1024;
    for (qsizetype from = 0; from < bytes.size(); from += piece) {
        m_pending.append(bytes.sliced(from, std::min(piece, bytes.size() - from)));
        const qsizetype done = m_format.protocol == Protocol::Text        ? takeLines()
                               : m_format.protocol == Protocol::JustFloat ? takeJustFloats()
                                                                          : takeFrames();
        m_pending.remove(0, done);
        m_offset += done;
        m_searched = std::max<qsizetype>(0, m_searched - done);
    }
}

void TrackDecoder::finish() {
    if (m_format.protocol != Protocol::Text)
        countSkipped(bytesFed());
    else if (m_isInLongLine || !m_pending.trimmed().isEmpty())
        ++(!m_isInLongLine && readNumberLine({m_pending.cbegin(), m_pending.cend()}) ? m_torn : m_other);
    m_offset = m_lastEnd = m_lastTailEnd = bytesFed();
    m_pending.clear();
    m_searched = 0;
    m_isInLongLine = false;
}

qsizetype TrackDecoder::takeLines() {
    const char* bytes = m_pending.constData();
    qsizetype begin = 0;
    for (; m_searched < m_pending.size(); ++m_searched) {
        if (bytes[m_searched] != '\n' && bytes[m_searched] != '\r')
            continue;
        const std::string_view line(bytes + begin, bytes + m_searched);
        const bool isLong = std::exchange(m_isInLongLine, false) || std::ssize(line) > longestNumberLine;
        if (const std::optional<NumberLine> read = isLong ? std::nullopt : readNumberLine(line))
            add(read->name, read->numbers,
                {static_cast<int>(m_offset + begin), static_cast<int>(line.size() + 1)});
        else if (isLong || line.find_first_not_of(" \t,;") != line.npos)
            ++m_other;
        begin = m_searched + 1;
    }
    m_isInLongLine |= m_pending.size() - begin > longestNumberLine;
    return m_isInLongLine ? m_pending.size() : begin;
}

qsizetype TrackDecoder::takeJustFloats() {
    // The floats are the bytes before a tail. Whatever came before those is skipped.
    const qsizetype size = m_format.floats * bytesPerFloat;
    const qsizetype tailSize = justFloatTail.size();
    for (qsizetype tail = 0; (tail = m_pending.indexOf(justFloatTail, m_searched)) >= 0;
         m_searched = tail + 1) {
        const qsizetype begin = m_offset + tail - size;
        // Floats can hold the tail's bytes by chance, so a frame that is in step is taken even then.
        const bool isWhole =
            begin == m_lastEnd ||
            (begin >= m_lastTailEnd && holdsSaneFloats(QByteArrayView(m_pending).sliced(tail - size, size)));
        m_lastTailEnd = m_offset + tail + tailSize;
        if (isWhole)
            addFloats(tail - size, {static_cast<int>(begin), static_cast<int>(size + tailSize)});
    }
    m_searched = std::max(m_searched, m_pending.size() - tailSize + 1);
    return std::max<qsizetype>(0, m_searched - size);
}

qsizetype TrackDecoder::takeFrames() {
    const qsizetype size = m_format.floats * bytesPerFloat + 2;
    qsizetype at = 0;
    while (at + size <= m_pending.size()) {
        // Out of step, two bytes are weak evidence of a frame.
        if (m_pending.at(at) == m_format.head && m_pending.at(at + size - 1) == m_format.tail &&
            (m_offset + at == m_lastEnd ||
             holdsSaneFloats(QByteArrayView(m_pending).sliced(at + 1, size - 2)))) {
            addFloats(at + 1, {static_cast<int>(m_offset + at), static_cast<int>(size)});
            at += size;
        } else {
            ++at;
        }
    }
    return at;
}

void TrackDecoder::addFloats(qsizetype at, Channel::Place place) {
    countSkipped(place.offset);
    m_lastEnd = place.offset + place.size;
    Numbers numbers;
    for (int field = 0; field < m_format.floats; ++field)
        numbers.push_back(qFromLittleEndian<float>(m_pending.constData() + at + field * bytesPerFloat));
    add({}, numbers, place);
}

void TrackDecoder::countSkipped(qsizetype upTo) {
    const qsizetype frameSize = (m_format.floats + 1) * bytesPerFloat;
    if (upTo > m_lastEnd)
        ++(upTo - m_lastEnd < frameSize ? m_torn : m_other);
}

void TrackDecoder::add(std::string_view name, const Numbers& numbers, Channel::Place place) {
    if (isFull())
        return;
    const QByteArrayView wanted(name.data(), std::ssize(name));
    auto channel = std::ranges::find_if(m_channels, [&](const Channel& each) {
        return each.fields == numbers.size() && each.name == wanted;
    });
    if (channel == m_channels.end()) {
        // Noise makes channels of one line each, which must not keep the real one out.
        if (m_channels.size() == mostChannels) {
            const auto least = std::ranges::min_element(m_channels, {}, &Channel::records);
            m_other += least->records();
            m_records -= least->records();
            m_numbers -= static_cast<int>(least->numbers.size());
            m_channels.erase(least);
        }
        channel = m_channels.insert(m_channels.end(), {wanted.toByteArray(), numbers.size()});
    }
    channel->numbers.insert(channel->numbers.end(), numbers.begin(), numbers.end());
    channel->places.push_back(place);
    ++m_records;
    m_numbers += numbers.size();
}

StreamCounts TrackDecoder::countsFor(const Channel* poses) const {
    StreamCounts counts{0, m_torn, m_other};
    for (const Channel& channel : m_channels) {
        // A cut takes numbers off a line's end, or letters off its name.
        const bool isTorn = poses && poses->name.endsWith(channel.name) && channel.fields < 2 * poses->fields;
        (&channel == poses ? counts.poses : isTorn ? counts.torn : counts.other) += channel.records();
    }
    return counts;
}

QByteArray bytesBesides(const Channel& channel, QByteArrayView stream, qsizetype from, qsizetype to) {
    QByteArray rest;
    auto place = std::ranges::lower_bound(channel.places, from, {}, &Channel::Place::offset);
    for (; place != channel.places.end() && place->offset < to; ++place) {
        // What is left of a CRLF would part the rows of a map between which poses were sent.
        const QByteArrayView between = stream.sliced(from, place->offset - from);
        rest.append(between.startsWith('\n') && from > 0 && stream[from - 1] == '\r' ? between.sliced(1)
                                                                                     : between);
        from = place->offset + place->size;
    }
    return from < to ? rest.append(stream.sliced(from, to - from)) : rest;
}

} // namespace sokoscope
