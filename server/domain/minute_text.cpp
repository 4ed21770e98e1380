#include "server/domain/minute_text.hpp"

#include <fmt/format.h>

namespace chess::server {

std::string minute_text(WallTime time) {
    const std::chrono::hh_mm_ss of_day(time - std::chrono::floor<std::chrono::days>(time));
    return fmt::format("{} {:02}:{:02} UTC", date_text(time), of_day.hours().count(), of_day.minutes().count());
}

}  // namespace chess::server
