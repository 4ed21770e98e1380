#include "common/base/time.hpp"

#include <fmt/format.h>

namespace chess {

WallTime wall_time_now() {
    return std::chrono::time_point_cast<Millis>(std::chrono::system_clock::now());
}

std::string date_text(WallTime time, char separator) {
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
    return fmt::format("{1:04}{0}{2:02}{0}{3:02}", separator, static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace chess
