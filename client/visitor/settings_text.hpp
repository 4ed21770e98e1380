#pragma once

#include <string>
#include <string_view>

#include "client/model/settings.hpp"

// A visitor's settings as the server keeps them: a line "KEY VALUE" for each.
namespace chess::client {

std::string portable_settings_text(const Settings& settings);

/// Passes over whatever is not a portable setting with a good value, since any client can have saved it.
void apply_portable_settings(std::string_view saved, Settings& settings);

}  // namespace chess::client
