#pragma once

#include "server/service/accounts/active_players.hpp"
#include "server/service/core/throttle.hpp"

namespace chess::server {

/// Players' complaints, from being made until an organiser closes them. The chat in one is what the server sent the
/// reporter, so it cannot be made up.
class Reports {
public:
    Reports(Store& store, const ActivePlayers& players) : store_(store), players_(players) {}

    void handle(const proto::ReportPlayer& request, const Call<>& call);
    void handle(const proto::ListReports& request, const Call<proto::ReportList>& call);
    void handle(const proto::CloseReport& request, const Call<>& call);

private:
    /// Counts an attempt, whatever comes of it, or says that there were too many.
    std::optional<Refusal> admit(const AnyCall& call);
    void tell_organisers(const proto::Report& report) const;

    Store& store_;
    const ActivePlayers& players_;
    Throttle<PlayerId> by_player_{10, std::chrono::hours(1)};
    Throttle<std::string> by_address_{30, std::chrono::hours(1)};
};

}  // namespace chess::server
