#include "client/model/wording/calendar_text.hpp"

#include <ctime>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;

// Not `localtime` or `mktime`: they may open the zone's file again, which a visitor's confined client must not.
std::tm local_fields(WallTime time) {
    const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm fields{};
    localtime_r(&seconds, &fields);
    return fields;
}

std::chrono::seconds zone_offset(WallTime time) {
    return std::chrono::seconds(local_fields(time).tm_gmtoff);
}

/// When this zone's clocks show that time on that day.
WallTime moment_of(std::chrono::sys_days day, std::chrono::minutes time_of_day) {
    const WallTime as_utc = day + time_of_day;
    return as_utc - zone_offset(as_utc - zone_offset(as_utc));
}

/// Empty unless there are just that many, and nothing else.
std::vector<int> numbers_in(std::string_view word, std::string_view separators, std::size_t count) {
    std::vector<int> numbers;
    for (const std::string_view part : text::split(word, separators)) {
        const int number = text::to_integer<int>(part).value_or(-1);
        if (number < 0 || number > 9999) return {};
        numbers.push_back(number);
    }
    return numbers.size() == count ? numbers : std::vector<int>();
}

std::optional<WallTime> read_moment(const std::vector<std::string_view>& words, WallTime now) {
    if (words.empty() || words.size() > 2) return std::nullopt;
    if (const auto wait = numbers_in(words.front(), "m", 1); words.size() == 1 && !wait.empty())
        return now + std::chrono::minutes(wait.front());
    const auto clock = numbers_in(words.back(), ":.", 2);
    if (clock.empty() || clock[0] > 23 || clock[1] > 59) return std::nullopt;
    const auto time_of_day = clock[0] * 1h + clock[1] * 1min;
    if (words.size() == 1) {
        const auto today = std::chrono::floor<std::chrono::days>(now + zone_offset(now));
        return moment_of(today + std::chrono::days(moment_of(today, time_of_day) > now ? 0 : 1), time_of_day);
    }
    const auto parts = numbers_in(words.front(), "-", 3);
    if (parts.empty() || parts[1] > 12 || parts[2] > 31) return std::nullopt;
    const auto date = std::chrono::year(parts[0]) / parts[1] / parts[2];
    return date.ok() ? std::optional(moment_of(date, time_of_day)) : std::nullopt;
}

}  // namespace

std::string local_time_text(WallTime time) {
    const std::tm fields = local_fields(time);
    return fmt::format("{} {:02}:{:02} {}", date_text(time + zone_offset(time)), fields.tm_hour, fields.tm_min,
                       fields.tm_zone);
}

Result<WallTime, std::string> parse_moment(std::string_view typed, WallTime now) {
    const auto moment = read_moment(text::split(typed), now);
    if (!moment)
        return fmt::format("{} is not a time. Give minutes from now, 19:30, or {} 19:30.", text::quoted(typed),
                           date_text(now));
    if (*moment <= now) return std::string("That time has passed.");
    return *moment;
}

}  // namespace chess::client
