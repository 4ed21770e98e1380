#pragma once

#include "proto/messages.hpp"
#include "server/domain/match/referee.hpp"
#include "server/domain/random.hpp"

// The first changes of a new match. A `variant` is the one that the request names, which the caller has looked up.
namespace chess::server {

/// Whether a game of that variant may start there unasked. The FEN is as `to_fen` writes it.
bool is_usual_start(const std::string& fen, const Variant& variant);

/// Nothing if the days for a move, if any, are in range and come without a clock.
std::optional<Refusal> objection_to_days(std::optional<int> days, const std::optional<TimeControl>& clock);

/// A game that waits for whoever has its code, or starts at once if its creator takes both seats.
Decision open_invitation(const proto::Create& request, const Variant& variant, const PlayerInfo& creator,
                         Random& random);

/// A game that waits for one player.
Decision open_challenge(const proto::Challenge& request, const Variant& variant, const PlayerInfo& challenger,
                        const PlayerInfo& challenged, Random& random);

/// A private, unrated game that starts at once.
Decision open_against_computer(const proto::PlayComputer& request, const Variant& variant, const PlayerInfo& player,
                               Random& random);

/// A game between two who sought the same. Colours are drawn.
Changes open_pairing(const proto::Seek& wish, const Variant& variant, const PlayerInfo& one, const PlayerInfo& other,
                     Random& random);

/// A listed game between two whom a tournament has paired. The terms need no start.
Changes open_board(Opened terms, const ByColor<PlayerInfo>& players, Random& random);

/// The same game again, with colours swapped. Both seats of the earlier one must be taken.
Changes open_rematch(const Match& earlier);

}  // namespace chess::server
