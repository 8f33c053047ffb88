#include "formats/input_limits.h"
#include "formats/maps/map_reader.h"
#include "formats/paths/path_reader.h"
#include "fuzz_targets.h"

namespace sokoscope::fuzz {

const char* fuzzPath(const QByteArray& input) {
    static const Board board =
        toBoard(readMapText("#######/#--*#-#/#@$-#.#/#-----#/#######")->map.grid).value_or(Board{});
    const ReturnRule returnRule{board.car, input.size() % 2 == 0};
    const Expected<PathReading> read = readPath(QString::fromUtf8(input), board, returnRule);
    if (!read)
        return read.error().isEmpty() ? "a refusal names its cause" : nullptr;
    if (read->path.size() > maxPathSteps)
        return "a path keeps to the limit";
    const std::string legal = read->path.substr(0, replay(board, read->path, returnRule).cost.steps);
    const Expected<PathReading> again =
        readPath(QString::fromStdString(legal), board, returnRule, PathStyle::LowerPush);
    return again && again->path == legal ? nullptr : "our own letters read back the same";
}

} // namespace sokoscope::fuzz
