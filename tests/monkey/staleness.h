#pragma once

#include <QString>

namespace sokoscope {

class MapSession;

namespace test {

/// Names what the session holds that does not belong to its present map. Empty if all does.
QString staleThingOf(MapSession& session);

} // namespace test

} // namespace sokoscope
