#include "proto/core/error.hpp"

#include <ostream>

namespace chess::proto {

std::string_view name_of(ErrorCode code) {
    switch (code) {
        case ErrorCode::bad_request: return "bad_request";
        case ErrorCode::bad_json: return "bad_json";
        case ErrorCode::unknown_type: return "unknown_type";
        case ErrorCode::too_large: return "too_large";
        case ErrorCode::unsupported_protocol: return "unsupported_protocol";
        case ErrorCode::tls_required: return "tls_required";
        case ErrorCode::hello_required: return "hello_required";
        case ErrorCode::bad_token: return "bad_token";
        case ErrorCode::bad_login: return "bad_login";
        case ErrorCode::login_required: return "login_required";
        case ErrorCode::name_taken: return "name_taken";
        case ErrorCode::no_such_player: return "no_such_player";
        case ErrorCode::banned: return "banned";
        case ErrorCode::insecure: return "insecure";
        case ErrorCode::bad_fen: return "bad_fen";
        case ErrorCode::no_such_game: return "no_such_game";
        case ErrorCode::game_full: return "game_full";
        case ErrorCode::not_a_player: return "not_a_player";
        case ErrorCode::not_started: return "not_started";
        case ErrorCode::not_your_turn: return "not_your_turn";
        case ErrorCode::illegal_move: return "illegal_move";
        case ErrorCode::ambiguous_move: return "ambiguous_move";
        case ErrorCode::stale: return "stale";
        case ErrorCode::game_over: return "game_over";
        case ErrorCode::not_an_organiser: return "not_an_organiser";
        case ErrorCode::no_such_tournament: return "no_such_tournament";
        case ErrorCode::silenced: return "silenced";
        case ErrorCode::bad_invitation: return "bad_invitation";
        case ErrorCode::unsupported_variant: return "unsupported_variant";
        case ErrorCode::not_allowed: return "not_allowed";
        case ErrorCode::rate_limited: return "rate_limited";
        case ErrorCode::server_full: return "server_full";
        case ErrorCode::unavailable: break;
    }
    return "unavailable";
}

std::ostream& operator<<(std::ostream& out, ErrorCode code) {
    return out << name_of(code);
}

}  // namespace chess::proto
