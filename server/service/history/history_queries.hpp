#pragma once

#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Answers the requests about what has been: profiles, leaders, results, and games as PGN or as positions. The work
/// is done on threads of the store's, and whatever replays a game in its background.
class HistoryQueries {
public:
    HistoryQueries(const Ports& ports, GameAccess& access)
        : store_(ports.store), openings_(ports.openings), access_(access) {}

    void handle(const proto::GetProfile& request, const Call<proto::ProfileReply>& call);
    void handle(const proto::GetLeaders& request, const Call<proto::LeadersReply>& call);
    void handle(const proto::GetHistory& request, const Call<proto::HistoryReply>& call);
    void handle(const proto::GetSummary& request, const Call<proto::SummaryReply>& call);
    void handle(const proto::ExportGames& request, const Call<proto::ExportReply>& call);
    void handle(const proto::GetPgn& request, const Call<proto::PgnReply>& call);
    void handle(const proto::GetReplay& request, const Call<proto::ReplayReply>& call);
    void handle(const proto::GetRecord& request, const Call<proto::GameRecord>& call);

private:
    /// `work` gives the reply or a refusal, from the records.
    template <class Reply, class Work>
    void answer(const Call<Reply>& call, Work work);

    /// The same from a game, which is replayed for it. A wrong code counts as one.
    template <class Reply, class Work>
    void answer_from_match(const GameCode& game, const Call<Reply>& call, const Work& work);

    Store& store_;
    const OpeningBook& openings_;
    GameAccess& access_;
};

}  // namespace chess::server
