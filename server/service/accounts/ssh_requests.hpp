#pragma once

#include "server/service/accounts/account_watcher.hpp"

namespace chess::server {

/// An account's ssh keys, and the settings of a player whose client has nowhere to keep them.
class SshRequests {
public:
    SshRequests(Store& store, AccountWatcher& watcher) : store_(store), watcher_(watcher) {}

    void handle(const proto::GetKeys& request, const Call<proto::KeysReply>& call);
    void handle(const proto::RemoveKey& request, const Call<>& call);
    void handle(const proto::GetSettings& request, const Call<proto::SettingsReply>& call);
    void handle(const proto::SaveSettings& request, const Call<>& call);

private:
    Store& store_;
    AccountWatcher& watcher_;
};

}  // namespace chess::server
