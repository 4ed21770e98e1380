#pragma once

#include "proto/core/scope.hpp"
#include "server/service/ports/records.hpp"

namespace chess::server {

struct ApiTokenRecord {
    TokenHash hash;
    PlayerId owner;
    std::string description;
    proto::Scopes scopes;
    WallTime created_at;

    friend bool operator==(const ApiTokenRecord&, const ApiTokenRecord&) = default;
};

/// Personal API tokens. They are kept apart from logins, so that neither can pass for the other, and go with the
/// account.
class ApiTokenRepository {
public:
    virtual ~ApiTokenRepository() = default;

    /// It is for the caller to keep to the bound.
    virtual void add(const ApiTokenRecord& token) = 0;
    virtual std::optional<ApiTokenRecord> find(const TokenHash& hash) = 0;

    /// The oldest first.
    virtual std::vector<ApiTokenRecord> owned_by(const PlayerId& owner) = 0;
    virtual void revoke(const TokenHash& hash) = 0;
    virtual void revoke_all(const PlayerId& owner) = 0;
};

}  // namespace chess::server
