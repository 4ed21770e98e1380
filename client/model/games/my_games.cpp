#include "client/model/games/my_games.hpp"

#include <algorithm>
#include <tuple>

#include "client/model/games/known_game.hpp"
#include "client/model/wording/ratings_text.hpp"

namespace chess::client {

bool MyGames::note(const proto::State& state, const proto::PlayerId& me, Instant now) {
    const auto color = color_in(state, me);
    if (!color || state.status == proto::Status::finished) {
        games_.erase(state.game);
        return false;
    }
    if (games_.size() >= most && !games_.contains(state.game)) return false;
    Entry& entry = games_[state.game];
    const bool had_started = entry.has_started();
    const auto& other = state.seats[opposite(*color)];
    const bool in_tournament = entry.in_tournament || state.tournament;  // Only a full state says so.
    entry = {.code = state.game,
             .opponent = other ? marked_name(*other) : "",
             .my_turn = other && state.turn == color,
             .timed = state.clock || in_tournament,
             .challenged = state.challenged ? marked_name(*state.challenged) : "",
             .both_sides = other && other->id == me,
             .in_tournament = in_tournament,
             .days = state.days,
             .due = state.move_left ? std::optional(now + *state.move_left) : std::nullopt};
    return entry.has_started() && !had_started;
}

std::vector<MyGames::Entry> MyGames::sorted() const {
    std::vector<Entry> entries;
    entries.reserve(games_.size());
    for (const auto& [code, entry] : games_) entries.push_back(entry);
    std::ranges::sort(entries, {},
                      [](const Entry& e) { return std::tuple(!e.my_turn, !e.has_started(), !e.timed, e.due, e.code); });
    return entries;
}

bool MyGames::has_game_under_way() const {
    return std::ranges::any_of(games_, [](const auto& game) { return game.second.has_started(); });
}

bool MyGames::awaits_opponent_in(const proto::GameCode& game) const {
    const auto found = games_.find(game);
    return found != games_.end() && found->second.has_started() && !found->second.my_turn;
}

std::optional<proto::GameCode> MyGames::timed_game_under_way() const {
    for (const Entry& entry : sorted()) {
        if (entry.timed && entry.has_started()) return entry.code;
    }
    return std::nullopt;
}

std::optional<proto::GameCode> MyGames::tournament_game() const {
    const auto found = std::ranges::find_if(games_, [](const auto& game) { return game.second.in_tournament; });
    return found != games_.end() ? std::optional(found->first) : std::nullopt;
}

std::vector<MyGames::Entry> MyGames::by_correspondence() const {
    std::vector<Entry> entries = sorted();
    std::erase_if(entries, [](const Entry& entry) { return !entry.days; });
    return entries;
}

Engagement MyGames::engagement() const {
    if (games_.empty()) return Engagement::none;
    return timed_game_under_way() ? Engagement::timed : Engagement::untimed;
}

}  // namespace chess::client
