#pragma once

#include "document/map_session.h"
#include "document/trace/trace_model.h"

namespace sokoscope {

/// Records each solve of a tab, until the map is edited.
class MapTrace : public TraceModel {
    Q_OBJECT

public:
    explicit MapTrace(MapSession& session);

private:
    void showPlan(const TraceImprovement& improvement);

    /// Shows the board, with why it was dropped.
    void showState(const TraceSample& sample);

    MapSession& m_session;
};

} // namespace sokoscope
