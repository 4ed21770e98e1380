#include "server/domain/computer/computer_seat.hpp"

#include <set>

#include "proto/computer/requests.hpp"
#include "server/domain/accounts/names.hpp"

namespace chess::server {
namespace {

static_assert(Level::lowest == proto::PlayComputer::lowest_level &&
              Level::highest == proto::PlayComputer::highest_level);

/// The level follows. Every other id starts with a p.
constexpr std::string_view computer_id_prefix = "computer-";

}  // namespace

PlayerInfo computer_at(Level level) {
    return {.id = PlayerId(std::string(computer_id_prefix) + std::to_string(level.number())),
            .name = level.player_name(),
            .bot = true};
}

bool is_computer(const PlayerId& player) {
    return player.str().starts_with(computer_id_prefix);
}

bool looks_like_computer(std::string_view name) {
    static const std::set<NameKey> keys = [] {
        std::set<NameKey> all;
        for (int number = Level::lowest; number <= Level::highest; ++number)
            all.insert(key_of(Level(number).player_name()));
        return all;
    }();
    return keys.contains(key_of(name));
}

std::optional<ComputerSeat> computer_in(const Match& match) {
    for (const Color color : both_colors) {
        const auto& seat = match.seats()[color];
        const auto& other = match.seats()[opposite(color)];
        if (!seat || !other || !is_computer(seat->id)) continue;
        const auto number = text::to_integer<int>(seat->id.str().substr(computer_id_prefix.size()));
        return ComputerSeat{.color = color, .level = Level(number.value_or(Level::highest)), .opponent = other->id};
    }
    return std::nullopt;
}

bool is_computers_turn(const Match& match) {
    const auto& mover = match.seats()[match.turn()];
    return mover && is_computer(mover->id) && match.status() == Status::active;
}

}  // namespace chess::server
