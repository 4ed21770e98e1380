#pragma once

#include <string>

#include "client/core/context.hpp"

namespace chess::client {

// Each asks an organiser for the member's new name.
void rename_account(Context& context, const std::string& name);
void change_real_name(Context& context, const std::string& name);

}  // namespace chess::client
