#pragma once

#include <string>

#include "common/base/time.hpp"

namespace chess::server {

/// Such as "2024-03-09 18:30 UTC".
std::string minute_text(WallTime time);

}  // namespace chess::server
