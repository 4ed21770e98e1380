#pragma once

#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Answers the requests about what has been: profiles, leaders, results and a player's own games. The work is done on
/// the store's reading thread.
class HistoryQueries {
public:
    HistoryQueries(Store& store, GameAccess& access) : store_(store), access_(access) {}

    void handle(const proto::GetProfile& request, const Call<proto::ProfileReply>& call);
    void handle(const proto::GetLeaders& request, const Call<proto::LeadersReply>& call);
    void handle(const proto::GetHistory& request, const Call<proto::HistoryReply>& call);
    void handle(const proto::GetSummary& request, const Call<proto::SummaryReply>& call);
    void handle(const proto::ExportGames& request, const Call<proto::ExportReply>& call);

private:
    /// `work` gives the reply or a refusal, from the records.
    template <class Reply, class Work>
    void answer(const Call<Reply>& call, Work work);

    Store& store_;
    GameAccess& access_;
};

}  // namespace chess::server
