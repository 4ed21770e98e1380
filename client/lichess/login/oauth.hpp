#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/lichess/login/digests.hpp"
#include "client/lichess/outside.hpp"
#include "client/lichess/site.hpp"

// Getting, checking and revoking a token, as values.
namespace chess::client::lichess {

/// Nothing unless the text could be one, and so is safe in a header.
std::optional<proto::Token> token_from(std::string_view text);

/// One attempt at OAuth's authorization code flow, with PKCE.
class Authorization {
public:
    explicit Authorization(std::string redirect) : redirect_(std::move(redirect)) {}

    /// For the player's browser.
    std::string address_at(const Site& site) const;

    /// Whether an address that the browser was sent back to belongs to this attempt.
    bool is_answered_by(std::string_view address) const;

    /// Trades the code in such an address for a token. The error is a sentence.
    Result<HttpRequest, std::string> exchange_for(std::string_view address) const;

private:
    std::string redirect_;
    std::string verifier_ = random_secret();
    std::string state_ = random_secret();
};

std::optional<proto::Token> read_access_token(std::string_view body);

HttpRequest token_test(const proto::Token& token);

/// From the answer to that. Nothing if the site does not know the token.
std::optional<std::vector<std::string>> read_scopes(std::string_view body, const proto::Token& token);

}  // namespace chess::client::lichess
