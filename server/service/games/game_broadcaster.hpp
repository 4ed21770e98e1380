#pragma once

#include <deque>
#include <map>
#include <set>
#include <vector>

#include "server/domain/match/report.hpp"
#include "server/service/accounts/active_players.hpp"
#include "server/service/games/spectator_feed.hpp"

namespace chess::server {

/// Who hears about each game: every connection of its players at once, and then its spectators, in slices between
/// which the loop does other work. Nobody gets an event twice.
class GameBroadcaster {
public:
    GameBroadcaster(const ActivePlayers& players, Scheduler& scheduler, const OpeningBook& openings)
        : players_(players), scheduler_(scheduler), openings_(openings) {}

    void add_spectator(const GameCode& game, Session& session);
    void remove_spectator(const GameCode& game, Session& session);

    /// They go once they have heard all.
    void dismiss_spectators(const GameCode& game);

    /// Returns the games that it was watching.
    std::set<GameCode> remove_everywhere(Session& session);

    bool is_watching(const GameCode& game, Session& session) const;
    bool is_watched(const GameCode& game) const { return feeds_.contains(game); }
    std::size_t games_watched_by(Session& session) const;

    /// Without any who are its players.
    int count_spectators(const Match& match) const;

    void tell(const Match& match, proto::Event&& event, const Session* except = nullptr);
    void tell_state(const Match& match, Detail detail, const Moment& now);
    /// As it is told, with its opening.
    proto::State state_to_tell(const Match& match, Detail detail, const Moment& now) const;

    /// To the players or to the spectators, as the line says, but for those who have muted or blocked the speaker.
    void pass_on(const Match& match, const proto::Said& said);

    /// Tries the spectators again who were too far behind. To be called now and then.
    void wake_stragglers();

private:
    /// Takes the loop about a quarter of a millisecond.
    static constexpr int slice = 32;

    /// Visits each connection of each player, if it can show the game.
    void for_players_of(const Match& match, const auto& visit) const {
        const GameKind kind = GameKind::of(match.terms());
        for (const PlayerInfo* player : match.players()) {
            for (Session* session : players_.sessions_of(player->id)) {
                if (session->can_show(kind)) visit(*session);
            }
        }
    }

    /// Null if nobody watches. The feed has its turn soon.
    SpectatorFeed* wake_feed(const Match& match);
    void line_up(const GameCode& game);
    void tell_next_slice();

    const ActivePlayers& players_;
    Scheduler& scheduler_;
    const OpeningBook& openings_;
    std::map<GameCode, SpectatorFeed> feeds_;
    std::map<Session*, std::set<GameCode>> watched_;
    std::deque<GameCode> line_;  ///< The feeds with work to do, each once. They take turns.
    std::set<GameCode> in_line_;
};

}  // namespace chess::server
