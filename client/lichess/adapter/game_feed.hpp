#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "client/lichess/adapter/steady_backoff.hpp"
#include "client/lichess/adapter/wiring.hpp"
#include "client/lichess/api/stream.hpp"

namespace chess::client::lichess {

/// One game, kept up to date from its stream, which is opened again until the game is over. Each change goes to the
/// screens as a full state.
class GameFeed {
public:
    /// After so many attempts in a row that brought nothing, the whole connection counts as lost.
    static constexpr int most_failures = 3;

    /// The game as the site last told of it.
    struct Snapshot {
        FullGame game;
        Game replay;
        Instant at;
    };
    using OnKnown = std::function<void(GameFeed&, const Snapshot&)>;

    /// `on_failed` is called if the game cannot be followed at all, and must not destroy the feed.
    GameFeed(const Wiring& wiring, GameId id, OnRefused on_failed);

    /// For a game that is over, and needs no stream.
    GameFeed(const Wiring& wiring, Snapshot finished);

    const GameId& id() const { return id_; }
    bool has_failed() const { return failure_.has_value(); }
    bool is_known() const { return known_.has_value(); }
    bool is_streaming() const { return stream_ != nullptr; }

    /// Whether its clock runs, or may.
    bool is_pressing() const;

    /// Calls one of the two, now or when the stream has told of the game. The client bounds how many can wait.
    void when_known(OnKnown then, OnRefused otherwise);

    /// Tells the screens all that is known, again.
    void tell() const;
    void set_rematch(proto::GameCode code) { rematch_ = std::move(code); }

    /// Closes the stream for good, and refuses those that wait.
    void stop(const proto::Error& reason);

private:
    struct Absence {
        std::optional<Instant> claimable_from;
    };

    void open();
    void on_line(std::string_view line);
    void on_end(const HttpFailure* failure);
    void on_refused(const proto::Error& refusal);
    void take(FullGame game);
    void take(const OpponentGone& news);
    void tell_of_presence() const;
    Instant now() const { return wiring_.api.outside().now(); }

    Wiring wiring_;
    GameId id_;
    OnRefused on_failed_;
    std::optional<Snapshot> known_;
    std::optional<Absence> absence_;
    std::optional<proto::GameCode> rematch_;
    std::optional<proto::Error> failure_;
    std::vector<std::pair<OnKnown, OnRefused>> waiting_;
    std::unique_ptr<Stream> stream_;
    Handle reopening_;
    SteadyBackoff backoff_{std::chrono::seconds(5), now()};
    int failures_ = 0;
};

}  // namespace chess::client::lichess
