#pragma once

#include "proto/accounts/api_tokens.hpp"
#include "server/service/ports/api_token_records.hpp"

// Work on API tokens that the service and the operator's commands share.
namespace chess::server {

proto::ApiToken shown_form_of(const ApiTokenRecord& record);

/// Stores the token's hash for that account, unless the description is unfit or the account has too many.
Result<proto::NewApiToken, Refusal> add_api_token(const Records& records, const PlayerId& account,
                                                  const proto::CreateApiToken& wish, const proto::Token& token,
                                                  WallTime now);

/// Nothing unless it is an API token that has not been revoked.
std::optional<std::pair<PlayerRecord, proto::Scopes>> holder_of_api_token(const Records& records,
                                                                          const proto::Token& token);

}  // namespace chess::server
