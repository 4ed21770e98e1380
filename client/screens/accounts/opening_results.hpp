#pragma once

#include <functional>
#include <vector>

#include "client/core/context.hpp"
#include "client/widgets/menu.hpp"

namespace chess::client {

/// Whether the server keeps the player's results by opening.
bool has_opening_results(const Context& context);

/// Such as "As Black: B90 Sicilian" and "3 won 1 drawn 2 lost". It cannot be chosen.
MenuItem item_for(const proto::OpeningResult& result);

void show_opening_results(Context& context);

}  // namespace chess::client
