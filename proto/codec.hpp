#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/base/result.hpp"
#include "proto/messages.hpp"

// Messages to and from lines of JSON. Encoded lines end in a newline.
namespace chess::proto {

struct DecodedNotice {
    std::optional<RequestId> id;
    std::optional<Notice> notice;  ///< Nothing for an event that this build does not know.
};

std::string encode(const Request& request, const std::optional<RequestId>& id = std::nullopt);
std::string encode(const AnyReply& reply, const std::optional<RequestId>& id = std::nullopt);
std::string encode(const Error& refusal, const std::optional<RequestId>& id = std::nullopt);
std::string encode(const Event& event);

DecodedRequest decode_request(std::string_view line);
Result<DecodedNotice, Error> decode_notice(std::string_view line);

/// Fills in the kind of reply that `blank` holds.
Result<AnyReply, Error> read_reply_like(AnyReply blank, const Ok& ok);

/// Reads an `ok` as the `Reply` of the request that it answers. The error names a field that is missing or wrong.
template <class Reply>
Result<Reply, Error> read_reply(const Ok& ok) {
    auto reply = read_reply_like(Reply{}, ok);
    if (!reply) return reply.error();
    return std::get<Reply>(std::move(*reply));
}

/// The reply as a client gets it, for whatever stands in for a server.
inline Ok ok_with(const AnyReply& reply = Done{}) {
    return {.unread = encode(reply)};
}

}  // namespace chess::proto
