#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Lists the open reports for an organiser, with what can be done about each.
void show_reports(Context& context);

}  // namespace chess::client
