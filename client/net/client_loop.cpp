#include "client/net/client_loop.hpp"

#include <system_error>
#include <utility>

#include <asio/io_context.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/signal_set.hpp>
#include <fcntl.h>
#include <unistd.h>

namespace chess::client {
class ClientLoop::Asio {
public:
    explicit Asio(asio::io_context& context) : input_(context), signals_(context) {}

private:
    friend class ClientLoop;

    void await_signal() {
        signals_.async_wait([this](const std::error_code& cancelled, int signal) {
            if (cancelled) return;
            on_signal_(signal);
            await_signal();
        });
    }

    asio::posix::stream_descriptor input_;
    asio::signal_set signals_;

    bool awaiting_input_ = false;
    std::function<void(int)> on_signal_;
};

ClientLoop::ClientLoop() : asio_(std::make_unique<Asio>(context())) {}
ClientLoop::~ClientLoop() = default;

void ClientLoop::await_input(std::function<void()> handler) {
    if (std::exchange(asio_->awaiting_input_, true)) return;
    const int flags = fcntl(STDIN_FILENO, F_GETFL);
    if (!asio_->input_.is_open()) asio_->input_.assign(dup(STDIN_FILENO));
    asio_->input_.async_wait(asio::posix::descriptor_base::wait_read,
                             [this, handler = std::move(handler)](const std::error_code& error) {
                                 if (error) throw std::system_error(error, "cannot wait for input");
                                 asio_->awaiting_input_ = false;
                                 handler();
                             });
    // Asio's first wait makes the descriptor non-blocking, and with it standard output and the shell's input. It does
    // not need that for waiting. Opening the terminal again by name would avoid it too, but is refused after `su`.
    fcntl(STDIN_FILENO, F_SETFL, flags);
}

void ClientLoop::watch_signals(const std::vector<int>& signals, std::function<void(int)> handler) {
    for (const int signal : signals) asio_->signals_.add(signal);
    asio_->on_signal_ = std::move(handler);
    asio_->await_signal();
}

}  // namespace chess::client
