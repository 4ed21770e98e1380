#include "client/net/server_link.hpp"

#include <array>

#include <asio/connect.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "common/channel/socket_options.hpp"
#include "proto/core/line_framer.hpp"

namespace chess::client {
namespace {

using asio::ip::tcp;

/// For finding the host, connecting, the handshake and the first reply, together.
constexpr std::chrono::seconds first_answer_limit{5};

}  // namespace

/// One connection, from looking up the name to its end. Handlers keep it alive; once it is closed it tells nobody.
class ServerLink::Attempt : public std::enable_shared_from_this<Attempt> {
public:
    Attempt(asio::io_context& context, std::optional<TlsContext> tls, Listener& listener)
        : listener_(&listener), tls_(std::move(tls)), resolver_(context), socket_(context), timer_(context) {}

    void start(const Address& address, Millis delay) {
        host_ = address.host;
        after(delay, [this, address] {
            after(first_answer_limit, [this] { fail(LinkFailure::no_answer); });
            // No name at all gives the loopback addresses, even on a machine without /etc/hosts.
            const std::string name = address.host == "localhost" ? "" : address.host;
            resolver_.async_resolve(name, std::to_string(address.port), tcp::resolver::numeric_service,
                                    while_open([this](const std::error_code& error, const auto& endpoints) {
                                        if (error) return fail(LinkFailure::unknown_host);
                                        connect(endpoints);
                                    }));
        });
    }

    void send(const std::string& line) {
        if (!connected_) return;
        queued_ += line;
        if (queued_.size() == line.size()) write();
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
    /// A handler that keeps the attempt alive, and does nothing once it is closed.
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
                                tune_for_messages(socket_.native_handle());
                                socket_.non_blocking(true, ignored);
                                open_channel();
                            }));
    }

    void open_channel() {
        if (!tls_) {
            channel_ = std::make_unique<PlainChannel>(socket_.native_handle());
            return begin(std::nullopt);
        }
        auto channel = tls_->connect(socket_.native_handle(), host_);
        TlsChannel& secure = *channel;
        channel_ = std::move(channel);
        shake_hands(secure);
    }

    void shake_hands(TlsChannel& secure) {
        const Channel::Status status = secure.shake_hands();
        if (status == Channel::Status::done) return begin(secure.peer_certificate());
        if (!retry_when_ready(status, [this, &secure] { shake_hands(secure); })) {
            fail(status == Channel::Status::ended ? LinkFailure::lost : LinkFailure::not_a_chess_server);
        }
    }

    void begin(const std::optional<PeerCertificate>& certificate) {
        connected_ = true;
        retry_when_ready(Channel::Status::wants_input, [this] { read(); });
        listener_->on_connected(certificate);
    }

    /// Returns false if the status is not one of waiting.
    bool retry_when_ready(Channel::Status status, std::function<void()> step) {
        if (status != Channel::Status::wants_input && status != Channel::Status::wants_output) return false;
        socket_.async_wait(status == Channel::Status::wants_input ? tcp::socket::wait_read : tcp::socket::wait_write,
                           while_open([this, step = std::move(step)](const std::error_code& error) {
                               if (error) return fail(LinkFailure::lost);
                               step();
                           }));
        return true;
    }

    void read() {
        const auto [status, count] = channel_->read(buffer_);
        if (!framer_.feed({buffer_.data(), count}, [this](std::string_view line) { deliver(line); }))
            fail(LinkFailure::not_a_chess_server);
        const Channel::Status next = status == Channel::Status::done ? Channel::Status::wants_input : status;
        if (connected_ && !retry_when_ready(next, [this] { read(); })) fail(LinkFailure::lost);
    }

    void deliver(std::string_view line) {
        const auto notice = proto::decode_notice(line);
        if (!notice) return fail(LinkFailure::not_a_chess_server);
        after(proto::longest_silence, [this] { fail(LinkFailure::no_answer); });
        if (listener_ != nullptr) listener_->on_notice(*notice);
    }

    void write() {
        while (!queued_.empty()) {
            const auto [status, count] = channel_->write(queued_);
            queued_.erase(0, count);
            if (status == Channel::Status::done) continue;
            // After a failed write the read fails too, but not before it has delivered the server's last words.
            retry_when_ready(status, [this] { write(); });
            return;
        }
    }

    void fail(LinkFailure failure) {
        Listener* listener = listener_;
        close();
        if (listener != nullptr) listener->on_disconnected(failure);
    }

    Listener* listener_;
    std::optional<TlsContext> tls_;
    std::string host_;
    tcp::resolver resolver_;
    tcp::socket socket_;
    asio::steady_timer timer_;
    proto::LineFramer framer_{proto::longest_notice};
    std::unique_ptr<Channel> channel_;
    std::array<char, Channel::read_size> buffer_{};
    std::string queued_;
    bool connected_ = false;
    bool refused_ = false;
};

ServerLink::ServerLink(ClientLoop& loop, Address address, bool encrypted, Listener& listener)
    : loop_(loop), address_(std::move(address)), listener_(listener) {
    if (encrypted) tls_ = TlsContext::for_client(!address_.is_loopback());
}

ServerLink::~ServerLink() {
    if (attempt_) attempt_->close();
}

void ServerLink::connect(Millis delay) {
    if (attempt_) attempt_->close();
    attempt_ = std::make_shared<Attempt>(loop_.context(), tls_, listener_);
    attempt_->start(address_, delay);
}

void ServerLink::send(const std::string& line) {
    if (attempt_) attempt_->send(line);
}

}  // namespace chess::client
