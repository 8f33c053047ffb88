#include "formats/paths/reading/path_points.h"

namespace sokoscope::reading {

/// Pairs of numbers, in brackets or bare.
ShapeReading readWaypointList(const PathInput& input) {
    static const QRegularExpression quotesAndDecimals(R"(["']|(?<=\d)\.0*+f?(?!\d))");
    static const QRegularExpression bracketed(R"([(\[{]\s*+(-?\d{1,9})\s*+[,\s]\s*+(-?\d{1,9})\s*+[)\]}])");
    static const QRegularExpression bare(R"((-?\d{1,9}+)[\s,;]++(-?\d{1,9}+))");
    static const QRegularExpression opening(R"([(\[{])");
    static const QRegularExpression number(R"(\d++)");
    static const QRegularExpression anyLetter("[A-Za-z]");

    QString text = input.text;
    text.remove(quotesAndDecimals);
    QList<QPoint> points = pairsMatching(bracketed, text);
    if (!points.isEmpty()) {
        // A declaration or a time stamp before the list may have numbers of its own.
        const QStringView before = QStringView(text).first(text.indexOf(bracketed));
        text = text.sliced(
            text.indexOf(opening, std::max(before.lastIndexOf('='), before.lastIndexOf(':')) + 1));
    } else if (!text.contains(anyLetter)) {
        points = pairsMatching(bare, text);
    }
    // A number left over would be a waypoint lost in silence.
    if (!points.isEmpty() && points.size() <= mostPoints &&
        pairsMatching(number, text, 2 * mostPoints).size() != 2 * points.size())
        return Failure{PathText::tr("The waypoints are broken: each must be two whole numbers.")};
    return readCellPath({points}, input);
}

} // namespace sokoscope::reading
