// chess-relay: the yardstick for chess-server. It pairs connections in the order in which they come, and answers
// whatever one sends as the server answers a move: a reply and a state to it, and the state to its partner.

#include <array>
#include <deque>
#include <iostream>
#include <string>
#include <system_error>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/write.hpp>

#include "common/base/environment.hpp"
#include "common/channel/socket_options.hpp"
#include "common/cli/command_line.hpp"

namespace chess::test {

namespace {

using asio::ip::tcp;

class Relay {
public:
    Relay(asio::io_context& context, std::size_t state_bytes)
        : acceptor_(context, {asio::ip::address_v4::loopback(), 0}) {
        state_.resize(state_bytes - 3, 'x');
        state_ += "\"}\n";
        reply_and_state_ = state_ + R"({"type":"ok"})" + '\n';
        std::cout << "listening on " << acceptor_.local_endpoint() << '\n' << std::flush;
        accept();
    }

private:
    void accept() {
        acceptor_.async_accept([this](const std::error_code& error, tcp::socket socket) {
            if (error) throw std::system_error(error, "accept");
            tune_for_messages(socket.native_handle());
            ends_.push_back({.socket = std::move(socket)});
            if (ends_.size() % 2 == 0) {
                End& white = ends_[ends_.size() - 2];
                pass_on(white, ends_.back());
                pass_on(ends_.back(), white);
            }
            accept();
        });
    }

    struct End {
        tcp::socket socket;
        std::array<char, 128> input{};
    };

    /// A player has one move in flight, so a read is a move and a write never has to wait.
    void pass_on(End& from, End& to) {
        from.socket.async_read_some(asio::buffer(from.input), [this, &from, &to](std::error_code error, std::size_t) {
            if (error) return;
            asio::write(from.socket, asio::buffer(reply_and_state_), error);
            asio::write(to.socket, asio::buffer(state_), error);
            pass_on(from, to);
        });
    }

    tcp::acceptor acceptor_;
    std::deque<End> ends_;
    std::string state_ = R"({"type":"state","filler":")";
    std::string reply_and_state_;
};

int run_relay(int argc, const char* const* argv) {
    int state_bytes = 600;
    const cli::CommandLine command_line{
        .program = "chess-relay",
        .summary = "Passes as many bytes along as chess-server does for a move, and does nothing else.",
        .examples = "Example, which starts it:\n  chess-load --relay 600",
        .options = {{"BYTES", cli::Option::Takes::value, "", "The length of a state (default: 600)",
                     [&](const std::string& value) { state_bytes = cli::integer_in(value, 64, 4096); }}}};
    if (!command_line.parse(argc, argv)) return cli::exit_success;

    allow_all_open_files();
    asio::io_context context(1);
    const Relay relay(context, static_cast<std::size_t>(state_bytes));
    context.run();
    return cli::exit_success;
}

}  // namespace

}  // namespace chess::test

int main(int argc, char** argv) {
    return chess::cli::run_program("chess-relay", [&] { return chess::test::run_relay(argc, argv); });
}
