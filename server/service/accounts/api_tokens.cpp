#include "server/service/accounts/api_tokens.hpp"

#include <fmt/format.h>

#include "server/service/accounts/api_token_edits.hpp"
#include "server/service/club/edit_or_refuse.hpp"

namespace chess::server {
namespace {

/// Refuses the call itself if it is a guest's.
bool check_has_account(const AnyCall& call) {
    if (call.session().player().account) return true;
    call.refuse({ErrorCode::login_required, "API tokens and bot accounts need an account. Register, or log in."});
    return false;
}

}  // namespace

void ApiTokens::handle(const proto::CreateApiToken& request, const Call<proto::NewApiToken>& call) {
    if (!check_has_account(call)) return;
    edit_or_refuse(
        ports_.store, call,
        [request, player = call.session().player().id, login = call.session().token(), token = ports_.random.token(),
         now = call.arrival().wall](const Records& records) -> Result<proto::NewApiToken, Refusal> {
            // A login that a new password has just ended must not leave a token behind.
            if (!records.players.tokens_of(player).contains(login))
                return Refusal{ErrorCode::bad_token, "You have been logged out."};
            return add_api_token(records, player, request, token, now);
        },
        [call](const proto::NewApiToken& made) { call.accept(made); });
}

void ApiTokens::handle(const proto::ListApiTokens& /*request*/, const Call<proto::ApiTokenList>& call) {
    if (!check_has_account(call)) return;
    ports_.store.read(
        [player = call.session().player().id](const Records& records) { return records.api_tokens.owned_by(player); },
        [call](const std::vector<ApiTokenRecord>& owned) {
            proto::ApiTokenList list;
            for (const ApiTokenRecord& record : owned) list.api_tokens.push_back(shown_form_of(record));
            call.accept(std::move(list));
        },
        call.if_unavailable());
}

void ApiTokens::handle(const proto::RevokeApiToken& request, const Call<>& call) {
    if (!check_has_account(call)) return;
    edit_or_refuse(
        ports_.store, call,
        [player = call.session().player().id, request](const Records& records) -> Result<PlayerId, Refusal> {
            for (const ApiTokenRecord& record : records.api_tokens.owned_by(player)) {
                if (shown_form_of(record).fingerprint != request.fingerprint) continue;
                records.api_tokens.revoke(record.hash);
                return player;
            }
            return Refusal{ErrorCode::not_allowed, "Your account has no such API token."};
        },
        [this, call](const PlayerId& player) {
            call.accept();
            watcher_.review(player);
        });
}

void ApiTokens::handle(const proto::CheckApiTokens& request, const Call<proto::ApiGrants>& call) {
    if (const auto unfit = call.session().unfit_for_secrets()) return call.refuse(*unfit);
    if (request.tokens.size() > proto::CheckApiTokens::most_tokens) {
        return call.refuse({ErrorCode::bad_request, fmt::format("At most {} tokens can be checked at once.",
                                                                proto::CheckApiTokens::most_tokens)});
    }
    const auto look_up = [tokens = request.tokens](const Records& records) {
        proto::ApiGrants found;
        for (const proto::Token& token : tokens) {
            if (const auto holder = holder_of_api_token(records, token); holder && !holder->first.banned)
                found.grants.push_back({.token = token, .player = holder->first.player, .scopes = holder->second});
        }
        return found;
    };
    const auto answer = [call](const proto::ApiGrants& found) { call.accept(found); };
    // Anyone may ask, so a long list must not hold up the reads that hellos wait for.
    if (request.tokens.size() > 1) return ports_.store.read_in_background(look_up, answer, call.if_unavailable());
    ports_.store.read(look_up, answer, call.if_unavailable());
}

void ApiTokens::handle(const proto::BecomeBot& /*request*/, const Call<>& call) {
    if (!check_has_account(call)) return;
    const PlayerId player = call.session().player().id;
    edit_or_refuse(
        ports_.store, call,
        [player,
         has_games = !players_.games_of(player).empty()](const Records& records) -> Result<StoredPlayer, Refusal> {
            auto record = records.players.player(player);
            if (!record || !record->player.account) return Refusal{ErrorCode::bad_token, "You have been logged out."};
            if (!record->player.bot && (has_games || !records.results.history_of(player, std::nullopt, 1).empty())) {
                return Refusal{ErrorCode::not_allowed,
                               "Only an account that has no games, finished or not, can become a bot. Make a new one."};
            }
            records.players.make_bot(player);
            record->player.bot = true;
            return StoredPlayer::look_up(*record, records);
        },
        [this, call](const StoredPlayer& bot) {
            players_.update(bot);
            call.accept();
        });
}

}  // namespace chess::server
