// What is remembered of a car. Nothing here makes a connection.

#pragma once

#include "tasks/track/link_address.h"
#include "tasks/track/track_request.h"

namespace sokoscope {

TrackSetup rememberedSetup();
void remember(const TrackSetup& setup);

/// The last that was used of that kind.
LinkAddress rememberedAddress(LinkKind kind);
LinkKind rememberedLinkKind();
void remember(const LinkAddress& address);

} // namespace sokoscope
