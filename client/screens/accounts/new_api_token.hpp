#pragma once

#include <functional>

#include "client/core/context.hpp"

namespace chess::client {

/// Asks for a description and for scopes, and then shows the new token, this once.
void make_api_token(Context& context, const std::function<void(const proto::ApiToken&)>& on_made);

}  // namespace chess::client
