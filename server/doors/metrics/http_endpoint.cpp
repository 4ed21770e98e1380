#include "server/doors/metrics/http_endpoint.hpp"

#include <memory>
#include <string>
#include <string_view>

#include <asio/read_until.hpp>
#include <asio/write.hpp>
#include <fmt/format.h>

#include "common/base/text.hpp"
#include "server/doors/listener/acceptor.hpp"

namespace chess::server {

namespace {

/// One request and its response. It keeps itself alive until it is done or out of time.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(asio::ip::tcp::socket socket, std::shared_ptr<HttpEndpoint::Handler> handler)
        : socket_(std::move(socket)),
          deadline_(socket_.get_executor(), HttpEndpoint::time_limit),
          handler_(std::move(handler)) {}

    void start() {
        deadline_.async_wait([weak = weak_from_this()](const std::error_code& /*cancelled*/) {
            std::error_code ignored;
            if (const auto self = weak.lock()) self->socket_.close(ignored);
        });
        asio::async_read_until(
            socket_, asio::dynamic_buffer(request_, HttpEndpoint::longest_request), "\r\n\r\n",
            [self = shared_from_this()](const std::error_code& error, std::size_t /*count*/) {
                if (error == asio::error::not_found)
                    self->respond({"431 Request Header Fields Too Large", "That request is too long.\n"});
                if (!error) self->serve();
            });
    }

private:
    void serve() {
        const auto words = text::split(std::string_view(request_).substr(0, request_.find('\r')));
        if (words.size() != 3) return respond({"400 Bad Request", "That is not HTTP.\n"});
        if (words[0] != "GET" && words[0] != "HEAD") return respond({"501 Not Implemented", "Use GET.\n"});
        (*handler_)(words[1].substr(0, words[1].find('?')),
                    [self = shared_from_this()](const HttpEndpoint::Page& page) { self->respond(page); });
    }

    void respond(const HttpEndpoint::Page& page) {
        response_ = fmt::format(
            "HTTP/1.1 {}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: "
            "{}\r\nConnection: close\r\n\r\n{}",
            page.status, page.body.size(), request_.starts_with("HEAD ") ? "" : page.body);
        asio::async_write(socket_, asio::buffer(response_),
                          [self = shared_from_this()](const std::error_code& /*error*/, std::size_t /*count*/) {});
    }

    asio::ip::tcp::socket socket_;
    asio::steady_timer deadline_;
    std::shared_ptr<HttpEndpoint::Handler> handler_;
    std::string request_;
    std::string response_;
};

}  // namespace

HttpEndpoint::HttpEndpoint(EventLoop& loop, const MetricsOptions& options, Log& log, Handler handler) {
    // Each exchange holds the handler, which is how they are counted.
    auto admit = [shared = std::make_shared<Handler>(std::move(handler))](asio::ip::tcp::socket peer) {
        if (shared.use_count() <= most_connections) std::make_shared<Exchange>(std::move(peer), shared)->start();
    };
    acceptor_ = std::make_unique<Acceptor>(loop.context(),
                                           Acceptor::Place{options.address, options.port.value_or(0), "--metrics-"},
                                           log, std::move(admit));
}

HttpEndpoint::~HttpEndpoint() = default;

std::string HttpEndpoint::endpoint() const {
    return acceptor_->endpoint();
}

}  // namespace chess::server
