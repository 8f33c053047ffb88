#pragma once

#include "document/map_session.h"

namespace sokoscope {

/// Which plan a tab's runs are held against. A part of the session.
class CarPlan : public QObject {
    Q_OBJECT

public:
    explicit CarPlan(MapSession& session);

    /// The last path of the tab's map that was shown and is no run. Null if there has been none.
    const PlayedPath* latest() const { return m_latest ? &*m_latest : nullptr; }

    /// Null if there is none. A plan that the car prints may still be taken.
    const PlayedPath* chosen() const { return m_chosen ? &*m_chosen : nullptr; }

    /// Whether a plan that the car prints comes before the chosen one.
    bool takesLogged() const { return m_takesLogged; }

    /// For a new source: the car's own plan, or else the latest, or else the next that is solved or pasted.
    void chooseAfresh();

    /// That plan or none, whatever the car prints or is shown later.
    void choose(const PlayedPath* plan);
    void chooseLogged();

    /// Plans that are shown later do not take its place.
    void hold() { m_awaitsPlan = false; }

signals:
    void changed();

private:
    void followShownPath();

    MapSession& m_session;
    std::optional<PlayedPath> m_latest;
    std::optional<PlayedPath> m_chosen;
    bool m_takesLogged = true;
    bool m_awaitsPlan = false;
};

} // namespace sokoscope
