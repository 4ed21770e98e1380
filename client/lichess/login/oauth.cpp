#include "client/lichess/login/oauth.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/lichess/api/calls.hpp"
#include "client/lichess/api/field.hpp"
#include "client/lichess/api/form.hpp"

namespace chess::client::lichess {
namespace {

/// Lichess registers no clients, and shows this name when it asks the player.
constexpr const char* client_id = "chess-client";

}  // namespace

std::optional<proto::Token> token_from(std::string_view text) {
    constexpr std::size_t longest = 2048;
    const std::string_view token = text::trim(text);
    if (token.empty() || token.size() > longest || escaped(token) != token) return std::nullopt;
    return proto::Token(std::string(token));
}

std::string Authorization::address_at(const Site& site) const {
    return site.url() + "/oauth?" +
           encoded({{"response_type", "code"},
                    {"client_id", client_id},
                    {"redirect_uri", redirect_},
                    {"scope", fmt::format("{} challenge:read challenge:write", calls::play_scope)},
                    {"code_challenge_method", "S256"},
                    {"code_challenge", challenge_for(verifier_)},
                    {"state", state_}});
}

bool Authorization::is_answered_by(std::string_view address) const {
    return query_value(address, "state") == state_ && (query_value(address, "code") || query_value(address, "error"));
}

Result<HttpRequest, std::string> Authorization::exchange_for(std::string_view address) const {
    const auto code = query_value(address, "code");
    if (!code)
        return fmt::format("The login was not granted: {}.", text::quoted(query_value(address, "error").value_or("")));
    return HttpRequest{.method = HttpRequest::Method::post,
                       .target = "/api/token",
                       .body = encoded({{"grant_type", "authorization_code"},
                                        {"code", *code},
                                        {"code_verifier", verifier_},
                                        {"redirect_uri", redirect_},
                                        {"client_id", client_id}})};
}

std::optional<proto::Token> read_access_token(std::string_view body) {
    const json::Value document = document_of(body);
    return token_from(Field(&document)["access_token"].text());
}

HttpRequest token_test(const proto::Token& token) {
    return {.method = HttpRequest::Method::post,
            .target = "/api/token/test",
            .body = token.str(),
            .body_type = "text/plain"};
}

std::optional<std::vector<std::string>> read_scopes(std::string_view body, const proto::Token& token) {
    const json::Value document = document_of(body);
    const Field known = Field(&document)[token.str()];
    if (!known.exists()) return std::nullopt;
    const std::string list = known["scopes"].text();
    const std::vector<std::string_view> scopes = text::split(list, ", ");
    return std::vector<std::string>(scopes.begin(), scopes.end());
}

}  // namespace chess::client::lichess
