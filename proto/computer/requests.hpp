#pragma once

#include <optional>
#include <string>

#include "proto/game/requests.hpp"

// Playing against the server's computer.
namespace chess::proto {

struct PlayComputer {
    static constexpr std::string_view type = "play_computer";
    using Reply = CreateReply;
    static constexpr int lowest_level = 1;
    static constexpr int highest_level = 8;
    int level = lowest_level;
    SeatChoice color = SeatChoice::random;  ///< The asker's.
    std::optional<TimeControl> clock;
    VariantName variant;
    std::optional<std::string> fen;

    static void fields(auto& self, auto& field) {
        field.within("level", self.level, lowest_level, highest_level);
        field.or_default("color", self.color);
        field("clock", self.clock);
        field.or_default("variant", self.variant);
        field("fen", self.fen);
    }
};

}  // namespace chess::proto
