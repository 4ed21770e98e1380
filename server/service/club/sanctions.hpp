#pragma once

#include "server/service/accounts/account_watcher.hpp"

namespace chess::server {

/// Imposes and lifts bans and silences, and lifts each by itself when its end has come.
class Sanctions {
public:
    Sanctions(const Ports& ports, ActivePlayers& players, AccountWatcher& watcher);

    void handle(const proto::ImposeSanction& request, const Call<>& call);
    void handle(const proto::LiftSanction& request, const Call<>& call);

private:
    /// No sanction is shorter than an hour, so looking this often finds every end in time, whoever set it.
    static constexpr std::chrono::minutes interval{1};

    void look_for_the_next_end();
    void lift_lapsed();
    void look_again_in(Millis time);

    const Ports& ports_;
    ActivePlayers& players_;
    AccountWatcher& watcher_;
    std::unique_ptr<Timer> timer_;
};

}  // namespace chess::server
