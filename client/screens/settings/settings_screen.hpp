#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the screen of settings, and the command that changes one.
void add_settings(Features& features);

}  // namespace chess::client
