#include "client/model/abilities.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chess::client {
namespace {

/// What a game would have to do differently, as the end of a sentence. Empty if the clock is allowed.
std::string demand_on(const proto::TimeControl& clock, const PaceLimits& limits) {
    constexpr std::chrono::seconds second{1};
    if (speed_of(clock) < limits.fastest) return fmt::format("be {} or slower", name_of(limits.fastest));
    if (clock.increment > limits.largest_increment || clock.increment % limits.increment_step != Millis::zero())
        return fmt::format("add whole seconds, up to {}", limits.largest_increment / second);
    if (clock.initial % limits.initial_step == Millis::zero() ||
        std::ranges::count(limits.other_initials, clock.initial) > 0)
        return "";
    std::string others;
    for (const Millis initial : limits.other_initials) others += fmt::format("{} s, ", initial / second);
    return fmt::format("start with {}{}a multiple of {} s", others, others.empty() ? "" : "or ",
                       limits.initial_step / second);
}

}  // namespace

std::optional<std::string> PaceLimits::objection_to(const Pace& pace, std::optional<int> days_a_move) const {
    std::string demand;
    if (days_a_move) {
        if (!days.empty() && std::ranges::count(days, *days_a_move) == 0)
            demand = fmt::format("have one of {} days a move", fmt::join(days, ", "));
    } else if (pace) {
        demand = demand_on(*pace, *this);
    } else if (!allows_untimed) {
        demand = "have a clock, or days a move";
    }
    if (demand.empty()) return std::nullopt;
    return fmt::format("Here {} must {}.", subject, demand);
}

Pace PaceLimits::next(const Pace& pace, int direction) const {
    Pace candidate = next_pace(fitted(pace), direction);
    while (objection_to(candidate)) candidate = next_pace(candidate, direction);
    return candidate;
}

bool Abilities::takes(std::string_view type) const {
    return requests.empty() || type.empty() || std::ranges::count(requests, type) > 0;
}

std::optional<std::string> Abilities::objection_to(const Pace& pace, std::optional<int> days) const {
    const auto to_seek = seeks.objection_to(pace, days);
    const auto to_challenge = challenges.objection_to(pace, days);
    if (!to_seek || !to_challenge) return std::nullopt;
    return *to_seek + " " + *to_challenge;
}

}  // namespace chess::client
