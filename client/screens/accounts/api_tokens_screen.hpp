#pragma once

#include "client/core/context.hpp"

namespace chess::client {

bool has_api_tokens(const Context& context);

/// Lists the account's API tokens, to make or revoke one.
void show_api_tokens(Context& context);

}  // namespace chess::client
