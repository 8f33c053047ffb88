// What `CarLink::make` chooses from.

#pragma once

#include "tasks/track/car_link.h"

namespace sokoscope {

Expected<std::unique_ptr<CarLink>> makeSerialLink(const LinkAddress& address, CarLink::Listener listener);
std::unique_ptr<CarLink> makeSocketLink(const LinkAddress& address, CarLink::Listener listener);

} // namespace sokoscope
