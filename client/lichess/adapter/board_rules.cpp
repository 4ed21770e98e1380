#include "client/lichess/adapter/board_rules.hpp"

namespace chess::client::lichess {

Abilities board_rules() {
    using namespace std::chrono_literals;
    const std::vector days{1, 2, 3, 5, 7, 10, 14};
    return {.seeks = {.subject = "a seek",
                      .fastest = proto::Speed::rapid,
                      .allows_untimed = false,
                      .initial_step = 15s,
                      .increment_step = 1s,
                      .largest_increment = 180s,
                      .days = days},
            .challenges = {.subject = "a challenge",
                           .fastest = proto::Speed::blitz,
                           .initial_step = 60s,
                           .other_initials = {15s, 30s, 45s, 90s},
                           .increment_step = 1s,
                           .largest_increment = 60s,
                           .days = days},
            .computer_games = {.subject = "a game against the computer",
                               .fastest = proto::Speed::blitz,
                               .initial_step = 1s,
                               .increment_step = 1s,
                               .largest_increment = 60s,
                               .days = days},
            .prefers_own_computer = true,
            .bars_all_help = true};
}

}  // namespace chess::client::lichess
