#pragma once

#include <set>

#include "proto/history/requests.hpp"
#include "server/domain/accounts/names.hpp"
#include "server/domain/accounts/password.hpp"
#include "server/domain/match/events.hpp"
#include "server/domain/rating/rating.hpp"

// What is kept beside the games' logs. Every call blocks and may throw, so the service makes them through its `Store`.

namespace chess::server {

/// What is kept of a token: enough to know it again, and not enough to use it.
using TokenHash = Label<struct TokenHashTag>;

struct PlayerRecord {
    PlayerInfo player;
    bool banned = false;
    PasswordHash password;  ///< Empty for a guest.
};

/// Who the players are.
class PlayerRepository {
public:
    /// An account keeps this many logins. A further one ends the oldest.
    static constexpr int most_tokens = 50;

    /// The players whom the operator has changed, and the number to ask after next time.
    struct OperatorChanges {
        std::vector<PlayerId> players;
        std::int64_t latest = 0;
    };

    virtual ~PlayerRepository() = default;

    virtual std::optional<PlayerRecord> player(const PlayerId& id) = 0;
    virtual std::optional<PlayerRecord> holder_of(const TokenHash& token) = 0;

    /// By `key_of` the name, so a look-alike finds it too.
    virtual std::optional<PlayerRecord> account_named(std::string_view name) = 0;

    virtual void add_guest(const PlayerInfo& player, WallTime now) = 0;
    virtual void make_account(const PlayerInfo& player, const PasswordHash& password) = 0;
    virtual void set_password(const PlayerId& player, const PasswordHash& password) = 0;

    virtual void add_token(const PlayerId& player, const TokenHash& token, WallTime now) = 0;
    virtual std::set<TokenHash> tokens_of(const PlayerId& player) = 0;
    virtual void revoke(const TokenHash& token) = 0;
    virtual void revoke_all(const PlayerId& player, const TokenHash& except) = 0;

    /// At most a hundred at a time.
    virtual OperatorChanges operator_changes_after(std::int64_t number) = 0;
};

/// Finished games, and the ratings that came of them.
class ResultRepository {
public:
    virtual ~ResultRepository() = default;

    /// Nothing unless the game has ended with a result.
    virtual std::optional<proto::GameSummary> summary_of(const GameCode& game) = 0;
    virtual proto::History history_of(const PlayerId& player, std::optional<proto::Bookmark> from, int most) = 0;

    /// Empty if they cannot be read.
    virtual Events events_of(const GameCode& game) = 0;
    virtual proto::Score score_of(const PlayerId& player, const PlayerId& opponent) = 0;

    virtual PlayerRatings ratings_of(const PlayerId& player) = 0;
    virtual std::vector<int> course_of(const PlayerId& player, Category category) = 0;

    /// Established ratings first, then provisional ones.
    virtual std::vector<PlayerInfo> leaders_in(Category category, WallTime now) = 0;
};

struct Records {
    PlayerRepository& players;
    ResultRepository& results;
};

}  // namespace chess::server
