#include "server/service/accounts/ssh_requests.hpp"

#include <fmt/format.h>

#include "server/service/accounts/tokens.hpp"

namespace chess::server {

void SshRequests::handle(const proto::GetKeys& /*request*/, const Call<proto::KeysReply>& call) {
    store_.read(
        [player = call.session().player().id](const Records& records) { return records.players.tokens_of(player); },
        [call](const std::set<TokenHash>& credentials) {
            proto::KeysReply reply;
            for (const TokenHash& credential : credentials) {
                if (const auto fingerprint = fingerprint_in(credential))
                    reply.keys.push_back({*fingerprint, credential == call.session().token()});
            }
            call.accept(std::move(reply));
        },
        call.if_unavailable());
}

void SshRequests::handle(const proto::RemoveKey& request, const Call<>& call) {
    const PlayerId player = call.session().player().id;
    store_.edit(
        [player, key = account_credential({.ssh_key = request.fingerprint}, {})](const Records& records) {
            const bool is_own = records.players.tokens_of(player).contains(key);
            if (is_own) records.players.revoke(key);
            return is_own;
        },
        [this, player, call](bool removed) {
            if (!removed) return call.refuse({ErrorCode::not_allowed, "No such key is tied to your account."});
            call.accept();
            watcher_.review(player);
        },
        call.if_unavailable());
}

void SshRequests::handle(const proto::GetSettings& /*request*/, const Call<proto::SettingsReply>& call) {
    store_.read(
        [player = call.session().player().id](const Records& records) { return records.players.settings_of(player); },
        [call](const std::string& settings) { call.accept({settings}); }, call.if_unavailable());
}

void SshRequests::handle(const proto::SaveSettings& request, const Call<>& call) {
    if (request.settings.size() > proto::SaveSettings::longest) {
        return call.refuse({ErrorCode::bad_request,
                            fmt::format("\"settings\" may be at most {} bytes long.", proto::SaveSettings::longest)});
    }
    const auto save = [player = call.session().player().id, settings = request.settings](const Records& records) {
        records.players.set_settings(player, settings);
    };
    store_.commit({.edit = save}, [call](CommitStatus status) {
        if (status != CommitStatus::committed) return call.refuse(storage_refusal(status));
        call.accept();
    });
}

}  // namespace chess::server
