#pragma once

#include "client/model/games/open_game.hpp"

// Ratings and scores as players write them.

namespace chess::client {

/// "1620", or "1620?" while it is provisional.
std::string rating_text(const proto::ShownRating& rating);

/// Such as "+12". Empty if that side's rating did not change.
std::string change_text(const std::vector<proto::RatingChange>& changes, Color color);

/// What stands beside a name: a rating, "bot" or "guest". A guest can choose any name, but cannot drop this.
std::string tag_of(const proto::PlayerInfo& player);

/// The name, with any tag in brackets.
std::string tagged_name(const proto::PlayerInfo& player);

/// The name, and "(bot)" after that of a bot account. For places that have no room for other tags.
std::string marked_name(const proto::PlayerInfo& player);

/// For a finished game: the player's new rating, and the score between the two.
std::vector<std::string> summary_lines(const OpenGame& open, bool offline);

}  // namespace chess::client
