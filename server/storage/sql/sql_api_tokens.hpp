#pragma once

#include "server/service/ports/api_token_records.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// API tokens in SQL. A token's scopes are kept by name, with blanks between them.
class SqlApiTokens final : public ApiTokenRepository {
public:
    explicit SqlApiTokens(Sql& sql) : sql_(sql) {}

    void add(const ApiTokenRecord& token) override;
    std::optional<ApiTokenRecord> find(const TokenHash& hash) override;
    std::vector<ApiTokenRecord> owned_by(const PlayerId& owner) override;
    void revoke(const TokenHash& hash) override;
    void revoke_all(const PlayerId& owner) override;

private:
    Sql& sql_;
};

}  // namespace chess::server
