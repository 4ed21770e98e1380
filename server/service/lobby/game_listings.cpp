#include "server/service/lobby/game_listings.hpp"

namespace chess::server {

void GameListings::update(const Match& match, bool is_live) {
    if (const auto old = entries_.extract(match.code())) lobby_.remove(old.mapped());
    const Opened& terms = match.terms();
    const bool has_begun = match.status() == Status::active;
    if (!is_live || terms.is_private || (terms.challenged && !has_begun)) return;
    proto::LobbyEntry entry{.game = match.code(),
                            .variant = terms.variant.name(),
                            .clock = terms.time_control,
                            .rated = terms.rated,
                            .days = terms.days};
    for (const PlayerInfo* player : match.players()) entry.players.push_back(*player);
    entries_[match.code()] =
        lobby_.add(has_begun ? proto::LobbyList::games : proto::LobbyList::seeks, std::move(entry));
}

}  // namespace chess::server
