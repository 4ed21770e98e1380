#include "client/lichess/adapter/games.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/lichess/api/calls.hpp"

namespace chess::client::lichess {

void Games::begin(const std::vector<ListedGame>& games) {
    for (const ListedGame& game : games) {
        if (listed_.size() == most_listed) break;
        listed_[wiring_.memory.ids.note(game.id)] = game;
        tell_of(game);
        if (!game.is_slow && feeds_.size() < most_feeds) follow(game.id);
    }
    list_again_later();
}

bool Games::on_started(const ListedGame& game) {
    if (listed_.size() == most_listed || !listed_.emplace(wiring_.memory.ids.note(game.id), game).second) return false;
    // A stream that has just opened tells of old games too, which `begin` had no room for.
    const bool has_room = std::cmp_less(std::ranges::count_if(feeds_, &GameFeed::is_streaming), most_feeds);
    const bool deserves_feed = !game.is_slow || (!game.has_moved && has_room);
    if (game.is_playable && deserves_feed) follow(game.id);
    // The screens must know at once, since the game bars help, and its stream may be slow or wait for a pause.
    if (!is_fed(game.id)) tell_of(game);
    return true;
}

void Games::on_finished(const ListedGame& game) {
    // A feed hears of the end by itself, and with the last move.
    if (!is_fed(game.id)) tell_of(game, proto::Status::finished);
    listed_.erase(code_of(game.id));
}

GameFeed& Games::follow(const GameId& id) {
    if (GameFeed* feed = working_feed(wiring_.memory.ids.note(id))) return *feed;
    make_room();
    return feeds_.emplace_back(wiring_, id, std::bind_front(&Games::on_feed_failed, this, id));
}

void Games::with_game(const proto::GameCode& code, const GameFeed::OnKnown& then, const OnRefused& otherwise) {
    if (const GameFeed* feed = working_feed(code)) {
        feeds_.splice(feeds_.end(), feeds_, std::ranges::find(feeds_, feed, [](const GameFeed& one) { return &one; }));
        return feeds_.back().when_known(then, otherwise);
    }
    if (const auto refusal = wiring_.api.obstacle()) return otherwise(*refusal);
    if (const auto listed = listed_.find(code); listed != listed_.end())
        return follow(listed->second.id).when_known(then, otherwise);
    const auto id = wiring_.memory.ids.find(code);
    if (!id) return otherwise(no_such_game(code));
    fetch(*id, then, otherwise);
}

GameFeed* Games::working_feed(const proto::GameCode& code) {
    const auto found = std::ranges::find_if(
        feeds_, [&code](const GameFeed& feed) { return code_of(feed.id()) == code && !feed.has_failed(); });
    return found != feeds_.end() ? &*found : nullptr;
}

bool Games::is_fed(const GameId& id) {
    const GameFeed* feed = working_feed(code_of(id));
    return feed != nullptr && feed->is_known();
}

void Games::make_room() {
    if (feeds_.size() < most_feeds) return;
    const auto spare = std::ranges::min_element(
        feeds_, {}, [](const GameFeed& feed) { return std::pair(feed.is_pressing(), feed.is_streaming()); });
    spare->stop({proto::ErrorCode::not_allowed, "Too many games are open."});
    feeds_.erase(spare);
}

/// From the export, since a site streams only those games that the Board API could have played.
void Games::fetch(const GameId& id, const GameFeed::OnKnown& then, const OnRefused& otherwise) {
    const auto on_body = [this, id, then, otherwise](const std::string& body) {
        const auto exported = read_exported_game(body);
        if (!exported || exported->game.id != id) return otherwise(wiring_.api.unreadable());
        const FullGame& game = exported->game;
        if (!game.progress.is_over() || working_feed(code_of(id)) != nullptr) {
            const bool is_mine = game.players.white.id == wiring_.me.id || game.players.black.id == wiring_.me.id;
            return is_mine ? follow(id).when_known(then, otherwise) : otherwise(no_such_game(code_of(id)));
        }
        auto replay = replay_of(game);
        if (!replay) return otherwise({proto::ErrorCode::unsupported_variant, replay.error()});
        make_room();
        feeds_.emplace_back(wiring_, GameFeed::Snapshot{game, *std::move(replay), wiring_.api.outside().now()})
            .when_known(then, otherwise);
    };
    wiring_.api.ask(calls::game_as_json(id), on_body, otherwise);
}

void Games::on_feed_failed(const GameId& id, const proto::Error& cause) {
    wiring_.outlet.remark(fmt::format("Game {} cannot be played here. {}", id.str(), cause.message));
    // It is in progress all the same, so it bars help.
    if (const auto listed = listed_.find(code_of(id)); listed != listed_.end()) tell_of(listed->second);
}

void Games::tell_of(const ListedGame& game, proto::Status status) const {
    wiring_.outlet.tell(state_of(game, wiring_.me, status));
}

void Games::list_again_later() {
    next_listing_ = wiring_.api.outside().after(listing_interval, [this] {
        list_again();
        list_again_later();
    });
}

void Games::list_again() {
    std::vector<proto::GameCode> unfed;
    for (const auto& entry : listed_) {
        if (working_feed(entry.first) == nullptr) unfed.push_back(entry.first);
    }
    if (unfed.empty()) return;
    const auto on_body = [this, unfed](const std::string& body) {
        if (const auto games = read_playing(body)) take_list(unfed, *games);
    };
    wiring_.api.ask(calls::playing(), on_body, [](const proto::Error& /*until_next_time*/) {});
}

void Games::take_list(const std::vector<proto::GameCode>& asked_about, const std::vector<ListedGame>& games) {
    for (const proto::GameCode& code : asked_about) {
        const auto known = listed_.find(code);
        if (known == listed_.end() || working_feed(code) != nullptr) continue;
        const auto fresh = std::ranges::find(games, known->second.id, &ListedGame::id);
        if (fresh == games.end()) {
            if (games.size() < calls::most_playing) on_finished(ListedGame(known->second));
        } else if (fresh->fen != known->second.fen || fresh->is_my_turn != known->second.is_my_turn) {
            known->second = *fresh;
            tell_of(*fresh);
        }
    }
}

}  // namespace chess::client::lichess
