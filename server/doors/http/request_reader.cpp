#include "server/doors/http/request_reader.hpp"

#include <algorithm>
#include <utility>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::server {

namespace {

using ParsedRequest = boost::beast::http::request<boost::beast::http::string_body>;

HttpRequest request_from(ParsedRequest parsed) {
    const std::string target(parsed.target());
    const std::size_t mark = target.find('?');
    HttpRequest request{.method = std::string(parsed.method_string()),
                        .path = target.substr(0, mark),
                        .query = mark != std::string::npos ? target.substr(mark + 1) : "",
                        .body = std::move(parsed.body()),
                        .keep_alive = parsed.keep_alive() && parsed.version() >= 11,
                        .takes_chunks = parsed.version() >= 11};
    for (const auto& field : parsed) {
        std::string& value = request.fields[text::lowercase(std::string(field.name_string()))];
        value.append(value.empty() ? "" : ", ").append(std::string(field.value()));
    }
    return request;
}

bool expects_to_continue(const ParsedRequest& head) {
    return head.version() >= 11 && boost::beast::iequals(head[boost::beast::http::field::expect], "100-continue");
}

HttpResponse body_too_long() {
    return {HttpStatus::content_too_large,
            fmt::format("A body may be at most {} bytes long.\n", RequestReader::longest_body)};
}

}  // namespace

struct RequestReader::Parser {
    Parser() {
        beast.header_limit(longest_head + 1);  // Its limit is on each call, so `room` keeps the one on the whole.
        beast.body_limit(longest_body);
    }

    boost::beast::http::request_parser<ParsedRequest::body_type> beast;
    std::size_t room = longest_head;  ///< What is left of the limit on the head, and then on the body.
    bool wishes_to_continue = false;
};

RequestReader::RequestReader() = default;
RequestReader::~RequestReader() = default;

std::optional<Result<HttpRequest, HttpResponse>> RequestReader::read(std::string& unread) {
    using boost::beast::http::error;
    while (!unread.empty()) {
        if (!parser_) parser_ = std::make_unique<Parser>();
        auto& [beast, room, wishes_to_continue] = *parser_;
        if (room == 0) return too_long(unread);
        const bool was_in_head = !beast.is_header_done();
        boost::beast::error_code fault;
        const std::size_t used = beast.put(boost::asio::buffer(unread.data(), std::min(unread.size(), room)), fault);
        unread.erase(0, used);
        room -= used;

        if (fault == error::need_more && unread.size() < room) break;
        if (fault == error::need_more) return too_long(unread);
        if (fault == error::body_limit) return body_too_long();
        if (fault)
            return HttpResponse{HttpStatus::bad_request, fmt::format("That is not HTTP: {}.\n", fault.message())};
        if (beast.is_done()) return request_from(std::exchange(parser_, nullptr)->beast.release());
        if (!was_in_head || !beast.is_header_done()) continue;
        room = longest_body;
        wishes_to_continue = expects_to_continue(beast.get());
    }
    return std::nullopt;
}

bool RequestReader::take_wish_to_continue() {
    return parser_ && std::exchange(parser_->wishes_to_continue, false);
}

HttpResponse RequestReader::too_long(std::string_view unread) const {
    if (parser_->beast.is_header_done()) return body_too_long();
    const bool is_in_first_line =
        parser_->room == longest_head && unread.substr(0, longest_head).find('\n') == std::string_view::npos;
    return {is_in_first_line ? HttpStatus::uri_too_long : HttpStatus::header_fields_too_large,
            fmt::format("A request's line and header fields may be at most {} bytes long.\n", longest_head)};
}

}  // namespace chess::server
