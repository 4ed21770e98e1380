#pragma once

#include <string>
#include <vector>

#include "client/model/model.hpp"

namespace chess::client {

/// The one highlighted on the home screen, or else the oldest. Null while the keys for answering belong to a game.
const proto::Challenged* challenge_to_answer(const Model& model);

/// What the player should know about the game beyond its board, the most pressing first: a lost connection, a stopped
/// clock, looking at the past, an offer, a premove, an absent player, a first move that is due.
std::vector<std::string> alerts(const Model& model, Instant now);

/// When a clock or a countdown will next read differently. Nothing if the screen can rest.
std::optional<Instant> next_tick(const Model& model, Instant now);

}  // namespace chess::client
