#include "server/doors/lichess/api_error.hpp"

#include "common/base/text.hpp"
#include "common/json/writer.hpp"
#include "server/doors/lichess/shapes/replies.hpp"

namespace chess::server::lichess {

ApiError ApiError::of(const Refusal& refusal) {
    switch (refusal.code) {
        case ErrorCode::bad_token: return {HttpStatus::unauthorized, refusal.message};
        case ErrorCode::banned: return {HttpStatus::forbidden, refusal.message};
        case ErrorCode::tls_required: return {HttpStatus::forbidden, "This server takes only HTTPS. Use https://."};
        case ErrorCode::insecure:
            return {HttpStatus::forbidden,
                    "A token needs an encrypted connection. Use https://, and revoke this one if others could have "
                    "read it. Behind a proxy, the operator must name that with --proxy."};
        case ErrorCode::no_such_game: return {HttpStatus::not_found, refusal.message};
        case ErrorCode::unsupported_variant:
            return {HttpStatus::not_found, "That game is of a variant that Lichess does not have."};
        case ErrorCode::rate_limited: return {HttpStatus::too_many_requests, refusal.message};
        case ErrorCode::server_full:
        case ErrorCode::unavailable: return {HttpStatus::service_unavailable, refusal.message};
        default: return {HttpStatus::bad_request, refusal.message};
    }
}

HttpResponse ApiError::response() const {
    HttpResponse response{.status = status, .body = json::to_text(ErrorBody{message}), .content_type = json_type};
    if (status == HttpStatus::unauthorized) response.fields.emplace_back("WWW-Authenticate", "Bearer");
    return response;
}

ApiError not_covered(const HttpRequest& request) {
    return {HttpStatus::not_found, "Not found: this server has only a part of Lichess's API, and " +
                                       text::quoted(request.method + ' ' + request.path) + " is not covered."};
}

}  // namespace chess::server::lichess
