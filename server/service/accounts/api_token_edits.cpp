#include "server/service/accounts/api_token_edits.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/domain/club/texts.hpp"
#include "server/service/accounts/tokens.hpp"

namespace chess::server {
namespace {

constexpr std::size_t api_fingerprint_length = 12;

proto::Scopes in_usual_order(proto::Scopes scopes) {
    std::ranges::sort(scopes);
    scopes.erase(std::ranges::unique(scopes).begin(), scopes.end());
    return scopes;
}

}  // namespace

proto::ApiToken shown_form_of(const ApiTokenRecord& record) {
    return {.fingerprint = record.hash.str().substr(0, api_fingerprint_length),
            .description = record.description,
            .scopes = record.scopes,
            .created_at = record.created_at};
}

Result<proto::NewApiToken, Refusal> add_api_token(const Records& records, const PlayerId& account,
                                                  const proto::CreateApiToken& wish, const proto::Token& token,
                                                  WallTime now) {
    const std::string_view description = text::trim(wish.description);
    if (auto objection = objection_to_line(description, "description", proto::ApiToken::longest_description))
        return *objection;
    if (std::ssize(records.api_tokens.owned_by(account)) >= proto::ApiTokenList::most_tokens) {
        return Refusal{ErrorCode::not_allowed, fmt::format("An account may have {} API tokens. Revoke one first.",
                                                           proto::ApiTokenList::most_tokens)};
    }
    const ApiTokenRecord record{.hash = hash_of(token),
                                .owner = account,
                                .description = std::string(description),
                                .scopes = in_usual_order(wish.scopes),
                                .created_at = now};
    records.api_tokens.add(record);
    return proto::NewApiToken{.token = token, .api_token = shown_form_of(record)};
}

std::optional<std::pair<PlayerRecord, proto::Scopes>> holder_of_api_token(const Records& records,
                                                                          const proto::Token& token) {
    const auto stored = records.api_tokens.find(hash_of(token));
    if (!stored) return std::nullopt;
    const auto holder = records.players.player(stored->owner);
    if (!holder) return std::nullopt;
    return std::pair(*holder, stored->scopes);
}

}  // namespace chess::server
