#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the search for an opponent.
void add_seek(Features& features);

}  // namespace chess::client
