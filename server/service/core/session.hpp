#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>

#include "server/service/core/client_abilities.hpp"
#include "server/service/core/heartbeat.hpp"
#include "server/service/core/limits.hpp"
#include "server/service/core/rate_limiter.hpp"
#include "server/service/core/unread_time.hpp"
#include "server/service/ports/peer.hpp"
#include "server/service/ports/scheduler.hpp"
#include "server/service/ports/store.hpp"

namespace chess::server {

class Session;

/// A request that is being served. Whoever ends up with it answers it exactly once, which lets the connection's next
/// request begin. It keeps its session alive, though perhaps not open. Only a `Call` can accept it.
class AnyCall {
public:
    AnyCall(std::shared_ptr<Session> session, std::optional<proto::RequestId> id, Moment arrival)
        : session_(std::move(session)), id_(std::move(id)), arrival_(arrival) {}

    Session& session() const { return *session_; }
    const Moment& arrival() const { return arrival_; }

    void refuse(const Refusal& refusal) const;

    /// For the store to call if it fails.
    auto if_unavailable() const {
        return [call = *this](const Refusal& why = storage_unavailable()) { call.refuse(why); };
    }

protected:
    void send_reply(const proto::AnyReply& reply) const;

private:
    std::shared_ptr<Session> session_;
    std::optional<proto::RequestId> id_;
    Moment arrival_;
};

/// A call that can be accepted with its request's kind of reply, and no other.
template <class Reply = proto::Done>
class Call : public AnyCall {
public:
    explicit Call(AnyCall call) : AnyCall(std::move(call)) {}

    void accept(Reply reply) const { send_reply(std::move(reply)); }
    void accept() const { accept(proto::Done{}); }

    /// Passes on the refusal if there is one, and otherwise accepts.
    void answer(const std::optional<Refusal>& refusal) const {
        if (refusal) return refuse(*refusal);
        accept();
    }
};

/// One connection's conversation: who is speaking, and their requests, served one at a time and in order.
///
/// A move keeps its time of arrival however long it waits here, and its game asks for it before a flag may fall.
class Session : public std::enable_shared_from_this<Session> {
public:
    /// Serves the requests. A session that has closed is told of once, in a later turn of the loop.
    class Host {
    public:
        virtual ~Host() = default;
        virtual void serve(const proto::Request& request, AnyCall call) = 0;
        virtual void on_refused(const Session& session, ErrorCode code) = 0;
        virtual void on_closed(Session& session) = 0;

        /// A request has to wait in a session that has no player yet.
        virtual void on_stranger_waiting(const Session& session) = 0;
    };

    /// The peer must stay valid until it calls `on_disconnected`.
    Session(Peer& peer, Origin origin, Host& host, Scheduler& scheduler, const Limits& limits);

    /// What a door calls. One that it could not read is answered in its turn too.
    void on_request(proto::DecodedRequest decoded);

    /// Refuses a request that the door would not read to its end, and closes.
    void on_oversized_request();

    /// The peer has said all that it will. It still gets its replies.
    void on_end_of_input();
    void on_disconnected();

    const Origin& origin() const { return origin_; }
    bool is_open() const { return peer_ != nullptr; }
    bool is_behind() const { return is_open() && peer_->is_behind(); }

    /// Who is speaking. Only a session that has been identified, by `hello`, has a player.
    const PlayerInfo& player() const { return player_; }
    bool is_identified() const { return player_.id != PlayerId(); }
    void identify(PlayerInfo player, TokenHash token);
    void rename(PlayerInfo player) { player_ = std::move(player); }

    /// What it was let in with. It is put out if that is revoked.
    const TokenHash& token() const { return token_; }
    void set_token(TokenHash token) { token_ = std::move(token); }

    /// Nothing if a password or an account's token may travel this way.
    std::optional<Refusal> unfit_for_secrets() const;

    /// From now on the peer is probed, and dropped if it falls silent.
    void start_heartbeat(Random& random);
    void on_pong(std::int64_t probe, Instant arrival);

    /// Zero without a heartbeat.
    Millis round_trip() const { return heartbeat_ ? heartbeat_->round_trip() : Millis::zero(); }

    bool is_organiser() const { return is_organiser_; }
    void set_organiser(bool is_organiser) { is_organiser_ = is_organiser; }

    ClientAbilities abilities() const { return abilities_; }
    void set_abilities(ClientAbilities abilities) { abilities_ = abilities; }
    bool can_show(GameKind kind) const { return abilities_.can_show(kind); }

    /// Those whom its player has blocked.
    bool blocks(const PlayerId& player) const { return blocked_.contains(player); }
    void set_blocked(std::set<PlayerId> players) { blocked_ = std::move(players); }

    /// A muted session is sent nobody else's chat.
    bool listens_to(const PlayerId& speaker) const { return speaker == player_.id || (!muted_ && !blocks(speaker)); }
    void set_muted(bool muted) { muted_ = muted; }

    /// All chat that it is told is added by itself.
    HeardChat& heard_chat() { return heard_chat_; }

    /// When the first move for that game came that has yet to be served, or may have come if it is still unread.
    /// Accepting an offer counts as a move. Nothing while it is the peer that holds the session up.
    std::optional<Instant> earliest_move_in(const GameCode& game) const;

    /// The request being served is slow by its nature, so what stays unread meanwhile is not the server's delay.
    void charge_wait_to_peer();

    /// In between, requests are served and their replies kept back, for the sake of events that must come first. Once
    /// too much is kept, the other requests wait, and count as having come at the release.
    void hold_replies() { holds_replies_ = true; }
    void release_replies();
    bool is_holding_replies() const { return holds_replies_; }

    /// Says why, and closes.
    void turn_away(const Refusal& refusal);

    /// Does nothing once the session is closed.
    void tell(const OutgoingEvent& event);
    void tell(proto::Event event) { tell(OutgoingEvent(std::move(event))); }

private:
    friend class AnyCall;

    /// With this many requests waiting, no more are read. One read can add up to a buffer's worth beyond it.
    static constexpr std::size_t backlog_limit = 64;
    static constexpr std::size_t most_held_replies = 64;

    /// Once costly requests have kept a move waiting this long, the others before it are refused. Or a player could
    /// put off their own move, and the opponent's turn, at no cost.
    static constexpr std::chrono::seconds longest_delay_of_a_move{1};

    struct HeldReply {
        Result<proto::AnyReply, Refusal> answer;
        std::optional<proto::RequestId> id;
    };

    struct Waiting {
        proto::DecodedRequest decoded;
        Moment arrival;
    };

    void enqueue(proto::DecodedRequest&& decoded, const Moment& arrival);
    void serve(const proto::DecodedRequest& decoded, const Moment& arrival);
    void serve_waiting();
    bool has_delayed_a_move() const;
    void hold(HeldReply reply);
    void send_held_replies();
    void finish_call(bool is_last);
    void hang_up();
    void on_timer();

    Peer* peer_;
    Origin origin_;
    Host& host_;
    Scheduler& scheduler_;
    const Limits& limits_;
    RateLimiter rate_;
    std::optional<Heartbeat> heartbeat_;
    std::unique_ptr<Timer> timer_;  ///< For the deadline of `hello`, and then for the heartbeat.
    PlayerInfo player_;
    TokenHash token_;
    std::set<PlayerId> blocked_;
    HeardChat heard_chat_;
    std::list<Waiting> backlog_;
    std::list<HeldReply> held_;
    UnreadTime unread_;
    Instant costly_call_ended_;
    ClientAbilities abilities_;
    bool waits_for_peer_ = false;  ///< No more replies can be held.
    bool serving_ : 1 = false;
    bool call_is_costly_ : 1 = false;
    bool holds_replies_ : 1 = false;
    bool muted_ : 1 = false;
    bool is_organiser_ : 1 = false;
    bool input_ended_ : 1 = false;
};

/// Refuses the call itself if its client cannot show that kind of game.
inline bool check_can_show(const AnyCall& call, GameKind kind) {
    if (call.session().can_show(kind)) return true;
    if (const auto objection = call.session().abilities().objection_to(kind)) call.refuse(*objection);
    return false;
}

}  // namespace chess::server
