#include "formats/paths/finding/routes.h"

#include "text/messages.h"

#include <QJsonObject>

#include <algorithm>

namespace sokoscope::reading {

QJsonArray routeInJson(const QJsonValue& json) {
    for (const QJsonValue& route : {json["route"], json["partial"]["route"], json})
        if (const QJsonValue first = route["waypoints"][0];
            first["cell"].isArray() && first["reads"].isArray())
            return route["waypoints"].toArray();
    return {};
}

Expected<FoundPath> findRoutePoints(const LogText& log, const QJsonArray& waypoints) {
    // A JSON value knows no place, so the places are those of the cells' names in the text.
    static const QRegularExpression cellMember(R"("cell"\s*+:\s*+\[[^\]]{0,200}+\]?)");
    const qsizetype list = std::max<qsizetype>(0, log.text().lastIndexOf(u"\"waypoints\""));
    QRegularExpressionMatchIterator members = cellMember.globalMatch(log.text(), list);

    FoundPath found{.form = PathForm::Waypoints, .orderKnown = true, .named = true};
    for (const auto& entry : waypoints) {
        const QJsonValue waypoint(entry);
        const QRegularExpressionMatch member = members.hasNext() ? members.next() : QRegularExpressionMatch();
        const TextPlace place = member.hasMatch() ? log.placeOf(member.capturedStart(), member.capturedEnd())
                                                  : log.placeOf(list, list);
        const QPoint cell(waypoint["cell"][0].toInt(-1), waypoint["cell"][1].toInt(-1));
        const auto isCoordinate = [](int number) { return number >= 0 && number <= maxItemsInLog; };
        found.points.push_back({cell, place, !isCoordinate(cell.x()) || !isCoordinate(cell.y())});
        for (const auto& target : waypoint["reads"].toArray()) {
            const QJsonValue read(target);
            const TargetKind kind =
                read["kind"] == codeOf(TargetKind::Box) ? TargetKind::Box : TargetKind::Exit;
            const int number = read["index"].toInt(-1);
            if (read["kind"] != codeOf(kind) || number < 0 || number >= maxBoxes)
                return Failure{PathText::tr("Waypoint %1 has a read that names no box or exit.")
                                   .arg(found.points.size())};
            found.reads.push_back({place.offset, kind, number});
        }
    }
    return found;
}

std::vector<FoundRead> takeReadMarks(LogText& log) {
    // The comma tells a cell from the bytes of an address, such as 3c:b0:e2.
    static const QRegularExpression marked(R"(,\s?+\d{1,2}+[)\]]?+((?::[be]\d){1,20}+)(?![\w:]))");
    constexpr qsizetype markLength = 3;
    std::vector<FoundRead> marks;
    for (const QRegularExpressionMatch& match : marked.globalMatch(log.text())) {
        for (qsizetype at = match.capturedStart(1); at < match.capturedEnd(1); at += markLength)
            marks.push_back({static_cast<int>(match.capturedStart(1)),
                             log.text()[at + 1] == 'b' ? TargetKind::Box : TargetKind::Exit,
                             log.text()[at + 2].digitValue()});
        log.blank(match.capturedStart(1), match.capturedEnd(1));
    }
    return marks;
}

void attachReadMarks(const std::vector<FoundRead>& marks, FoundPath& found) {
    auto mark = marks.begin();
    for (const FoundPoint& point : found.points)
        for (const int end = point.place.offset + point.place.length;
             mark != marks.end() && mark->offset <= end; ++mark)
            if (mark->offset == end)
                found.reads.push_back({point.place.offset, mark->kind, mark->number});
}

std::vector<ListedRead> takeListedReads(LogText& log) {
    static const QRegularExpression array(R"(plan_stops\[PLAN_STOP_COUNT\]\s*+=[^;]{0,4000}+)");
    static const QRegularExpression row(R"(\{(\d{1,4}), ([01]), (\d), 0,)");
    const QRegularExpressionMatch found = array.match(log.text());
    if (!found.hasMatch())
        return {};
    std::vector<ListedRead> reads;
    for (const QRegularExpressionMatch& read : row.globalMatch(found.captured()))
        reads.push_back({read.captured(1).toInt(),
                         read.captured(2) == "1" ? TargetKind::Exit : TargetKind::Box,
                         read.captured(3).toInt()});
    log.blank(found.capturedStart(), found.capturedEnd());
    return reads;
}

void attachListedReads(const std::vector<ListedRead>& reads, FoundPath& found) {
    for (const ListedRead& read : reads)
        if (read.waypoint < std::ssize(found.points))
            found.reads.push_back({found.points[read.waypoint].place.offset, read.kind, read.number});
}

} // namespace sokoscope::reading
