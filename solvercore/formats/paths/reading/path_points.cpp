#include "formats/paths/reading/path_points.h"

namespace sokoscope::reading {

QList<QPoint> pairsMatching(const QRegularExpression& pattern, const QString& text, int most) {
    QList<QPoint> pairs;
    for (auto matches = pattern.globalMatch(text); matches.hasNext() && pairs.size() <= most;) {
        const QRegularExpressionMatch match = matches.next();
        pairs << QPoint(match.capturedView(1).toInt(), match.capturedView(2).toInt());
    }
    return pairs;
}

QList<QPoint> transposed(QList<QPoint> points) {
    for (QPoint& point : points)
        point = point.transposed();
    return points;
}

} // namespace sokoscope::reading
