#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "proto/core/session.hpp"

namespace chess::proto {

enum class ErrorCode : std::uint8_t {
    bad_request,
    bad_json,
    unknown_type,
    too_large,
    unsupported_protocol,
    tls_required,
    hello_required,
    bad_token,
    bad_login,
    login_required,
    name_taken,
    no_such_player,
    banned,
    insecure,
    bad_fen,
    no_such_game,
    game_full,
    not_a_player,
    not_started,
    not_your_turn,
    illegal_move,
    ambiguous_move,
    stale,
    game_over,
    not_allowed,
    rate_limited,
    server_full,
    unavailable,
    not_an_organiser,
    no_such_tournament,
    silenced,
    bad_invitation,
    unsupported_variant,
};

constexpr auto values_of(ErrorCode /*any*/) {
    return values_up_to<ErrorCode::unsupported_variant>();
}
std::string_view name_of(ErrorCode code);
std::ostream& operator<<(std::ostream& out, ErrorCode code);

/// The refusal of a request. A code that this build does not know is read as `bad_request`.
struct Error {
    static constexpr std::string_view type = "error";
    ErrorCode code = ErrorCode::bad_request;
    std::string message;                       ///< A sentence for a person.
    std::optional<Registration> registration;  ///< With `login_required` for hello.

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("message", self.message);
        field("registration", self.registration);
    }
};

}  // namespace chess::proto
