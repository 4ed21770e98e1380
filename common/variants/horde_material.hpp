#pragma once

#include "common/variants/census.hpp"

namespace chess {

/// Whether what is left of a horde can mate. With no king to help, a small one needs the defenders to wall their own
/// king in. The cases are those that Lichess applies, which Steve Papazis worked out.
bool horde_can_mate(const Census& horde, const Census& defenders);

}  // namespace chess
