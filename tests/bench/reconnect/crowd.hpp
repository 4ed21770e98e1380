#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

#include "common/base/time.hpp"
#include "common/channel/tls.hpp"
#include "proto/core/line_framer.hpp"

namespace chess::load {

class HeldChannel;

/// A player with one game, who connects over TLS and is there once the game's state has come. The first visit makes
/// player and game, and later ones use the token. After a failure it tries again at once.
class Returner {
public:
    Returner(asio::io_context& context, const TlsContext& tls, std::uint16_t port)
        : tls_(tls), port_(port), socket_(context) {}

    /// Works out the first message of the next handshake, which a real crowd does on many machines at once.
    void prepare();
    void drop() { socket_.close(); }
    void connect();

    /// Sends what was prepared, and sees the visit through.
    void greet();

    bool is_at_rest() const { return is_there_; }
    int retries() const { return retries_; }

private:
    void advance();
    void on_line(std::string_view line);

    const TlsContext& tls_;
    std::uint16_t port_;
    asio::ip::tcp::socket socket_;
    std::shared_ptr<HeldChannel> wire_;
    std::unique_ptr<TlsChannel> channel_;
    proto::LineFramer framer_{proto::longest_notice};
    std::string outbox_;
    std::string token_;
    bool has_game_ = false;
    bool is_there_ = false;
    int retries_ = 0;
};

/// Players who all lose their connections in one moment, and come back in the next. One thread at a time may use it.
class Crowd {
public:
    /// Returns with all of them there, and ready to come back. Throws if they cannot get there.
    Crowd(std::uint16_t port, int size);

    /// Returns once all are back, or the time is up.
    void reconnect(Millis limit);

    std::int64_t present() const;
    std::int64_t retries() const;

private:
    asio::io_context context_{1};
    TlsContext tls_ = TlsContext::for_client(false);
    std::deque<Returner> players_;
};

}  // namespace chess::load
