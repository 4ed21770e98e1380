#pragma once

#include "server/service/core/session.hpp"

namespace chess::server {

/// Answers the requests about what has been: profiles, leaders, results and a player's own games.
class HistoryQueries {
public:
    explicit HistoryQueries(Store& store) : store_(store) {}

    void profile(const proto::GetProfile& request, const Call& call);
    void leaders(const proto::GetLeaders& request, const Call& call);
    void history(const proto::GetHistory& request, const Call& call);
    void summary(const GameCode& game, const Call& call);
    void export_games(const proto::ExportGames& request, const Call& call);

private:
    using Reply = Result<proto::AnyReply, Refusal>;

    void answer(const Call& call, std::function<Reply(const Records&)> work);

    Store& store_;
};

}  // namespace chess::server
