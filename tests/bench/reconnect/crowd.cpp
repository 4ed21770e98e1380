#include "tests/bench/reconnect/crowd.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>

#include "common/channel/socket_options.hpp"
#include "tests/bench/load/link.hpp"
#include "tests/bench/load/loop.hpp"

namespace chess::load {

/// Takes nothing until it is given a socket.
class HeldChannel final : public Channel {
public:
    void release(int socket) { plain_.emplace(socket); }

    Transfer read(std::span<char> buffer) override {
        return plain_ ? plain_->read(buffer) : Transfer{.status = Status::wants_input};
    }
    Transfer write(std::string_view bytes) override {
        return plain_ ? plain_->write(bytes) : Transfer{.status = Status::wants_output};
    }
    bool is_established() const override { return true; }
    void finish() override {
        if (plain_) plain_->finish();
    }

private:
    std::optional<PlainChannel> plain_;
};

void Returner::prepare() {
    wire_ = std::make_shared<HeldChannel>();
    channel_ = tls_.connect(wire_, "127.0.0.1");
    channel_->shake_hands();
}

void Returner::connect() {
    is_there_ = false;
    framer_ = proto::LineFramer(proto::longest_notice);
    outbox_ = fmt::format(R"({{"type":"hello","protocol":1,{}}})"
                          "\n",
                          token_.empty() ? R"("name":"crowd")" : fmt::format(R"("token":"{}")", token_));
    socket_.connect({asio::ip::address_v4::loopback(), port_});
    socket_.non_blocking(true);
    tune_for_messages(socket_.native_handle());
}

void Returner::greet() {
    wire_->release(socket_.native_handle());
    advance();
}

void Returner::advance() {
    std::array<char, Channel::read_size> buffer;  // NOLINT(*-member-init): filled by the read.
    Channel::Transfer transfer;
    while (transfer.status == Channel::Status::done && !is_there_) {
        if (outbox_.empty()) {
            transfer = channel_->read(buffer);
            if (!framer_.feed({buffer.data(), transfer.count}, [this](std::string_view line) { on_line(line); }))
                throw std::runtime_error("a line is too long");
        } else {
            transfer = channel_->write(outbox_);
            outbox_.erase(0, transfer.count);
        }
    }
    if (is_there_) return;
    if (transfer.status == Channel::Status::wants_input)
        return socket_.async_wait(asio::ip::tcp::socket::wait_read,
                                  [this](const std::error_code& /*error*/) { advance(); });
    ++retries_;
    drop();
    prepare();
    connect();
    greet();
}

void Returner::on_line(std::string_view line) {
    const std::string_view type = field_of(line, R"("type")");
    if (type == "error") throw std::runtime_error(fmt::format("one of the crowd was refused: {}", line));
    if (type == "state") is_there_ = has_game_ = true;
    if (const std::string_view token = field_of(line, R"("token")"); !token.empty()) {
        token_ = token;
        if (!has_game_) outbox_ = "{\"type\":\"create\",\"color\":\"both\"}\n";
    }
}

Crowd::Crowd(std::uint16_t port, int size) {
    recruit(context_, players_, size, [&](int /*number*/) {
        Returner& player = players_.emplace_back(context_, tls_, port);
        player.prepare();
        player.connect();
        player.greet();
    });
    for (Returner& player : players_) player.prepare();
}

void Crowd::reconnect(Millis limit) {
    for (Returner& player : players_) player.drop();
    for (Returner& player : players_) player.connect();
    // Greetings that were waiting at each accept would reach the server one by one, and not as a burst.
    for (Returner& player : players_) player.greet();
    context_.restart();
    context_.run_for(limit);  // It ends when nobody waits for anything.
}

std::int64_t Crowd::present() const {
    return std::ranges::count_if(players_, &Returner::is_at_rest);
}

std::int64_t Crowd::retries() const {
    std::int64_t sum = 0;
    for (const Returner& player : players_) sum += player.retries();
    return sum;
}

}  // namespace chess::load
