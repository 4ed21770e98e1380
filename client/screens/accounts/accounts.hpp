#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the forms for registering, logging in and changing a password, and the screens of ratings.
void add_accounts(Features& features);

}  // namespace chess::client
