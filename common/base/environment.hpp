#pragma once

#include <optional>
#include <string>

namespace chess {

/// The value of an environment variable. One that is empty counts as not set.
std::optional<std::string> environment(const std::string& name);

}  // namespace chess
