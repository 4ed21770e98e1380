#pragma once

#include <map>
#include <optional>
#include <set>
#include <unordered_set>
#include <utility>
#include <vector>

#include "server/domain/match/match.hpp"
#include "server/service/ports/peer.hpp"

namespace chess::server {

/// What the games from there count against. Nothing for a trusted address.
std::optional<AddressTag> tag_of(const Origin& origin);

/// The first changes of a game, marked so that it and its rematches count against that address.
Changes counted_against(const Origin& origin, Changes opening);

/// Counts the unfinished games for the limits on them. It goes only by what their events say, so it is the same after
/// a restart.
class GameTally {
public:
    /// Counts the game as it is now, or no longer. It may be told the same thing twice.
    void update(const Match& match, bool is_live);

    /// Invitations included.
    std::ptrdiff_t unfinished() const { return std::ssize(counted_); }
    std::ptrdiff_t in_progress() const { return unfinished() - std::ssize(invitations_); }
    int opened_from(const AddressTag& address) const;

    /// The same, of games against the computer.
    int against_computer(const AddressTag& address) const;
    int against_computer(const PlayerId& player) const;

    /// The oldest first.
    std::vector<GameCode> oldest_invitations(std::ptrdiff_t most) const;

private:
    std::unordered_set<GameCode, GameCode::Hash> counted_;
    std::set<std::pair<WallTime, GameCode>> invitations_;
    std::map<AddressTag, int> by_address_;
    std::map<AddressTag, int> computer_by_address_;
    std::map<PlayerId, int> computer_by_player_;
};

}  // namespace chess::server
