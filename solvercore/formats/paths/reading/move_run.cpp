#include "formats/paths/reading/move_counts.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

/// Fewer could solve a map by chance when turned.
constexpr int turnsThatProveFrame = 3;

std::string turned(std::string letters, const PathFrame& frame) {
    for (char& letter : letters)
        if (const std::optional<Step> step = Step::of(letter))
            letter = Step{frame.toBoard(step->direction), step->pushes}.letter();
    return letters;
}

/// Whether a path solves the map, then how far it gets.
std::pair<bool, int> howFar(const PathReading& read, const PathInput& input) {
    const Replay played = replay(input.start, read.path, input.returnRule);
    return {!played.fault, played.cost.steps};
}

bool leavesCountOver(const PathReading& read) {
    return read.path.find_first_of("0123456789") != std::string::npos;
}

PathStyle styleOf(const std::string& letters, const PathInput& input) {
    const std::optional<PathStyle>& chosen = input.options.style;
    const PathStyle style = chosen ? *chosen : fittingStyle(input.start, letters, input.returnRule);
    if (!input.found.inWords)
        return style;
    // Words have no case to go by: either they mark their pushes, or they do not.
    const bool marksPushes = letters.find_first_of("udlr") != std::string::npos;
    return marksPushes && style != PathStyle::Plain ? PathStyle::LowerPush : PathStyle::Plain;
}

std::optional<PathReading> readWithCounts(Moves moves, CountSide side, const PathFrame& frame,
                                          const PathInput& input) {
    WrittenSteps written = writeOut(moves, side);
    if (written.letters.size() > maxPathSteps)
        return std::nullopt;
    const std::string letters = turned(std::move(written.letters), frame);
    PathReading read{.places = std::move(written.places), .style = styleOf(letters, input), .frame = frame};
    read.path = toLowerPushStyle(input.start, letters, read.style, input.returnRule);
    if (side == CountSide::AfterLetter)
        read.notes << PathText::tr("Each count was read as belonging to the letter before it.");
    if (!input.options.style && read.style == PathStyle::Lurd)
        read.notes << PathText::tr("The path was read in the style lurd: upper case pushes.");
    if (!input.options.style && !input.found.inWords && read.style == PathStyle::Plain)
        read.notes << PathText::tr("The path was read in the style plain: case means nothing.");
    return read;
}

std::optional<PathReading> readInFrame(Moves moves, const PathFrame& frame, const PathInput& input) {
    const CountSide side = likelyCountSide(moves);
    std::optional<PathReading> read = readWithCounts(moves, side, frame, input);
    if (!read || std::ranges::find(moves, MoveToken::Kind::Count, &MoveToken::kind) == moves.end())
        return read;
    const CountSide otherSide =
        side == CountSide::AfterLetter ? CountSide::BeforeLetter : CountSide::AfterLetter;
    std::optional<PathReading> other = readWithCounts(moves, otherSide, frame, input);
    if (!other || leavesCountOver(*other))
        return read;
    // Getting further is not enough: that would explain a crash away.
    const auto progress = howFar(*other, input);
    return progress > howFar(*read, input) && (progress.first || leavesCountOver(*read)) ? other : read;
}

QString noteOnTurn(const PathFrame& frame, const PathFrame& file) {
    if (frame.turn == file.turn)
        return frame.turn == Orientation::AsWritten
                   ? QString()
                   : PathText::tr("The directions were read as on the map's file, and turned with it.");
    if (frame.turn == Orientation::AsWritten)
        return PathText::tr("The directions were read as on the upright map, not as on its file.");
    return PathText::tr("The directions were read as on a turned map (%1), where they fit.")
        .arg(nameOf(frame.turn));
}

} // namespace

Progress drive(Board& board, Moves moves, const PathFrame& frame, const PathInput& input) {
    // Enough to tell runs apart, and it keeps a log of many huge counts linear.
    const std::size_t most = moves.size() * maxWidth;
    Progress progress;
    for (const char letter : writeOut(moves, likelyCountSide(moves), most).letters) {
        const std::optional<Step> step = Step::of(letter);
        const StepEvent event = applyStep(
            board, step ? letterFor(board, frame.toBoard(step->direction)) : letter, input.returnRule);
        progress.legal = !event.fault;
        if (event.fault)
            break;
        progress.delivered += event.exit ? 1 : 0;
        progress.straightLegs = ++progress.steps;
    }
    return progress;
}

PathFrame fittingFrame(Moves moves, const PathInput& input) {
    if (input.options.frame)
        return {input.options.frame->turn};
    const auto played = [&](Orientation turn) {
        const std::optional<PathReading> read = readInFrame(moves, {turn}, input);
        return replay(input.start,
                      read ? toLowerPushStyle(input.start, read->path, PathStyle::Plain, input.returnRule)
                           : "?",
                      input.returnRule);
    };
    const auto solves = [](const Replay& replay) {
        return replay.allStepsLegal() && replay.end.allDelivered();
    };
    const Orientation own = input.options.fileFrame.turn;
    const Replay plainest = played(own);
    if (solves(plainest))
        return {own};
    // Other turns must solve the map. Mirrored directions stay a likely cause, and are never corrected.
    for (const Orientation turn :
         {Orientation::AsWritten, Orientation::TurnClockwise, Orientation::TurnAnticlockwise}) {
        if (turn == own)
            continue;
        const Replay other = played(turn);
        const bool upright = turn == Orientation::AsWritten;
        if (solves(other) && (upright || other.cost.turns >= turnsThatProveFrame))
            return {turn};
        // The window shows the upright map, and we print paths for it, so it need only fit far better.
        constexpr int clearLead = 4;
        if (upright && !plainest.allStepsLegal() && other.delivered >= plainest.delivered &&
            (other.allStepsLegal() || other.cost.steps >= 2 * plainest.cost.steps + clearLead))
            return {turn};
    }
    return {own};
}

Expected<PathReading> readRun(Moves moves, const PathInput& input) {
    const PathFrame frame = fittingFrame(moves, input);
    std::optional<PathReading> read = readInFrame(moves, frame, input);
    if (!read)
        return PathText::tooLong();
    if (const QString note = noteOnTurn(frame, input.options.fileFrame); !note.isEmpty())
        read->notes.prepend(note);
    return std::move(*read);
}

} // namespace sokoscope::reading
