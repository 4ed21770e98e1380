#pragma once

#include <string>

#include "server/domain/vocabulary.hpp"
#include "server/doors/http/http_message.hpp"

namespace chess::server::lichess {

inline constexpr const char* json_type = "application/json";
inline constexpr const char* ndjson_type = "application/x-ndjson";

/// A refusal as the API gives it.
struct ApiError {
    HttpStatus status = HttpStatus::bad_request;
    std::string message;

    /// With the status that it has on most routes.
    static ApiError of(const Refusal& refusal);

    HttpResponse response() const;
};

ApiError not_covered(const HttpRequest& request);

}  // namespace chess::server::lichess
