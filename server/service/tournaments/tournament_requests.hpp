#pragma once

#include "server/service/tournaments/active_tournaments.hpp"
#include "server/service/variants/offered_variants.hpp"

namespace chess::server {

/// Requests about tournaments: it adds who asks, and passes each to its tournament.
class TournamentRequests {
public:
    TournamentRequests(const Ports& ports, const Limits& limits, const OfferedVariants& variants,
                       const ActivePlayers& players, ActiveGames& games)
        : ports_(ports), variants_(variants), tournaments_(ports, limits, players, games) {}

    void recover() { tournaments_.recover(); }
    void on_closed(Session& session) { tournaments_.look_away(session); }
    void on_status(const Match& match) { tournaments_.on_status(match); }
    std::optional<GameKind> kind_of(const proto::TournamentCode& code) const { return tournaments_.kind_of(code); }

    /// For a tournament whose terms name none.
    void set_site(std::string site) { site_ = std::move(site); }

    void handle(const proto::ListTournaments& request, const Call<proto::TournamentList>& call);
    void handle(const proto::LookAtTournament& request, const Call<>& call);
    void handle(const proto::LookAwayFromTournament& request, const Call<>& call);
    void handle(const proto::EnterTournament& request, const Call<>& call);
    void handle(const proto::WithdrawFromTournament& request, const Call<>& call);
    void handle(const proto::AskForBye& request, const Call<>& call);
    void handle(const proto::ExportTournament& request, const Call<proto::ExportPart>& call);

    void handle(const proto::CreateTournament& request, const Call<proto::TournamentCreated>& call);
    void handle(const proto::AddEntrant& request, const Call<>& call);
    void handle(const proto::PairRound& request, const Call<>& call);
    void handle(const proto::SetPairing& request, const Call<>& call);
    void handle(const proto::StartRound& request, const Call<>& call);
    void handle(const proto::SetResult& request, const Call<>& call);
    void handle(const proto::EndTournament& request, const Call<>& call);
    void handle(const proto::PublishTournament& request, const Call<>& call);

private:
    using Action = std::function<void(tournaments::TournamentActor&)>;
    using FindEntry = std::function<Result<tournaments::Entry, Refusal>(const Records&, const proto::TournamentTerms&)>;

    /// Refuses the call itself if the tournament cannot be had, or its client cannot show its games.
    void with_tournament(const proto::TournamentCode& code, const AnyCall& call, Action action);

    /// These answer the call with what comes of the command.
    void submit(const proto::TournamentCode& code, tournaments::Command command, bool is_act, const Call<>& call);
    void enter(const proto::TournamentCode& code, FindEntry find_entry, bool is_act, const Call<>& call);

    /// For a command about the caller or, if they are an organiser, the entrant whom they name.
    template <class AboutOne>
    void submit_for(const proto::TournamentCode& code, std::optional<proto::EntrantNumber> entrant, AboutOne command,
                    const Call<>& call);

    const Ports& ports_;
    const OfferedVariants& variants_;
    tournaments::ActiveTournaments tournaments_;
    std::string site_;
};

}  // namespace chess::server
