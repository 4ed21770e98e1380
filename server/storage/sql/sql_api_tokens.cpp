#include "server/storage/sql/sql_api_tokens.hpp"

namespace chess::server {
namespace {

/// From the columns hash, player, description, scopes and created_at.
ApiTokenRecord api_token_at(const Query& row) {
    ApiTokenRecord token{.hash = TokenHash(row.text(0)),
                         .owner = PlayerId(row.text(1)),
                         .description = row.text(2),
                         .created_at = row.time(4)};
    const std::string names = row.text(3);
    for (const std::string_view name : text::split(names)) {
        if (const auto scope = from_name<proto::Scope>(name)) token.scopes.push_back(*scope);
    }
    return token;
}

}  // namespace

void SqlApiTokens::add(const ApiTokenRecord& token) {
    std::string names;
    for (const proto::Scope scope : token.scopes) names.append(names.empty() ? "" : " ").append(name_of(scope));
    sql_.run("INSERT INTO api_tokens (hash, player, description, scopes, created_at) VALUES (?, ?, ?, ?, ?)",
             token.hash, token.owner, token.description, names, token.created_at);
}

std::optional<ApiTokenRecord> SqlApiTokens::find(const TokenHash& hash) {
    Query row = sql_.query("SELECT hash, player, description, scopes, created_at FROM api_tokens WHERE hash = ?", hash);
    return row.next_row() ? std::optional(api_token_at(row)) : std::nullopt;
}

std::vector<ApiTokenRecord> SqlApiTokens::owned_by(const PlayerId& owner) {
    std::vector<ApiTokenRecord> tokens;
    Query row = sql_.query(
        "SELECT hash, player, description, scopes, created_at FROM api_tokens WHERE player = ? "
        "ORDER BY created_at, hash",
        owner);
    while (row.next_row()) tokens.push_back(api_token_at(row));
    return tokens;
}

void SqlApiTokens::revoke(const TokenHash& hash) {
    sql_.run("DELETE FROM api_tokens WHERE hash = ?", hash);
}

void SqlApiTokens::revoke_all(const PlayerId& owner) {
    sql_.run("DELETE FROM api_tokens WHERE player = ?", owner);
}

}  // namespace chess::server
