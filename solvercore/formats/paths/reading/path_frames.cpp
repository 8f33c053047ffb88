#include "formats/paths/reading/path_points.h"

namespace sokoscope::reading {

/// `<PATH,row,col>`, anywhere in a log.
ShapeReading readFrames(const PathInput& input) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression frame(R"(<\s*+PATH\s*+,\s*+(-?\d{1,9})\s*+,\s*+(-?\d{1,9})\s*+[,>])",
                                          anyCase);
    static const QRegularExpression frameStart(R"(<\s*+PATH\s*+,)", anyCase);
    const QList<QPoint> frames = pairsMatching(frame, input.text);
    if (pairsMatching(frameStart, input.text).size() != frames.size())
        return Failure{PathText::tr("A frame is broken: each must have the form <PATH,row,col>.")};
    return readCellPath({transposed(frames), PathForm::Frames, true}, input);
}

} // namespace sokoscope::reading
