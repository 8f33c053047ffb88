#include "cli/verify_input.h"

#include "cli/console.h"
#include "formats/text_file.h"
#include "planner/labels.h"
#include "tasks/log_frames.h"

namespace sokoscope::cli {

namespace {

PathInput pathInMapFile(const Arguments& arguments, const QByteArray& bytes, const QString& fileName) {
    const Expected<QString> text = decodeCapture(bytes);
    const Expected<PathLog> log = text ? PathLog::ofText(*text, pathPatternFrom(arguments)) : text.failure();
    if (!log || !log->isPlainlyPath())
        throw BadInput{Text::tr("Give the path with --path or --path-file.")};
    return {fileName, *text, *log};
}

/// Runs are told apart on a board, so the first map lends one.
int mapIndexOfRun(const Arguments& arguments, const MapSource& source, const PathLog& log) {
    const Expected<MapReading> first = readWithOverrides(source, overridesFrom(arguments));
    const std::optional<Board> board = first ? toBoard(first->map.grid) : std::nullopt;
    const Expected<PathReading> read =
        board ? log.read(*board, {}, pathOptionsFrom(arguments, *first)) : Failure{};
    return read ? mapIndexBefore(source, read->firstLine) : 0;
}

void warnOfOtherMapInLog(const MapSource& source, const VerifyInput& input, const QString& fileName) {
    const int index = mapIndexBefore(source, input.path.firstLine);
    const Expected<MapReading> frame = source.read({.mapIndex = index});
    if (const Bitboard cells = frame ? cellsThatDiffer(frame->map.grid, input.map.map.grid) : Bitboard();
        cells.any())
        warn(inFile(fileName,
                    Text::tr("The map in this log differs from the one given, at %1.").arg(cellsText(cells)),
                    source.linesOf(index).first)
                 .message);
}

} // namespace

VerifyInput verifyInputFrom(const Arguments& arguments) {
    const QString fileName = arguments.operand("MAP");
    const ReadOptions readOptions = overridesFrom(arguments).read;
    const QByteArray bytes = valueOrThrow(readFileBytes(fileName));
    const Expected<MapSource> source = MapSource::ofBytes(bytes, fileName);
    if (!source)
        throw BadInput{inFile(fileName, source.error()).message};
    const std::optional<PathInput> given = pathInputFrom(arguments);
    const PathInput path = given ? *given : pathInMapFile(arguments, bytes, fileName);
    const bool oneLog = !given || isSameFile(fileName, path.fileName);

    const MapReading reading =
        readMap(arguments, *source, fileName,
                oneLog ? std::optional(mapIndexOfRun(arguments, *source, path.log)) : std::nullopt);
    const PathOptions options = pathOptionsFrom(arguments, reading);
    VerifyInput input{playable(arguments, reading, fileName)};
    input.path = loadPath(path, input.map, options);

    const auto tryFrames = [&](const MapSource& frames, const ReadOptions& how) {
        const Board start = recoverLabels(input.map.board).board;
        if (!input.otherFrame &&
            Frames(start, input.path.path, input.map.returnRule, {}, input.path.legs).outcome().fault)
            input.otherFrame =
                frameThatWorks(distinctFrames(frames, how), input.map.map, path.log, options, input.path);
    };
    if (const Expected<MapSource> inLog =
            oneLog || path.fileName.isEmpty() ? Failure{} : MapSource::ofText(path.text)) {
        warnOfOtherMapInLog(*inLog, input, path.fileName);
        tryFrames(*inLog, {});
    }
    if (source->count() > 1)
        tryFrames(*source, readOptions);
    return input;
}

} // namespace sokoscope::cli
