#include "server/doors/http/http_message.hpp"

#include <algorithm>

#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/http/fields.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/http/serializer.hpp>
#include <boost/beast/http/span_body.hpp>

namespace chess::server {

namespace beast = boost::beast;

namespace {

using OutgoingMessage = beast::http::response<beast::http::span_body<const char>>;

bool has_content(const HttpResponse& response) {
    return response.status != HttpStatus::switching_protocols && response.status != HttpStatus::not_modified;
}

OutgoingMessage message_of(const HttpResponse& response, bool keep_alive) {
    OutgoingMessage message;
    message.result(static_cast<unsigned>(response.status));
    if (has_content(response)) {
        message.set(beast::http::field::content_type, response.content_type);
        message.set("X-Content-Type-Options", "nosniff");
    }
    for (const auto& [name, value] : response.fields) message.set(name, value);
    message.keep_alive(keep_alive);
    return message;
}

std::string bytes_of(const OutgoingMessage& message, bool to_its_end) {
    std::string bytes;
    beast::http::response_serializer<OutgoingMessage::body_type> serializer(message);
    serializer.split(!to_its_end);
    for (beast::error_code error; !error && !(to_its_end ? serializer.is_done() : serializer.is_header_done());) {
        serializer.next(error, [&](beast::error_code& /*error*/, const auto& buffers) {
            const std::string part = beast::buffers_to_string(buffers);
            bytes += part;
            serializer.consume(part.size());
        });
    }
    return bytes;
}

}  // namespace

std::optional<std::string_view> HttpRequest::field(std::string_view name) const {
    const auto found = fields.find(name);
    if (found == fields.end()) return std::nullopt;
    return found->second;
}

bool HttpRequest::lists(std::string_view name, std::string_view item) const {
    const auto is_weight_of_zero = [](const auto& parameter) {
        return beast::iequals(parameter.first, "q") &&
               parameter.second.find_first_not_of("0.") == beast::string_view::npos;
    };
    const std::string_view value = field(name).value_or("");
    const beast::http::ext_list items({value.data(), value.size()});
    // NOLINTBEGIN(modernize-use-ranges): Beast's lists are no ranges to the standard library.
    return std::any_of(items.begin(), items.end(), [&](const auto& listed) {
        return beast::iequals(listed.first, {item.data(), item.size()}) &&
               std::none_of(listed.second.begin(), listed.second.end(), is_weight_of_zero);
    });
    // NOLINTEND(modernize-use-ranges)
}

std::string serialize(const HttpResponse& response, bool with_body, bool keep_alive) {
    OutgoingMessage message = message_of(response, keep_alive);
    if (has_content(response)) {
        message.content_length(response.body.size());
        if (with_body) message.body() = {response.body.data(), response.body.size()};
    }
    return bytes_of(message, true);
}

std::string head_of(const HttpResponse& response) {
    return bytes_of(message_of(response, false), false);
}

}  // namespace chess::server
