#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Every screen and command of the client.
Features all_features();

}  // namespace chess::client
