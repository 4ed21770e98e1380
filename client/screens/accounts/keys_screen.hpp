#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Lists the ssh keys that are tied to the account, to remove them.
void show_keys(Context& context);

}  // namespace chess::client
