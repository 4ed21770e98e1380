#pragma once

#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// Lists the members, with what can be done with each.
void show_members(Context& context);

/// Handlers for an act on a member: they say those words, and bring any list of members up to date.
ReplyHandlers<proto::Done> saying(Context& context, const std::string& words);

}  // namespace chess::client
