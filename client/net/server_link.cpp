#include "client/net/server_link.hpp"

#include <array>

#include <asio/connect.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>

#include "proto/line_framer.hpp"

namespace chess::client {
namespace {

using asio::ip::tcp;

/// For finding the host, connecting and the first reply, together.
constexpr std::chrono::seconds first_answer_limit{5};

}  // namespace

/// One connection, from looking up the name to its end. Handlers keep it alive; once it is closed it tells nobody.
class ServerLink::Attempt : public std::enable_shared_from_this<Attempt> {
public:
    Attempt(asio::io_context& context, Listener& listener)
        : listener_(&listener), resolver_(context), socket_(context), timer_(context) {}

    void start(const Address& address, Millis delay) {
        after(delay, [this, address] {
            after(first_answer_limit, [this] { fail(LinkFailure::no_answer); });
            resolver_.async_resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service,
                                    while_open([this](const std::error_code& error, const auto& endpoints) {
                                        error ? fail(LinkFailure::unknown_host) : connect(endpoints);
                                    }));
        });
    }

    void send(const std::string& line) {
        if (!connected_) return;
        queued_ += line;
        if (writing_.empty()) write();
    }

    void close() {
        listener_ = nullptr;
        connected_ = false;
        std::error_code ignored;
        socket_.close(ignored);
        resolver_.cancel();
        timer_.cancel();
    }

private:
    template <class Handler>
    struct WhileOpen {
        std::shared_ptr<Attempt> attempt;
        Handler handler;

        void operator()(const auto&... results) const {
            if (attempt->listener_ != nullptr) handler(results...);
        }
    };

    template <class Handler>
    WhileOpen<Handler> while_open(Handler handler) {
        return {shared_from_this(), std::move(handler)};
    }

    /// Replaces whatever the timer was set to do.
    void after(Millis delay, std::function<void()> action) {
        timer_.expires_after(delay);
        timer_.async_wait(while_open([this, action = std::move(action)](const std::error_code& cancelled) {
            if (!cancelled && timer_.expiry() <= std::chrono::steady_clock::now()) action();
        }));
    }

    void connect(const tcp::resolver::results_type& endpoints) {
        // A name such as localhost has several addresses. That one of them refused says more than how the last failed.
        const auto note_refusal = [this](const std::error_code& previous, const tcp::endpoint& /*next*/) {
            refused_ = refused_ || previous == asio::error::connection_refused;
            return true;
        };
        asio::async_connect(socket_, endpoints, note_refusal,
                            while_open([this, note_refusal](const std::error_code& error, const tcp::endpoint& peer) {
                                note_refusal(error, peer);
                                if (error) return fail(refused_ ? LinkFailure::refused : LinkFailure::unreachable);
                                std::error_code ignored;
                                socket_.set_option(tcp::no_delay(true), ignored);
                                connected_ = true;
                                read();
                                listener_->on_connected();
                            }));
    }

    void read() {
        socket_.async_read_some(
            asio::buffer(buffer_), while_open([this](const std::error_code& error, std::size_t count) {
                if (error) return fail(LinkFailure::lost);
                if (!framer_.feed({buffer_.data(), count}, [this](std::string_view line) { deliver(line); })) {
                    fail(LinkFailure::not_a_chess_server);
                }
                if (connected_) read();
            }));
    }

    void deliver(std::string_view line) {
        const auto notice = proto::decode_notice(line);
        if (!notice) return fail(LinkFailure::not_a_chess_server);
        after(proto::longest_silence, [this] { fail(LinkFailure::no_answer); });
        if (listener_ != nullptr) listener_->on_notice(*notice);
    }

    void write() {
        writing_ = std::exchange(queued_, {});
        asio::async_write(socket_, asio::buffer(writing_),
                          while_open([this](const std::error_code& error, std::size_t) {
                              writing_.clear();
                              // After a failed write the read fails too, but not before it has delivered the server's
                              // last words.
                              if (!error && !queued_.empty()) write();
                          }));
    }

    void fail(LinkFailure failure) {
        Listener* listener = listener_;
        close();
        if (listener != nullptr) listener->on_disconnected(failure);
    }

    Listener* listener_;
    tcp::resolver resolver_;
    tcp::socket socket_;
    asio::steady_timer timer_;
    proto::LineFramer framer_{proto::longest_notice};
    std::array<char, 8192> buffer_{};
    std::string writing_;
    std::string queued_;
    bool connected_ = false;
    bool refused_ = false;
};

ServerLink::~ServerLink() = default;

void ServerLink::connect(Millis delay) {
    if (attempt_) attempt_->close();
    attempt_ = std::make_shared<Attempt>(reactor_.context(), listener_);
    attempt_->start(address_, delay);
}

void ServerLink::send(const std::string& line) {
    if (attempt_) attempt_->send(line);
}

}  // namespace chess::client
