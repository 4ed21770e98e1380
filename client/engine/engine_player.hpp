#pragma once

#include <map>
#include <set>

#include "client/model/backoff.hpp"
#include "client/model/games/known_game.hpp"
#include "client/model/identity.hpp"
#include "client/net/server_link.hpp"
#include "common/engine/choice/engine_pool.hpp"

namespace chess::client {

/// An engine as a player on a server. It stays connected, follows its games and moves in them. A subclass says which
/// games it wants, and how it behaves in them.
class EnginePlayer : private ServerLink::Listener {
public:
    struct Config {
        Address server;
        bool encrypted = true;
        Identity identity;
        EngineRoster roster;
        Level level;
        int engines = 1;
    };

    EnginePlayer(const EnginePlayer&) = delete;
    EnginePlayer& operator=(const EnginePlayer&) = delete;
    ~EnginePlayer() override = default;

protected:
    EnginePlayer(ClientLoop& loop, const Config& config);

    /// Returns false if nothing may be sent to a server with that certificate.
    virtual bool accepts(const PeerCertificate& /*certificate*/) { return true; }
    virtual void on_welcomed(const Identity& identity) = 0;
    virtual void on_lost(LinkFailure /*failure*/) {}

    /// Each of these is called after the games have taken in what was said.
    virtual void on_game(const KnownGame& game) = 0;
    virtual void on_event(const proto::Notice& /*event*/) {}
    virtual void on_refused(const proto::Request& /*request*/, const proto::Error& /*refusal*/) {}
    virtual void on_engine_failure(const KnownGame& game, const std::string& sentence) = 0;

    /// The game is in a variant that this program does not know, or its definition is not sound.
    virtual void on_unplayable(const proto::State& state) = 0;
    virtual bool should_move_in(const KnownGame& /*game*/) const { return true; }

    void send(proto::Request request);
    void move_where_due();

    const proto::PlayerInfo& me() const { return me_; }

    /// As its `hello` has listed them. A server without variants lists none.
    const std::vector<std::string>& servers_variants() const { return servers_variants_; }
    const std::map<proto::GameCode, KnownGame>& games() const { return games_; }
    std::optional<proto::OfferKind> offer_in(const KnownGame& game) const;

private:
    static constexpr std::size_t most_rules_kept = 64;

    void on_connected(const std::optional<PeerCertificate>& certificate) final;
    void on_notice(const proto::DecodedNotice& decoded) final;
    void on_disconnected(LinkFailure failure) final;

    void say_hello();
    void on_reply(const proto::Request& request, const proto::Notice& reply);
    void on_state(const proto::State& state);
    std::optional<KnownGame> read_game(proto::State state, Instant now);
    void think_about(const KnownGame& game);
    void on_engine_answer(const proto::GameCode& code, proto::Revision revision, const SearchResult& answer);

    ServerLink link_;
    EnginePool engines_;
    Level level_;
    Timer retry_;
    Identity identity_;
    proto::PlayerInfo me_;
    std::map<proto::GameCode, KnownGame> games_;  ///< The unfinished ones.
    std::set<proto::GameCode> answered_;  ///< Those in which it has done all that it can until the position changes.
    std::vector<std::string> servers_variants_;
    std::map<proto::VariantName, proto::VariantInfo> rules_;  ///< The last seen of each, up to `most_rules_kept`.
    std::map<std::int64_t, proto::Request> unanswered_;
    std::int64_t last_id_ = 0;
    Backoff backoff_{std::random_device()()};
};

}  // namespace chess::client
