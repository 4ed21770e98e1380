#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "common/base/result.hpp"
#include "server/doors/http/http_message.hpp"

namespace chess::server {

/// Reads HTTP/1 requests from bytes, however they arrive. Boost.Beast does the parsing.
class RequestReader {
public:
    /// The request line with the header fields. A browser sends the cookies of every other program on the host.
    static constexpr std::size_t longest_head = std::size_t{16} * 1024;

    /// As it is sent, so with whatever frames its chunks.
    static constexpr std::size_t longest_body = std::size_t{16} * 1024;

    RequestReader();
    RequestReader(const RequestReader&) = delete;
    RequestReader& operator=(const RequestReader&) = delete;
    ~RequestReader();

    /// Takes from the front of `unread` what it can use. Nothing until a request is whole, or is known to be wrong.
    /// After a refusal, the rest cannot be read.
    std::optional<Result<HttpRequest, HttpResponse>> read(std::string& unread);

    bool is_within_a_request() const { return parser_ != nullptr; }

    /// True once for a request whose sender waits for "100 Continue" before it sends the body.
    bool take_wish_to_continue();

private:
    struct Parser;

    HttpResponse too_long(std::string_view unread) const;

    std::unique_ptr<Parser> parser_;
};

}  // namespace chess::server
