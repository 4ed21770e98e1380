// Bytes from a browser: as HTTP requests, with what the web door makes of their fields, and as WebSocket frames. Also
// as the PROXY header that may come ahead of those.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/base/text.hpp"
#include "server/doors/http/request_reader.hpp"
#include "server/doors/http/visitor.hpp"
#include "server/doors/listener/first_bytes.hpp"
#include "server/doors/listener/proxy/proxy_header.hpp"
#include "server/doors/web/websocket_framer.hpp"
#include "server/doors/web/websocket_handshake.hpp"
#include "tests/fuzz/lichess_request.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/harness/websocket.hpp"

namespace chess::fuzz {

namespace {

std::vector<server::HttpRequest> requests_in(std::string_view bytes, std::size_t piece) {
    server::RequestReader reader;
    std::vector<server::HttpRequest> requests;
    std::string unread;
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
        unread += bytes.substr(at, piece);
        while (const auto next = reader.read(unread)) {
            if (!*next) return requests;
            requests.push_back(**next);
        }
    }
    return requests;
}

void try_http_request(const server::HttpRequest& request) {
    require(request.path.find_first_of("\r\n") == std::string::npos, "a path cannot end a header field");
    const auto proxy = server::IpRange::parse("127.0.0.1").value();
    const server::Visitor visitor = server::visitor_of(request, server::parse_ip_address("127.0.0.1").value(), false,
                                                       {.trusted = {proxy}, .proxies = {proxy}});
    require(!visitor.origin.trusted && !visitor.origin.loopback, "a visitor gains nothing from a proxy");
    require(server::is_from_site(request, "own.invalid:1") == !request.field("origin"), "no other site is let in");
    require(server::serialize(server::answer_handshake(request), true, true).starts_with("HTTP/1.1 "),
            "a handshake gets a response");
    try_lichess_request(request);
}

/// The messages, and what was sent back, the close included.
std::pair<std::vector<std::string>, std::string> messages_in(std::string_view bytes, std::size_t piece) {
    constexpr std::size_t longest = 600;
    std::vector<std::string> messages;
    std::string sent;
    server::WebSocketFramer framer(longest, [&](std::string_view more) { sent += more; });
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
        const auto end = framer.feed(bytes.substr(at, piece), [&](std::string_view message) {
            require(message.size() <= longest && text::valid_length(message) == message.size(),
                    "a message is short, and text");
            messages.emplace_back(message);
        });
        if (!end) continue;
        framer.send_close(*end);
        break;
    }
    return {messages, sent};
}

void try_proxy_header(std::string_view bytes) {
    const auto header = server::read_proxy_header(bytes);
    require(header || bytes.size() < server::ProxyHeader::longest, "the wait for a header is bounded");
    if (!header || !*header) return;
    const server::ProxyHeader& found = **header;
    const auto alone = server::read_proxy_header(bytes.substr(0, found.length));
    require(alone && *alone && **alone == found, "what follows a header is no part of it");
    require(!server::read_proxy_header(bytes.substr(0, found.length - 1)), "a header may come in pieces");
    require(!server::is_loopback(found.visitor), "nobody comes through a proxy from loopback");
}

}  // namespace

void try_input(std::string_view input) {
    try_lichess_bytes(input);
    const std::size_t piece = 1 + input.size() % 7;
    const auto requests = requests_in(input, input.size());
    require(requests == requests_in(input, piece), "requests do not depend on how the bytes arrive");
    for (const server::HttpRequest& request : requests) try_http_request(request);
    // To HTTP, "SSH-" is a method like any other, but the protocol gives those first bytes to the ssh door.
    const auto door = input.starts_with("SSH-") ? server::WireProtocol::ssh : server::WireProtocol::http;
    if (!requests.empty() && text::is_upper(input.front()))
        require(server::protocol_of(input) == door, "a request goes to the door that its first bytes name");

    for (const std::string& signature : {std::string(), std::string("PROXY "), std::string("\r\n\r\n\0\r\nQUIT\n", 12)})
        try_proxy_header(signature + std::string(input));

    for (const std::string& frames : {std::string(input), test::client_frame(input.substr(0, 700))}) {
        require(messages_in(frames, frames.size()) == messages_in(frames, piece),
                "messages do not depend on how the bytes arrive");
    }
}

}  // namespace chess::fuzz
