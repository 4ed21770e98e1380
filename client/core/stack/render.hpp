#pragma once

#include <optional>
#include <string>

#include "client/core/context.hpp"
#include "client/widgets/canvas/capabilities.hpp"

namespace chess::client {

/// The top screen, with its footer and any dialog.
Canvas render(const Context& context, Size size, Capabilities capabilities);

/// For a player who is looking at another window.
std::string window_title(const Context& context);

/// When a clock or a countdown will next read differently. Nothing if the screen can rest.
std::optional<Instant> next_tick(const Context& context);

}  // namespace chess::client
