#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/doors/http/streamed_body.hpp"
#include "server/doors/listener/door.hpp"

namespace chess::server {

enum class HttpStatus : std::uint16_t {
    switching_protocols = 101,
    ok = 200,
    created = 201,
    not_modified = 304,
    temporary_redirect = 307,
    bad_request = 400,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    request_timeout = 408,
    content_too_large = 413,
    uri_too_long = 414,
    upgrade_required = 426,
    too_many_requests = 429,
    header_fields_too_large = 431,
    not_implemented = 501,
    service_unavailable = 503,
};

struct HttpRequest {
    std::string method;
    std::string path;  ///< As it was sent, without any query.
    std::string query;

    /// By name in small letters. One that is repeated has its values joined by commas.
    std::map<std::string, std::string, std::less<>> fields;
    std::string body;
    bool keep_alive = false;
    bool takes_chunks = true;  ///< Not in HTTP/1.0, which some proxies speak.

    friend bool operator==(const HttpRequest&, const HttpRequest&) = default;

    bool only_reads() const { return method == "GET" || method == "HEAD"; }
    std::optional<std::string_view> field(std::string_view name) const;

    /// Whether that field's list has the item, in any letter case, and not with a weight of 0.
    bool lists(std::string_view name, std::string_view item) const;
};

struct HttpResponse {
    HttpStatus status = HttpStatus::ok;
    std::string body;
    std::string content_type = "text/plain; charset=utf-8";
    std::vector<std::pair<std::string, std::string>> fields;

    /// With `switching_protocols`: makes the door that has the connection from then on.
    std::function<std::unique_ptr<Door>(ByteStream&)> upgrade;

    /// In place of `body`.
    std::shared_ptr<StreamedBody> stream;
};

/// The response as bytes. One to a HEAD request has no body.
std::string serialize(const HttpResponse& response, bool with_body, bool keep_alive);

/// What goes before a streamed body.
std::string head_of(const HttpResponse& response);

}  // namespace chess::server
