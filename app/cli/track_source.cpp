#include "cli/track_source.h"

#include "cli/console.h"
#include "formats/text_file.h"
#include "tasks/track/car_link.h"
#include "tasks/track/recording.h"
#include "tasks/track/track_reader.h"

#include <QElapsedTimer>
#include <QEventLoop>

namespace sokoscope::cli {

namespace {

constexpr double usualIdleSeconds = 5;

void startFile(const Arguments& arguments, Recording& recording) {
    if (arguments.has("record"))
        throwIfFailed(recording.writeTo(arguments.text("record")));
    else if (const std::optional<Failure> failure = recording.writeTo(newRecordingName(recordingsFolder())))
        warn(failure->message);
}

QByteArray bytesOfLink(const Arguments& arguments, const LinkAddress& address) {
    constexpr double longestIdleSeconds = 24 * 3600;
    constexpr int pollMs = 50;
    const bool hasEnd = address.kind == LinkKind::Tcp || address.kind == LinkKind::TcpListen;
    const double idleSeconds = arguments.number("idle", hasEnd ? 0 : usualIdleSeconds, 0, longestIdleSeconds);
    Recording recording;
    QElapsedTimer silence;
    QEventLoop loop;
    std::unique_ptr<CarLink> link;
    bool wasConnected = false;

    const auto received = [&](const QByteArray& bytes) {
        silence.start();
        if (const std::optional<Failure> failure = recording.append(bytes))
            warn(failure->message);
    };
    const auto stateChanged = [&] {
        const CarLink::State state = link->state();
        wasConnected |= state == CarLink::State::Connected;
        if (state == CarLink::State::Closed || (state == CarLink::State::Failed && !wasConnected))
            loop.quit();
        else if (state == CarLink::State::Failed)
            warn(Text::tr("The link was lost: %1. Trying again.").arg(link->error()));
    };
    link = valueOrThrow(CarLink::make(address, {received, stateChanged}));
    startFile(arguments, recording);

    const std::atomic<bool>& interrupted = interruptFlag();
    interruptOnTermination();
    QTimer poll;
    poll.callOnTimeout([&] {
        showProgress(Text::tr("%L1 bytes. Ctrl+C ends the recording.").arg(recording.bytes().size()));
        if (interrupted || recording.isFull() ||
            (idleSeconds > 0 && silence.isValid() && silence.hasExpired(std::llround(1000 * idleSeconds))))
            loop.quit();
    });
    poll.start(pollMs);
    QTimer::singleShot(0, link.get(), [&link] { link->open(); });
    loop.exec();

    showProgress({});
    recording.finish();
    if (link->state() == CarLink::State::Failed && !wasConnected)
        throw BadInput{Text::tr("%1 cannot be opened: %2.").arg(address.text(), link->error())};
    if (recording.isFull())
        warn(recordingIsFullText());
    if (!recording.fileName().isEmpty())
        warn(Text::tr("The recording is in %1.").arg(displayName(recording.fileName())));
    return recording.bytes();
}

} // namespace

Options trackSourceOptions() {
    return {
        {"baud", "N",
         Text::tr("The serial port's speed (%1). With it, SOURCE is a serial port.").arg(LinkAddress().baud)},
        {"idle", "SECONDS",
         Text::tr(
             "End once the car has been silent for so long; 0 is never. The default is %1, or 0 for TCP.")
             .arg(usualIdleSeconds)},
        {"record", "FILE",
         Text::tr("Write what a link receives to this new file, and not to the usual folder.")}};
}

QByteArray bytesOfSource(const Arguments& arguments, const QString& source) {
    if (!namesLink(source) && !arguments.has("baud")) {
        arguments.refuse({"idle", "record"}, Text::tr("It is for a serial port, TCP or UDP."));
        return valueOrThrow(readTrackFile(source));
    }
    LinkAddress address = valueOrThrow(readLinkAddress(source));
    address.baud = arguments.integer("baud", address.baud, 1, LinkAddress::mostBaud);
    return bytesOfLink(arguments, address);
}

} // namespace sokoscope::cli
