#pragma once

#include <string>
#include <vector>

#include "proto/core/request.hpp"
#include "proto/core/scope.hpp"

// Personal tokens, with which programs use an account through the Lichess API, and bot accounts. A token never
// expires. These messages hold tokens, so never log one.
namespace chess::proto {

/// What can be shown of an API token at any time.
struct ApiToken {
    static constexpr std::size_t longest_description = 60;  ///< In characters.
    std::string fingerprint;                                ///< The start of its SHA-256, in hexadecimal.
    std::string description;
    Scopes scopes;
    WallTime created_at;

    friend bool operator==(const ApiToken&, const ApiToken&) = default;
    static void fields(auto& self, auto& field) {
        field("fingerprint", self.fingerprint);
        field("description", self.description);
        field("scopes", self.scopes);
        field("created_at", self.created_at);
    }
};

struct NewApiToken {
    Token token;  ///< Only this once: the server keeps its hash.
    ApiToken api_token;

    static void fields(auto& self, auto& field) {
        field("token", self.token);
        field("api_token", self.api_token);
    }
};

struct CreateApiToken {
    static constexpr std::string_view type = "create_api_token";
    using Reply = NewApiToken;
    std::string description;
    Scopes scopes;

    static void fields(auto& self, auto& field) {
        field("description", self.description);
        field("scopes", self.scopes);
    }
};

struct ApiTokenList {
    static constexpr int most_tokens = 20;  ///< For one account. A further one is refused.
    std::vector<ApiToken> api_tokens;       ///< The oldest first.

    static void fields(auto& self, auto& field) { field("api_tokens", self.api_tokens); }
};

struct ListApiTokens : Bare {
    static constexpr std::string_view type = "api_tokens";
    using Reply = ApiTokenList;
};

struct RevokeApiToken {
    static constexpr std::string_view type = "revoke_api_token";
    using Reply = Done;
    std::string fingerprint;

    static void fields(auto& self, auto& field) { field("fingerprint", self.fingerprint); }
};

/// A token that works, whose it is, and what it allows.
struct ApiGrant {
    Token token;
    PlayerInfo player;
    Scopes scopes;

    static void fields(auto& self, auto& field) {
        field("token", self.token);
        field("player", self.player);
        field("scopes", self.scopes);
    }
};

struct ApiGrants {
    std::vector<ApiGrant> grants;  ///< In the order asked. Unknown tokens and those of the banned are left out.

    static void fields(auto& self, auto& field) { field("grants", self.grants); }
};

struct CheckApiTokens {
    static constexpr std::string_view type = "check_api_tokens";
    using Reply = ApiGrants;
    static constexpr bool needs_no_hello = true;
    static constexpr std::size_t most_tokens = 1000;
    std::vector<Token> tokens;

    static void fields(auto& self, auto& field) { field("tokens", self.tokens); }
};

/// Makes the account a bot for good. It must not have played a game. An account that is a bot already gets an `ok`.
struct BecomeBot : Bare {
    static constexpr std::string_view type = "become_bot";
    using Reply = Done;
};

}  // namespace chess::proto
