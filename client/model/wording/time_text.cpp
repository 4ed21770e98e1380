#include "client/model/wording/time_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "client/model/input/cycle.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;
using proto::TimeControl;

constexpr Millis tenths_below = 20s;

/// A decimal number of some unit, with a point or a comma.
std::optional<Millis> read_amount(std::string_view text, Millis unit) {
    constexpr std::size_t most_digits = 9;
    std::string digits(text::trim(text));
    std::int64_t scale = 1;
    if (digits.size() > most_digits) return std::nullopt;
    if (const auto point = digits.find_first_of(".,"); point != std::string::npos) {
        digits.erase(point, 1);
        for (std::size_t i = point; i < digits.size(); ++i) scale *= 10;
    }
    const auto number = text::to_integer<std::uint32_t>(digits);
    return number ? std::optional((*number * unit + Millis(scale / 2)) / scale) : std::nullopt;
}

}  // namespace

std::span<const Pace> pace_presets() {
    static constexpr std::array<Pace, 11> presets{TimeControl{1min, 0s},
                                                  TimeControl{2min, 1s},
                                                  TimeControl{3min, 0s},
                                                  TimeControl{3min, 2s},
                                                  TimeControl{5min, 0s},
                                                  TimeControl{5min, 3s},
                                                  TimeControl{10min, 0s},
                                                  TimeControl{10min, 5s},
                                                  TimeControl{15min, 10s},
                                                  TimeControl{30min, 0s},
                                                  std::nullopt};
    return presets;
}

Pace next_pace(const Pace& pace, int direction) {
    const auto presets = pace_presets();
    const auto index = static_cast<std::size_t>(std::ranges::find(presets, pace) - presets.begin());
    return index < presets.size() ? presets[stepped(index, direction, presets.size())] : usual_pace;
}

Result<Pace, std::string> parse_pace(std::string_view text) {
    if (text::lowercase(text::trim(text)) == "untimed") return Pace();
    const std::size_t plus = text.find_first_of("+|");
    const std::string_view first = text::trim(text.substr(0, plus));
    const auto initial =
        first.ends_with('s') ? read_amount(first.substr(0, first.size() - 1), 1s) : read_amount(first, 1min);
    const auto increment = plus == std::string_view::npos ? 0ms : read_amount(text.substr(plus + 1), 1s);
    if (!initial || !increment) {
        return fmt::format("{} is not a time control. Give minutes+seconds, such as 5+3, or untimed.",
                           text::quoted(text));
    }
    if (*initial < TimeControl::shortest || *initial > TimeControl::longest ||
        *increment > TimeControl::largest_increment) {
        return std::string("A game has from a second to 180 minutes, and an increment of up to 180 seconds.");
    }
    return Pace(TimeControl{.initial = *initial, .increment = *increment});
}

std::string pace_text(const Pace& pace) {
    if (!pace) return "untimed";
    using Seconds = std::chrono::duration<double>;
    const Seconds initial = pace->initial;
    const double increment = Seconds(pace->increment).count();
    if (pace->initial % 15s == 0s) return fmt::format("{:g}+{:g}", initial / 1min, increment);
    return fmt::format("{:.8g}s+{:g}", initial.count(), increment);
}

std::string describe(const Pace& pace) {
    return pace ? fmt::format("{} {}", pace_text(pace), name_of(speed_of(*pace))) : pace_text(pace);
}

std::optional<int> parse_days(std::string_view text) {
    const std::string typed = text::lowercase(text::trim(text));
    const std::size_t unit = std::min(typed.find('d'), typed.size());
    const std::string word = typed.substr(unit);
    if (word != "d" && word != "day" && word != "days") return std::nullopt;
    return text::to_integer<int>(text::trim(std::string_view(typed).substr(0, unit)));
}

std::string count_text(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string span_text(Millis left) {
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(left);
    if (minutes >= 24h) return fmt::format("{}d {}h", minutes / 24h, minutes % 24h / 1h);
    if (minutes >= 1h) return fmt::format("{}h {}m", minutes / 1h, minutes % 1h / 1min);
    return fmt::format("{}m", minutes.count());
}

std::string countdown_text(Millis left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left);
    return seconds >= 1h ? span_text(left) : fmt::format("{}:{:02}", seconds / 1min, seconds % 1min / 1s);
}

std::string clock_text(Millis left) {
    if (left >= 1h) return fmt::format("{}:{:02}:{:02}", left / 1h, left % 1h / 1min, left % 1min / 1s);
    if (left >= tenths_below) return fmt::format("{}:{:02}", left / 1min, left % 1min / 1s);
    return fmt::format("0:{:02}.{}", left / 1s, left % 1s / 100ms);
}

Millis time_to_next_digit(Millis left) {
    return left % (left >= tenths_below ? 1000ms : 100ms) + 1ms;
}

bool is_low(Millis left, const TimeControl& control) {
    return left < std::clamp<Millis>(control.initial / 8, 10s, 60s);
}

}  // namespace chess::client
