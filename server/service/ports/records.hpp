#pragma once

#include <map>
#include <set>

#include "proto/history/requests.hpp"
#include "server/domain/accounts/names.hpp"
#include "server/domain/accounts/password.hpp"
#include "server/domain/club/sanction.hpp"
#include "server/domain/rating/game_result.hpp"

// What the store holds, as work on one of its threads sees it. Every call blocks and may throw, so the service makes
// them through its `Store`.

namespace chess::server {

/// What is kept of a token: enough to know it again, and not enough to use it. An ssh key is kept as one too.
using TokenHash = Label<struct TokenHashTag>;

struct PlayerRecord {
    PlayerInfo player;  ///< With `bot` only for a bot account.
    bool banned = false;
    PasswordHash password;  ///< Empty for a guest, and for a member who has yet to set one.
    bool organiser = false;
    std::optional<std::string> real_name;
    std::optional<WallTime> last_visit;
    Sanction ban;  ///< The terms, if they are banned.
    std::optional<Sanction> silence;

    bool is_invited() const { return player.account && password.str().empty(); }
};

/// A guest who has no result, and is not banned.
struct IdleGuest {
    PlayerId id;
    WallTime last_seen;
};

/// Names one append-only log of events. A game's is its code.
using StreamName = Label<struct StreamNameTag>;

/// An event as the store has it. Only the stream's owner can read the body.
struct StoredEvent {
    WallTime at;
    std::string body;

    friend bool operator==(const StoredEvent&, const StoredEvent&) = default;
};

/// Reads streams. Their events are numbered from 1.
class StreamReader {
public:
    virtual ~StreamReader() = default;

    /// Empty if there is no such stream, and nothing if one of its events is missing.
    virtual std::optional<std::vector<StoredEvent>> events_of(const StreamName& stream) = 0;
    virtual std::optional<StoredEvent> event_at(const StreamName& stream, Revision revision) = 0;
    virtual Revision length_of(const StreamName& stream) = 0;

    /// Those that no append has closed.
    virtual std::vector<StreamName> open_streams() = 0;

    /// Open or closed, in the order of their names. It reads no others.
    virtual std::vector<StreamName> streams_starting_with(std::string_view prefix) = 0;
};

/// Who the players are, and how they prove it.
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

    /// By `key_of` the name, so a look-alike finds it too, unless an account has that very name.
    virtual std::optional<PlayerRecord> account_named(std::string_view name) = 0;

    virtual void add_guest(const PlayerInfo& player, WallTime now) = 0;
    virtual void make_account(const PlayerInfo& player, const PasswordHash& password) = 0;
    virtual void set_password(const PlayerId& player, const PasswordHash& password) = 0;

    /// These do nothing for a guest.
    virtual void set_organiser(const PlayerId& account, bool is_organiser) = 0;
    virtual void make_bot(const PlayerId& account) = 0;
    virtual void set_real_name(const PlayerId& account, const std::optional<std::string>& real_name) = 0;

    /// One that another player holds is taken from them.
    virtual void add_token(const PlayerId& player, const TokenHash& token, WallTime now) = 0;
    virtual std::set<TokenHash> tokens_of(const PlayerId& player) = 0;
    virtual void revoke(const TokenHash& token) = 0;
    virtual void revoke_all(const PlayerId& player, const TokenHash& except) = 0;

    /// Empty if none were set. They go with the guest or the account.
    virtual std::string settings_of(const PlayerId& player) = 0;
    virtual void set_settings(const PlayerId& player, const std::string& settings) = 0;

    /// All players without an account.
    virtual std::int64_t count_guests() = 0;

    /// Does nothing for an account. Until it is called, a guest was last seen when they were added.
    virtual void set_last_seen(const PlayerId& guest, WallTime at) = 0;

    /// Those seen longest ago first. It may read every guest.
    virtual std::vector<IdleGuest> idle_guests(std::int64_t most) = 0;

    /// Removes the guest and their token, unless they are no longer idle or have been seen since. Says whether it did.
    virtual bool drop_if_still_idle(const IdleGuest& guest) = 0;

    /// At most a hundred at a time.
    virtual OperatorChanges operator_changes_after(std::int64_t number) = 0;
};

/// Finished games, and the ratings that came of them.
class ResultRepository {
public:
    virtual ~ResultRepository() = default;

    /// A game in a player's history, and the bookmark that starts with it.
    struct Entry {
        GameCode game;
        proto::Bookmark bookmark = 0;
    };

    /// Stores the result and any new rating. Throws if that player has a result in that game already.
    virtual void add(const PlayerResult& result) = 0;

    /// The latest first.
    virtual std::vector<Entry> history_of(const PlayerId& player, std::optional<proto::Bookmark> from, int most) = 0;

    /// Nothing unless the game changed the player's rating. The colour is left for the caller.
    virtual std::optional<proto::RatingChange> change_in(const GameCode& game, const PlayerId& player) = 0;

    /// For each variant that the two have played. Those known to all count as standard chess.
    virtual std::map<VariantName, proto::Score> scores_of(const PlayerId& player, const PlayerId& opponent) = 0;

    virtual PlayerRatings ratings_of(const PlayerId& player) = 0;
    virtual std::vector<int> course_of(const PlayerId& player, Category category) = 0;

    /// Established ratings first, then provisional ones.
    virtual std::vector<PlayerInfo> leaders_in(Category category, WallTime now) = 0;
};

/// What organisers and the operator have done. An act belongs in the commit that carries it out.
class ActRepository {
public:
    virtual ~ActRepository() = default;

    virtual void add(const proto::Act& act) = 0;
    virtual proto::ActList latest(std::optional<std::int64_t> from) = 0;
};

/// Who has blocked whom. A block goes with either guest or account.
class BlockRepository {
public:
    virtual ~BlockRepository() = default;

    virtual bool has_blocked(const PlayerId& who, const PlayerId& whom) = 0;
    virtual std::vector<PlayerInfo> blocked_by(const PlayerId& who) = 0;
    virtual void add(const PlayerId& who, const PlayerId& whom) = 0;
    virtual void remove(const PlayerId& who, const PlayerId& whom) = 0;
};

// This is in api_token_records.hpp.
class ApiTokenRepository;

// These are in club_records.hpp.
class MemberRepository;
class SanctionRepository;
class ReportRepository;
class NoticeRepository;

// These are in learning_records.hpp.
class AnalysisRepository;
class PuzzleRepository;
class TrainingRepository;

struct Records {
    PlayerRepository& players;
    ResultRepository& results;
    StreamReader& streams;
    ActRepository& acts;
    BlockRepository& blocks;
    MemberRepository& members;
    SanctionRepository& sanctions;
    ReportRepository& reports;
    NoticeRepository& notices;
    AnalysisRepository& analyses;
    PuzzleRepository& puzzles;
    TrainingRepository& training;
    ApiTokenRepository& api_tokens;
};

}  // namespace chess::server
