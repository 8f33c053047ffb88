#include "tasks/track/logged_setting.h"

#include "formats/text_file.h"
#include "planner/labels.h"
#include "tasks/log_frames.h"

#include <limits>

namespace sokoscope {

LoggedSetting::LoggedSetting(const TrackRequest& request) : m_request(request), m_map(request.map) {
    if (m_map && request.plan)
        m_givenPlan = std::make_shared<const Frames>(
            request.plan->playOn(recoverLabels(m_map->board).board, m_map->returnRule));
}

void LoggedSetting::takeLast(const QByteArray& printed) {
    takeMap(printed, Which::Last);
    if (wantsLoggedPlan())
        takePlan(printed, Which::Last);
}

void LoggedSetting::takeMissing(const QByteArray& printed) {
    if (!m_map)
        takeMap(printed, Which::First);
    if (wantsLoggedPlan() && !m_loggedPlan)
        takePlan(printed, Which::First);
}

bool LoggedSetting::wantsLoggedPlan() const {
    return m_map && m_request.takesLoggedPlans &&
           (!m_givenPlan || m_isMapLogged || m_request.prefersLoggedPlans);
}

std::optional<RunSetting> LoggedSetting::setting() const {
    if (!m_map)
        return std::nullopt;
    return RunSetting{recoverLabels(m_map->board).board, m_map->returnRule,
                      m_loggedPlan || m_isMapLogged ? m_loggedPlan : m_givenPlan, m_request.robot,
                      m_request.follow};
}

void LoggedSetting::takeMap(const QByteArray& printed, Which which) {
    const Expected<MapSource> source = MapSource::ofBytes(printed);
    if (!source)
        return;
    MapOverrides overrides = m_request.overrides;
    overrides.read.mapIndex =
        mapIndexBefore(*source, which == Which::Last ? std::numeric_limits<int>::max() : 0);
    const Expected<MapReading> read = readWithOverrides(*source, overrides);
    const Expected<LoadedMap> logged = read ? playableMap(*read, {}, overrides.heading) : read.failure();
    if (!logged)
        return;
    m_fileFrame = PathFrame::ofFile(*read);
    const std::optional<LoadedMap>& given = m_request.map;
    m_differing = given ? cellsThatDiffer(logged->map.grid, given->map.grid) : Bitboard();
    const bool isOther = given && !showsSameMap(logged->map.grid, given->map.grid);
    // A map that is much like the given one is the camera's mistake, and the game is played on the true one.
    const bool takesLogged = !given || (isOther && m_differing.none() && m_request.takesOtherMaps);
    const LoadedMap& next = takesLogged ? *logged : *given;
    if (!m_map || next.board != m_map->board)
        m_loggedPlan.reset();
    m_map = next;
    m_isMapLogged = takesLogged;
    m_showsOtherMap = isOther && !takesLogged;
}

void LoggedSetting::takePlan(const QByteArray& printed, Which which) {
    const Expected<PathLog> log = PathLog::ofText(printedText(printed), m_request.pathPattern);
    if (!log || (m_request.pathPattern.isEmpty() && !log->isPlainlyPath()))
        return;
    const Board start = recoverLabels(m_map->board).board;
    const Expected<PathReading> read = log->read(
        start, m_map->returnRule,
        {.fileFrame = m_fileFrame, .runIndex = which == Which::First ? std::optional(0) : std::nullopt});
    if (!read)
        return;
    if (const Frames plan = read->given().playOn(start, m_map->returnRule); plan.lastStep() > 0)
        m_loggedPlan = std::make_shared<const Frames>(plan);
}

} // namespace sokoscope
