#pragma once

#include "formats/paths/path_frame.h"
#include "tasks/track/track_request.h"

namespace sokoscope {

/// The map and the plan of each run in turn, from the request and from what the car prints among its poses.
class LoggedSetting {
public:
    explicit LoggedSetting(const TrackRequest& request);

    /// Takes the last map and the last path in what was printed before a run. They hold until others come.
    void takeLast(const QByteArray& printed);

    /// Takes the first map and path, but only of what is still missing.
    void takeMissing(const QByteArray& printed);

    /// Empty while there is no map.
    std::optional<RunSetting> setting() const;

    /// Null if it is the request's.
    const MapFile* loggedMap() const { return m_isMapLogged ? &m_map->map : nullptr; }

    bool isPlanLogged() const { return m_loggedPlan != nullptr; }

    /// The stream's last map is not the one that is used.
    bool showsOtherMap() const { return m_showsOtherMap; }

    /// Where, if it is much like it.
    Bitboard differingCells() const { return m_differing; }

private:
    enum class Which : std::uint8_t { First, Last };

    void takeMap(const QByteArray& printed, Which which);
    void takePlan(const QByteArray& printed, Which which);
    bool wantsLoggedPlan() const;

    const TrackRequest& m_request;
    std::optional<LoadedMap> m_map;
    PathFrame m_fileFrame;
    std::shared_ptr<const Frames> m_givenPlan;
    std::shared_ptr<const Frames> m_loggedPlan;
    bool m_isMapLogged = false;
    bool m_showsOtherMap = false;
    Bitboard m_differing;
};

} // namespace sokoscope
