#pragma once

#include <functional>

#include "server/service/analysis/analyses.hpp"
#include "server/service/analysis/fair_play_watch.hpp"
#include "server/service/analysis/move_trials.hpp"
#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Answers the requests for reports, second tries and results by opening. Whoever may see a game may ask about it, but
/// for `FairPlay`.
class AnalysisRequests {
public:
    AnalysisRequests(const Ports& ports, GameAccess& access, const FairPlayWatch& fair_play, EvaluationQueue& queue)
        : ports_(ports),
          access_(access),
          fair_play_(fair_play),
          analyses_(ports, queue),
          trials_(ports.scheduler, queue) {}

    void on_closed(Session& session) { analyses_.on_closed(session); }

    void handle(const proto::GetGameReport& request, const Call<proto::GameReportReply>& call);
    void handle(const proto::Analyse& request, const Call<proto::GameReportReply>& call);
    void handle(const proto::Retry& request, const Call<proto::RetryReply>& call);
    void handle(const proto::GetOpeningResults& request, const Call<proto::OpeningResultsReply>& call);

private:
    using WithReport = std::function<void(const Match&, const std::optional<proto::GameReport>&)>;

    /// These refuse the call themselves if the game cannot be had, or the player may have no help with it.
    void with_report(const GameCode& game, const AnyCall& call, WithReport action);
    bool check_fair_play(const Match& match, const AnyCall& call) const;

    const Ports& ports_;
    GameAccess& access_;
    const FairPlayWatch& fair_play_;
    Analyses analyses_;
    MoveTrials trials_;
};

}  // namespace chess::server
