#pragma once

#include "client/model/abilities.hpp"

namespace chess::client::lichess {

/// The time controls of the Board API, and its ban on help. It leaves the requests to the adapter.
Abilities board_rules();

}  // namespace chess::client::lichess
