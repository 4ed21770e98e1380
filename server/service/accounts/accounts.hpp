#pragma once

#include "server/service/accounts/account_watcher.hpp"
#include "server/service/accounts/login_throttle.hpp"

namespace chess::server {

Refusal refusal_for(Hasher::Failure failure);

/// Registering, logging in and out, and changing a password.
///
/// A connection never changes its player. Logging in gives a token, with which to say hello.
class Accounts {
public:
    Accounts(const Ports& ports, const Limits& limits, ActivePlayers& players, AccountWatcher& watcher)
        : ports_(ports), limits_(limits), players_(players), watcher_(watcher) {}

    /// A guest becomes the account, and so keeps their games. Before hello, it is a new player.
    void handle(const proto::Register& request, const Call<proto::LoginReply>& call);
    void handle(const proto::LogIn& request, const Call<proto::LoginReply>& call);
    void handle(const proto::LogOut& request, const Call<>& call);
    void handle(const proto::ChangePassword& request, const Call<>& call);

private:
    using Proven = std::function<void(const PlayerRecord& account, const PasswordHash& new_hash)>;

    std::optional<Refusal> objection_to(const proto::Register& request, const AnyCall& call);
    void create(const std::string& name, const PasswordHash& password, const Call<proto::LoginReply>& call);

    /// Goes on only if the password is that account's, and then with the hash of any new one.
    void prove(const std::string& name, const Password& password, const std::optional<Password>& new_password,
               const AnyCall& call, const Proven& then);

    const Ports& ports_;
    const Limits& limits_;
    ActivePlayers& players_;
    AccountWatcher& watcher_;
    LoginThrottle login_throttle_;
    Throttle<std::string> wrong_club_codes_{10, std::chrono::minutes(1)};
    Throttle<std::string> registrations_{100, std::chrono::hours(1)};
};

}  // namespace chess::server
