#pragma once

#include "server/service/accounts/account_watcher.hpp"

namespace chess::server {

/// Making, listing, revoking and checking personal API tokens, and making an account a bot.
class ApiTokens {
public:
    ApiTokens(const Ports& ports, ActivePlayers& players, AccountWatcher& watcher)
        : ports_(ports), players_(players), watcher_(watcher) {}

    void handle(const proto::CreateApiToken& request, const Call<proto::NewApiToken>& call);
    void handle(const proto::ListApiTokens& request, const Call<proto::ApiTokenList>& call);
    void handle(const proto::RevokeApiToken& request, const Call<>& call);
    void handle(const proto::CheckApiTokens& request, const Call<proto::ApiGrants>& call);
    void handle(const proto::BecomeBot& request, const Call<>& call);

private:
    const Ports& ports_;
    ActivePlayers& players_;
    AccountWatcher& watcher_;
};

}  // namespace chess::server
