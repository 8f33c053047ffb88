#include "formats/maps/reading/line_pieces.h"
#include "formats/paths/reading/path_forms.h"

#include <QRegularExpression>

namespace sokoscope::reading {

namespace {

constexpr int mostPoints = maxPathSteps + 1;

/// The first two groups of each match. It stops once there are more than any path may have.
QList<QPoint> pairsMatching(const QRegularExpression& pattern, const QString& text, int most = mostPoints) {
    QList<QPoint> pairs;
    for (auto matches = pattern.globalMatch(text); matches.hasNext() && pairs.size() <= most;) {
        const QRegularExpressionMatch match = matches.next();
        pairs << QPoint(match.capturedView(1).toInt(), match.capturedView(2).toInt());
    }
    return pairs;
}

Expected<PointList> framesIn(const QString& text) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression frame(R"(<\s*+PATH\s*+,\s*+(-?\d{1,9})\s*+,\s*+(-?\d{1,9})\s*+[,>])",
                                          anyCase);
    static const QRegularExpression frameStart(R"(<\s*+PATH\s*+,)", anyCase);
    const QList<QPoint> frames = pairsMatching(frame, text);
    if (pairsMatching(frameStart, text).size() != frames.size())
        return Failure{PathText::tr("A frame is broken: each must have the form <PATH,row,col>.")};
    return PointList{transposed(frames), PathForm::Frames, true};
}

/// The C array that we export, whose points have a third number.
PointList exportedArrayIn(const QString& text) {
    static const QRegularExpression triple(R"(\{(\d{1,9}), (\d{1,9}), [01]\})");
    return {text.contains("plan_waypoints[") ? pairsMatching(triple, text) : QList<QPoint>(),
            PathForm::Waypoints, true};
}

QStringList fieldsOf(QStringView line) {
    static const QRegularExpression separator("[,;\t]");
    QStringList fields = line.toString().remove('"').remove(QChar::ByteOrderMark).toLower().split(separator);
    for (QString& field : fields)
        field = field.trimmed();
    return fields;
}

/// A table with columns named x and y, to_x and to_y, or row and col. Some lines may stand above its header.
Expected<PointList> tableIn(const QString& text) {
    constexpr int lastHeaderLine = 10;
    constexpr int longestHeader = 500;
    PointList list{.orderKnown = true};
    qsizetype xColumn = -1;
    qsizetype yColumn = -1;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const bool inRows = xColumn >= 0 && yColumn >= 0;
        if (++number > lastHeaderLine && (!inRows || list.points.size() > mostPoints))
            break;
        const QStringList fields = fieldsOf(line.left(longestHeader));
        if (!inRows) {
            xColumn = std::max({fields.indexOf("x"), fields.indexOf("to_x"), fields.indexOf("col"),
                                fields.indexOf("column")});
            yColumn = std::max({fields.indexOf("y"), fields.indexOf("to_y"), fields.indexOf("row")});
        } else if (!fields.join(QString()).isEmpty()) {
            const std::optional<int> x = wholeNumber(fields.value(xColumn));
            const std::optional<int> y = wholeNumber(fields.value(yColumn));
            if (!x || !y)
                return Failure{
                    PathText::tr("The waypoint in line %1 is broken: it must be two whole numbers.")
                        .arg(number)};
            list.points << QPoint(*x, *y);
        }
    }
    return list;
}

Expected<PointList> listIn(QString text) {
    static const QRegularExpression quotesAndDecimals(R"(["']|(?<=\d)\.0*+f?(?!\d))");
    static const QRegularExpression bracketed(R"([(\[{]\s*+(-?\d{1,9})\s*+[,\s]\s*+(-?\d{1,9})\s*+[)\]}])");
    static const QRegularExpression bare(R"((-?\d{1,9}+)[\s,;]++(-?\d{1,9}+))");
    static const QRegularExpression opening(R"([(\[{])");
    static const QRegularExpression number(R"(\d++)");
    static const QRegularExpression anyLetter("[A-Za-z]");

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
    return PointList{points};
}

} // namespace

QList<QPoint> transposed(QList<QPoint> points) {
    for (QPoint& point : points)
        point = point.transposed();
    return points;
}

Expected<PointList> findPoints(const QString& text) {
    Expected<PointList> found = framesIn(text);
    if (found && found->points.isEmpty())
        found = exportedArrayIn(text);
    if (found && found->points.isEmpty())
        found = tableIn(text);
    if (found && found->points.isEmpty())
        found = listIn(text);
    if (found && found->points.size() > mostPoints)
        return PathText::tooLong();
    return found;
}

} // namespace sokoscope::reading
