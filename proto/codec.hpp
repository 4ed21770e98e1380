#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/base/result.hpp"
#include "proto/notices.hpp"
#include "proto/requests.hpp"

// Messages to and from lines of JSON. Encoded lines end in a newline.
namespace chess::proto {

/// Ties a reply to its request. The unsigned form is only for numbers too large for the signed one.
using RequestId = std::variant<std::int64_t, std::uint64_t, std::string>;

/// What a line from a client turned out to be. The id is kept even if the rest is refused.
struct DecodedRequest {
    std::optional<RequestId> id;
    Result<Request, Error> request;
};

struct DecodedNotice {
    std::optional<RequestId> id;
    std::optional<Notice> notice;  ///< Nothing for an event that this build does not know.
};

std::string encode(const Request& request, const std::optional<RequestId>& id = std::nullopt);
std::string encode(const Notice& notice, const std::optional<RequestId>& id = std::nullopt);

DecodedRequest decode_request(std::string_view line);
Result<DecodedNotice, Error> decode_notice(std::string_view line);

}  // namespace chess::proto
