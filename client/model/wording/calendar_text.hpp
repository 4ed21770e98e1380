#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/base/time.hpp"

namespace chess::client {

/// Such as "2027-03-09 19:30 CET", in this machine's time zone.
std::string local_time_text(WallTime time);

/// Reads a moment to come: minutes from now as "15", the next time of day as "19:30", or "2027-03-09 19:30". The error
/// is a sentence.
Result<WallTime, std::string> parse_moment(std::string_view typed, WallTime now);

}  // namespace chess::client
