#pragma once

#include <string>

#include "client/lichess/api/shapes.hpp"
#include "common/chess/game.hpp"

// A site's games as our protocol tells of them. The site is the referee: a game is over when it says so, and not
// before.
namespace chess::client::lichess {

inline proto::GameCode code_of(const GameId& id) {
    return proto::GameCode(id.str());
}

/// The error is a sentence.
Result<Game, std::string> replay_of(const FullGame& game);

/// A site counts no revisions, so this stands for the moves so far. It is the same on the next connection, where a move
/// that was on its way is sent again.
proto::Revision revision_of(const Progress& progress);

/// A full state, with the clocks as they stand so long after the site told of them.
proto::State state_of(const FullGame& game, const Game& replay, Millis age);

/// A state without moves, which is enough for lists. Its revision is below all others, so no board takes it.
proto::State state_of(const ListedGame& game, const proto::PlayerInfo& me, proto::Status status);

/// The game that waits for the player's challenge to be accepted.
proto::State state_of(const Challenge& challenge);

proto::GameSummary summary_of(const ExportedGame& exported);

}  // namespace chess::client::lichess
