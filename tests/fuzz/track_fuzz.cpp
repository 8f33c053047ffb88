#include "fuzz_targets.h"
#include "tasks/track/track_reader.h"
#include "text/track/track_text.h"

namespace sokoscope::fuzz {

namespace {

bool findTheSame(const TrackDecoder& a, const TrackDecoder& b) {
    const auto areSame = [](const Channel& x, const Channel& y) {
        return x.name == y.name && x.fields == y.fields &&
               std::ranges::equal(x.places, y.places, {}, &Channel::Place::offset, &Channel::Place::offset);
    };
    return std::ranges::equal(a.channels(), b.channels(), areSame) &&
           a.countsFor(nullptr) == b.countsFor(nullptr);
}

/// Few changes to a line of text make a drive. So the bytes also steer a car: each is a speed across and
/// down.
QByteArray steeredLog(const QByteArray& input) {
    QByteArray log;
    Point at;
    for (const uchar byte : input) {
        for (int tick = 0; tick < 5; ++tick) {
            at = at + Point{(byte & 7) - 3.0, (byte >> 3 & 7) - 3.0} * 0.025;
            log += QByteArray::number(at.x) + ',' + QByteArray::number(at.y) + '\n';
        }
    }
    return log;
}

const char* brokenByRuns(const QByteArray& bytes, const TrackRequest& request) {
    for (const LoggedRun& logged :
         TrackReader().read(bytes, TrackReader::Stream::Ended, request).found.runs) {
        const CarRun& run = *logged.run;
        const Frames frames = run.frames();
        if (run.driven.stepSeconds.size() != frames.path().size() + 1 ||
            !std::ranges::is_sorted(run.driven.stepSeconds))
            return "each step has its time, in order";
        if (frames.outcome().fault == PathFault::EmptyPush ||
            frames.outcome().fault == PathFault::UnmarkedPush)
            return "a car pushes what is in its way, and nothing else";
        if (run.following.departure && run.following.departure->leg >= std::ssize(run.route.legs))
            return "a departure is on a leg of the plan";
        if (run.fit && !(run.fit->cellSeconds > 0 && run.fit->legSeconds >= 0))
            return "a fit is a robot";
        if (followingText(run, frames, contestCellCentimetres).contains("nan"))
            return "a sentence has numbers";
    }
    return nullptr;
}

} // namespace

// Apart from the runs, which are far slower to judge.
const char* fuzzStream(const QByteArray& input) {
    for (const StreamFormat& format : {StreamFormat(), StreamFormat{Protocol::JustFloat, 3},
                                       StreamFormat{Protocol::Framed, 2, 'A', 'Z'}}) {
        TrackDecoder whole(format);
        TrackDecoder cut(format);
        whole.feed(input);
        for (qsizetype from = 0, size = 1; from < input.size(); from += size, size = size % 7 + 1)
            cut.feed(input.mid(from, size));
        whole.finish();
        cut.finish();
        if (!findTheSame(whole, cut))
            return "where the bytes are cut does not matter";
    }
    return nullptr;
}

const char* fuzzTrack(const QByteArray& input) {
    static const LoadedMap map =
        *playableMap(*readMapText("#########\n#-------#\n#@-$--*-#\n#---#-#-#\n#--.----#\n#########"), {});
    const TrackRequest request{
        .map = map, .takesOtherMaps = true, .plan = GivenPath{"URRddLLU", 0, {{0, {1, 2}, {3, 1}}}}};
    const char* broken = brokenByRuns(input, request);
    TrackRequest steered = request;
    steered.setup = {.fields = {FieldRole::X, FieldRole::Y}, .guess = TrackSetup::Guess::Nothing};
    return broken ? broken : brokenByRuns(steeredLog(input.left(300)), steered);
}

} // namespace sokoscope::fuzz
