#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the home screen, the short menus that it leads to, and the ways to play.
void add_home(Features& features);

}  // namespace chess::client
