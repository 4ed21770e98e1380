#pragma once

#include "server/service/tournaments/tournament_actor.hpp"
#include "server/service/tournaments/tournament_viewers.hpp"

namespace chess::server::tournaments {

/// The tournaments in memory: an actor for each unfinished one, and for a finished one while someone looks at it. Of
/// the other finished ones it keeps a line for the list.
class ActiveTournaments {
public:
    static constexpr int most_unfinished = 100;
    static constexpr std::size_t most_listed = 1000;  ///< Older ones are still found by their codes.

    /// The actor is valid during the call. Work that is submitted to it keeps it so.
    using Visit = std::function<void(const Result<TournamentActor*, Refusal>&)>;

    ActiveTournaments(const Ports& ports, const Limits& limits, const ActivePlayers& players, ActiveGames& games);

    /// After the games have been recovered. One that cannot be replayed is reported and left out.
    void recover();

    /// Stores a new tournament under a new code.
    void open(const Created& created, const std::string& organiser, const Visit& visit);

    /// Finds the tournament, in the store if need be.
    void load(const TournamentCode& code, const Visit& visit);

    /// Of its games. Nothing unless the tournament is in memory or in the list.
    std::optional<GameKind> kind_of(const TournamentCode& code) const;

    /// Without those whose games the reader cannot show.
    proto::TournamentList list(int page, ClientAbilities reader) const;

    /// The tournament must be in memory.
    void look(Session& session, const proto::LookAtTournament& place);
    void look_away(Session& session);

    void on_status(const Match& match);

private:
    TournamentActor& admit(Tournament tournament);
    void on_loaded(const TournamentCode& code, Result<Tournament, Refusal> tournament);
    void on_changed(const TournamentActor& actor);
    void on_broken(const TournamentActor& actor);
    void reload(const TournamentCode& code);
    void drop_if_unused(const TournamentCode& code);
    void add_to_list(Listing listing);
    void show(Session& session, const proto::LookAtTournament& place);

    const Ports& ports_;
    TournamentActor::Surroundings surroundings_;
    std::map<TournamentCode, std::shared_ptr<TournamentActor>> actors_;
    std::map<TournamentCode, std::vector<Visit>> loading_;  ///< Bounded as the store's reads and the connections are.
    std::map<TournamentCode, Listing> finished_;
    std::set<TournamentCode> to_reload_;
    int being_opened_ = 0;
    TournamentViewers viewers_;
    std::unique_ptr<Timer> reload_timer_;
};

}  // namespace chess::server::tournaments
