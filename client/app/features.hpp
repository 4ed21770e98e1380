#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Every screen and command of the client.
Features all_features();

/// The same for a visitor by ssh, less all that needs a file, an engine or another server, and with PGN to copy.
Features visitor_features();

}  // namespace chess::client
