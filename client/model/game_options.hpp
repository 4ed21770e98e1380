#pragma once

#include <optional>

#include "client/model/wording/time_text.hpp"
#include "common/engine/search/level.hpp"
#include "proto/messages.hpp"

namespace chess::client {

/// The kind of game that the player gets by asking for one.
struct GameOptions {
    Pace pace = usual_pace;
    Pace last_used_pace = usual_pace;  ///< This one is remembered for the next start.
    std::optional<int> days;           ///< For each move. If set, it takes the place of the pace against people.
    proto::VariantName variant;
    proto::SeatChoice seat = proto::SeatChoice::random;
    Level level;  ///< Of the computer that is to take the free seat offline.

    /// Where there has to be an opponent, "both" leaves the colour to chance.
    proto::SeatChoice single_seat() const { return seat == proto::SeatChoice::both ? proto::SeatChoice::random : seat; }
};

}  // namespace chess::client
