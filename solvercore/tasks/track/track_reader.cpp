#include "tasks/track/track_reader.h"

#include "formats/text_file.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>

namespace sokoscope {

namespace {

struct TrackReading {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::TrackReading)
};

std::optional<StreamFormat> formatFor(QByteArrayView bytes, const TrackSetup& setup) {
    const auto floats = static_cast<int>(setup.fields.size());
    if (setup.protocol == Protocol::Text)
        return StreamFormat();
    if (setup.protocol == Protocol::Framed && setup.frameBytes && floats > 0)
        return StreamFormat{Protocol::Framed, floats, setup.frameBytes->first, setup.frameBytes->second};
    // A car may print for a long time before its first pose, and rows of a map can be lines of numbers.
    constexpr qsizetype lastBytes = 8 * 1024;
    std::optional<StreamFormat> found;
    for (const qsizetype from :
         {qsizetype(0), bytes.size() / 2, std::max<qsizetype>(0, bytes.size() - lastBytes)}) {
        const QByteArrayView part = bytes.sliced(from);
        const std::optional<StreamFormat> here =
            setup.protocol ? findFormat(part, *setup.protocol) : findFormat(part);
        if (here && here->protocol != Protocol::Text)
            return here;
        found = found ? found : here;
    }
    if (setup.protocol == Protocol::JustFloat && floats > 0)
        return StreamFormat{Protocol::JustFloat, floats};
    return found;
}

/// Those that could hold the poses, the likeliest first.
std::vector<const Channel*> poseChannels(const TrackDecoder& decoder, const TrackSetup& setup) {
    std::vector<const Channel*> channels;
    int most = 0;
    for (const Channel& channel : decoder.channels())
        most = std::max(most, channel.fields >= 2 ? channel.records() : 0);
    // The pieces of torn lines are few. So are the poses of a slow car beside a fast plotter, but those have
    // a name.
    constexpr int share = 10;
    for (const Channel& channel : decoder.channels())
        if (channel.fields >= 2 &&
            (share * channel.records() >= most || channel.name == setup.name.value_or("?")))
            channels.push_back(&channel);
    std::ranges::stable_sort(channels, std::greater(), [&setup](const Channel* channel) {
        const QByteArray name = channel->name.toLower();
        return std::tuple(channel->name == setup.name, channel->fields == setup.fields.size(),
                          name.contains("pos") || name.contains("odom"), channel->records());
    });
    return channels;
}

} // namespace

TrackReport TrackReader::read(QByteArrayView bytes, Stream stream, const TrackRequest& request) {
    const TrackSetup& setup = request.setup;
    TrackReport report{formatFor(bytes, setup)};
    report.found.axes = setup.axes;
    if (!report.format)
        return report;
    if (!m_decoder || m_decoder->format() != *report.format)
        m_decoder.emplace(*report.format);
    m_decoder->feed(bytes.sliced(m_decoder->bytesFed()));
    if (stream == Stream::Ended)
        m_decoder->finish();
    report.isFull = m_decoder->isFull();

    const std::vector<const Channel*> channels = poseChannels(*m_decoder, setup);
    for (const Channel* channel : channels)
        report.channels.append({channel->name, channel->fields, channel->records()});
    report.counts = m_decoder->countsFor(channels.empty() ? nullptr : channels.front());
    if (channels.empty())
        return report;
    const Channel& channel = *channels.front();
    const std::span<const double> latest = channel.record(channel.records() - 1);
    report.latest = {latest.begin(), latest.end()};
    report.areFieldsGuessed = setup.fields.size() != channel.fields;
    report.fields = report.areFieldsGuessed ? guessFields(channel, bytes) : setup.fields;
    if (hasPlace(report.fields))
        report.found = runsIn(channel, report.fields, bytes, request);
    report.counts.poses -= report.found.strays;
    report.counts.torn += report.found.strays;
    return report;
}

Expected<QByteArray> readTrackFile(const QString& fileName) {
    Expected<QByteArray> bytes = readFileBytes(fileName, maxTrackBytes);
    const auto encoding = bytes ? QStringConverter::encodingForData(*bytes) : std::nullopt;
    if (!encoding)
        return bytes;
    // The first float of a binary stream can look like a byte-order mark.
    const QByteArray plain = QString(QStringDecoder(*encoding)(*bytes)).toUtf8();
    return findFormat(plain, Protocol::Text) ? plain : *bytes;
}

bool isPlainlyTrack(QByteArrayView bytes) {
    constexpr int leastPoses = 50;
    constexpr qsizetype mostBytes = 256 * 1024;
    bytes = bytes.first(std::min(bytes.size(), mostBytes));
    const std::optional<StreamFormat> format = formatFor(bytes, {});
    if (!format)
        return false;
    TrackDecoder decoder(*format);
    decoder.feed(bytes);
    const std::vector<const Channel*> channels = poseChannels(decoder, {});
    // The cells of a path or a map are small whole numbers.
    return !channels.empty() && channels.front()->records() >= leastPoses &&
           std::ranges::any_of(channels.front()->numbers, [](double number) {
               return number != std::round(number) || std::abs(number) > 2 * cellCount;
           });
}

QString tornWarning(const StreamCounts& counts) {
    return TrackReading::tr("%1 of %2 poses could not be read. Check the link, and what each number is.")
        .arg(counts.torn)
        .arg(counts.torn + counts.poses);
}

QString describe(const StreamCounts& counts) {
    return TrackReading::tr("Poses: %1. Torn: %2. Other output: %3.")
        .arg(counts.poses)
        .arg(counts.torn)
        .arg(counts.other);
}

} // namespace sokoscope
