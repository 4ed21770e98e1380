#pragma once

#include <functional>
#include <unordered_map>

#include "server/domain/match/match_context.hpp"
#include "server/service/lobby/lobby.hpp"

namespace chess::server {

/// A player as the records have them.
struct StoredPlayer {
    PlayerRecord record;
    PlayerRatings ratings;
    bool name_is_registered = false;  ///< By someone else.
    std::set<PlayerId> blocked;

    static StoredPlayer look_up(PlayerRecord record, const Records& records);

    /// Gives it the role and the blocks.
    void apply_to(Session& session) const;
};

std::set<PlayerId> ids_blocked_by(const PlayerId& player, const Records& records);

/// Whether the player cannot come back as things stand: they are banned, deleted, or a guest who was dropped.
bool is_shut_out(const PlayerId& player, const Records& records);

/// The players who are connected or have unfinished games. Nobody else is in memory, or holds a name.
class ActivePlayers {
public:
    /// `on_new_bot` is told of each session of an account that becomes a bot.
    ActivePlayers(const Scheduler& scheduler, Lobby& lobby, std::function<void(Session&)> on_new_bot)
        : scheduler_(scheduler), lobby_(lobby), on_new_bot_(std::move(on_new_bot)) {}

    /// Attaches the session, and returns the player as others will see them. A bot account is a bot whatever its
    /// client says. A session on an errand keeps its player in memory, and only `errands_of` lists it.
    PlayerInfo connect(const StoredPlayer& stored, Session& session, bool says_it_is_a_bot);
    void disconnect(Session& session);

    /// Takes in what the records now say, for each of the player's sessions too. An account takes its name from any
    /// guest who has it, or one like it.
    void update(const StoredPlayer& stored);
    void set_ratings(const PlayerId& player, const PlayerRatings& ratings);
    void set_silence(const PlayerId& player, const std::optional<Sanction>& silence);

    void add_game(const PlayerInfo& player, const GameCode& game);
    void remove_game(const PlayerId& player, const GameCode& game);

    std::size_t size() const { return members_.size(); }
    bool contains(const PlayerId& player) const { return members_.contains(player); }
    const std::vector<Session*>& sessions_of(const PlayerId& player) const { return find(player).sessions; }
    const std::vector<Session*>& errands_of(const PlayerId& player) const { return find(player).errands; }
    const std::set<GameCode>& games_of(const PlayerId& player) const { return find(player).games; }

    /// These two count only the connections that can show that kind of game: on any other, the player cannot move.
    Connectivity connectivity_of(const PlayerId& player, GameKind kind) const;
    bool is_present_for(const PlayerId& player, GameKind kind) const {
        return !connectivity_of(player, kind).away_since;
    }

    /// As the records last had it, so it may have lapsed.
    const std::optional<Sanction>& silence_of(const PlayerId& player) const { return find(player).silence; }

    /// Those that have said hello. It takes a look at every player.
    std::vector<Session*> all_sessions() const;

    /// It takes a look at every player.
    std::vector<PlayerInfo> online_bots() const;

    /// Not true of one who is a bot only because their `hello` said so.
    bool is_bot_account(const PlayerId& player) const { return find(player).is_bot_account; }

    /// Nothing unless they are connected.
    std::optional<PlayerInfo> online_as(std::string_view name) const;

    /// The player as they are now, with their rating if one is at stake. One who is not here is left as given.
    PlayerInfo introduce(const PlayerInfo& player, std::optional<Category> stake) const;

    /// To each of the player's connections.
    void tell(const PlayerId& player, proto::Event event) const;

    /// To those of them that can show that kind of game.
    void tell(const PlayerId& player, proto::Event event, GameKind about) const;

private:
    struct Member {
        std::vector<Session*> sessions;  ///< First, and so beside the key: every move needs them.
        PlayerInfo player;
        PlayerRatings ratings;
        std::set<GameCode> games;
        std::optional<Sanction> silence;
        Instant last_seen;
        proto::EntryNumber listed_as = 0;
        std::vector<Session*> errands;
        bool is_bot_account = false;
    };

    using Members = std::unordered_map<PlayerId, Member, PlayerId::Hash>;

    const Member& find(const PlayerId& player) const;
    Member& enrol(const PlayerInfo& player);
    void rename(Member& member, const PlayerInfo& player);
    void make_way_for(const PlayerInfo& account);
    void add_suffix(Member& guest);
    void relist(Member& member);
    void drop_if_idle(Members::iterator member);

    const Scheduler& scheduler_;
    Lobby& lobby_;
    std::function<void(Session&)> on_new_bot_;
    Members members_;
    NamesInUse names_;
    Member nobody_;
};

}  // namespace chess::server
