#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace chess {

/// How well the computer plays.
class Level {
public:
    static constexpr int lowest = 1;
    static constexpr int highest = 8;

    constexpr Level() = default;
    constexpr explicit Level(int number) : number_(std::clamp(number, lowest, highest)) {}

    constexpr int number() const { return number_; }

    /// Each level is a player of its own, with this name.
    std::string player_name() const { return "Computer level " + std::to_string(number_); }

    friend constexpr bool operator==(Level, Level) = default;

private:
    int number_ = 3;
};

}  // namespace chess
