#include "analysis/frames.h"
#include "formats/input_limits.h"
#include "formats/maps/map_reader.h"
#include "formats/paths/path_reader.h"
#include "fuzz_targets.h"

#include <algorithm>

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
    if (read->places.size() != read->path.size() ||
        std::ranges::any_of(read->places, [&](const TextPlace& place) {
            return place.line < 1 || place.offset < 0 || place.length < 0 ||
                   place.offset + place.length > input.size();
        }))
        return "each step has its place in the text";
    const Frames frames(board, read->path, returnRule, {}, read->legs);
    if (frames.illegalEvent().has_value() == replay(board, read->path, returnRule).allStepsLegal())
        return "the steps that stand for a slanted leg are legal just when it is";
    const std::string legal = read->path.substr(0, replay(board, read->path, returnRule).cost.steps);
    const Expected<PathReading> again = readPath(QString::fromStdString(legal), board, returnRule,
                                                 {.style = PathStyle::LowerPush, .frame = PathFrame{}});
    return again && again->path == legal ? nullptr : "our own letters read back the same";
}

} // namespace sokoscope::fuzz
