#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "server/doors/listener/listener.hpp"
#include "server/service/ports/log.hpp"

namespace chess::server {

class Acceptor;

/// As much of HTTP as a monitor needs: one GET or HEAD to a connection, answered with text.
class HttpEndpoint {
public:
    static constexpr long most_connections = 16;
    static constexpr std::size_t longest_request = 8192;
    static constexpr std::chrono::seconds time_limit{10};

    struct Page {
        std::string status = "200 OK";
        std::string body;
    };
    using Respond = std::function<void(const Page&)>;

    /// Gets the path without any query, and responds now or later.
    using Handler = std::function<void(std::string_view path, const Respond&)>;

    /// Throws `std::runtime_error`, with a line for the operator, if it cannot listen.
    HttpEndpoint(EventLoop& loop, const MetricsOptions& options, Log& log, Handler handler);
    HttpEndpoint(const HttpEndpoint&) = delete;
    HttpEndpoint& operator=(const HttpEndpoint&) = delete;
    ~HttpEndpoint();

    std::string endpoint() const;

private:
    std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace chess::server
