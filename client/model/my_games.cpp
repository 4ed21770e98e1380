#include "client/model/my_games.hpp"

#include <algorithm>
#include <tuple>

#include "client/model/known_game.hpp"

namespace chess::client {

bool MyGames::note(const proto::State& state, const proto::PlayerId& me) {
    const auto color = color_in(state, me);
    if (!color || state.status == proto::Status::finished) {
        games_.erase(state.game);
        return false;
    }
    if (games_.size() >= most && !games_.contains(state.game)) return false;
    Entry& entry = games_[state.game];
    const bool had_started = entry.has_started();
    const auto& other = state.seats[opposite(*color)];
    entry = {.code = state.game,
             .opponent = other ? other->name : "",
             .my_turn = other && state.turn == color,
             .timed = state.clock.has_value(),
             .challenged = state.challenged ? state.challenged->name : "",
             .both_sides = other && other->id == me};
    return entry.has_started() && !had_started;
}

std::vector<MyGames::Entry> MyGames::sorted() const {
    std::vector<Entry> entries;
    entries.reserve(games_.size());
    for (const auto& [code, entry] : games_) entries.push_back(entry);
    std::ranges::sort(entries, {},
                      [](const Entry& e) { return std::tuple(!e.my_turn, !e.has_started(), !e.timed, e.code); });
    return entries;
}

std::optional<proto::GameCode> MyGames::timed_game_under_way() const {
    for (const Entry& entry : sorted()) {
        if (entry.timed && entry.has_started()) return entry.code;
    }
    return std::nullopt;
}

Engagement MyGames::engagement() const {
    if (games_.empty()) return Engagement::none;
    return timed_game_under_way() ? Engagement::timed : Engagement::untimed;
}

}  // namespace chess::client
