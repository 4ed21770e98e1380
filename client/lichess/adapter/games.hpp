#pragma once

#include <list>
#include <map>

#include "client/lichess/adapter/game_feed.hpp"

namespace chess::client::lichess {

/// The player's games. Those on the clock and those last asked for have a feed. The rest, of which there may be
/// hundreds, are only listed, and the list is fetched again now and then.
class Games {
public:
    static constexpr std::size_t most_feeds = 6;
    static constexpr std::size_t most_listed = 1000;
    static constexpr std::chrono::seconds listing_interval{60};

    explicit Games(const Wiring& wiring) : wiring_(wiring) {}

    /// Tells the screens of the games that were in progress before this connection.
    void begin(const std::vector<ListedGame>& games);

    /// Returns false if the game is no news.
    bool on_started(const ListedGame& game);
    void on_finished(const ListedGame& game);

    /// Opens the stream of a game that is known to have begun, unless it is open.
    GameFeed& follow(const GameId& id);

    /// Calls one of the two, for any game of the player's or any that is over.
    void with_game(const proto::GameCode& code, const GameFeed::OnKnown& then, const OnRefused& otherwise);

private:
    GameFeed* working_feed(const proto::GameCode& code);

    /// Whether a feed works, and has told the screens of the game.
    bool is_fed(const GameId& id);
    void make_room();
    void fetch(const GameId& id, const GameFeed::OnKnown& then, const OnRefused& otherwise);
    void on_feed_failed(const GameId& id, const proto::Error& cause);
    void tell_of(const ListedGame& game, proto::Status status = proto::Status::active) const;
    void list_again_later();
    void list_again();
    void take_list(const std::vector<proto::GameCode>& asked_about, const std::vector<ListedGame>& games);

    Wiring wiring_;
    std::map<proto::GameCode, ListedGame> listed_;  ///< All that are in progress.
    std::list<GameFeed> feeds_;                     ///< The one that was asked for last comes last.
    Handle next_listing_;
};

}  // namespace chess::client::lichess
