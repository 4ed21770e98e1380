#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "client/lichess/outside.hpp"
#include "client/lichess/site.hpp"
#include "client/net/socket_watch.hpp"
#include "common/base/result.hpp"

namespace chess::client::lichess {

class Libcurl;

/// A real site, through libcurl on the loop. Throws `std::runtime_error` if that is missing.
class Network final : public Outside {
public:
    Network(io::Loop& loop, Access access);
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    ~Network() override;

    Handle start(const HttpRequest& request, HttpHandlers handlers) override;
    Handle after(Millis delay, std::function<void()> task) override;
    Instant now() const override { return std::chrono::steady_clock::now(); }
    std::string site_name() const override { return access_.site.name(); }

private:
    class Transfer;

    // libcurl says with these what it wants to wait for.
    static int on_socket(void* request, int socket, int wanted, void* self, void* unused);
    static int on_timeout(void* multi, long milliseconds, void* self);

    /// Gives libcurl a turn, and only afterwards calls handlers, which may start and end requests.
    void act(int socket, int events);
    void report(std::uint64_t number);

    io::Loop& loop_;
    Access access_;
    std::unique_ptr<const Libcurl> curl_;
    io::Timer timer_{loop_};
    std::map<int, SocketWatch> sockets_;
    std::map<std::uint64_t, Transfer*> transfers_;
    std::uint64_t last_number_ = 0;
    void* multi_ = nullptr;
};

struct HttpResponse {
    int status = 0;
    std::string body;
};

/// One request and its answer, or the first MiB of that. It blocks, so it is for before and after the screens.
Result<HttpResponse, HttpFailure> fetch(const Access& access, const HttpRequest& request);

}  // namespace chess::client::lichess
