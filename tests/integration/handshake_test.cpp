#include <future>
#include <latch>

#include <gmock/gmock.h>

#include "common/channel/certificate.hpp"
#include "running_server.hpp"
#include "server/doors/listener/handshake_pool.hpp"
#include "server/doors/listener/pacer.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using server::HandshakePool;

/// Takes all that is written, has nothing to read, and tells of each attempt to.
class SilentChannel final : public Channel {
public:
    explicit SilentChannel(std::function<void()> on_read) : on_read_(std::move(on_read)) {}

    Transfer read(std::span<char> /*buffer*/) override {
        on_read_();
        return {.status = Status::wants_input};
    }
    Transfer write(std::string_view bytes) override { return {.count = bytes.size()}; }
    bool is_established() const override { return true; }
    void finish() override {}

private:
    std::function<void()> on_read_;
};

class Handshakes : public testing::Test {
protected:
    std::unique_ptr<TlsChannel> unanswered(std::function<void()> on_read) const {
        return tls_.accept(std::make_shared<SilentChannel>(std::move(on_read)));
    }
    HandshakePool::Step step(TlsChannel& channel, std::function<void(Channel::Status)> done) const {
        return {.channel = &channel, .socket = own_end_.descriptor(), .done = std::move(done)};
    }

    std::string pem_ = make_certificate("localhost");
    TlsContext tls_ = TlsContext::for_server(pem_, pem_);
    Socket listening_ = Socket::listen();
    Socket peer_ = Socket::connect(listening_.port());
    Socket own_end_ = listening_.accept();
    server::EventLoop loop_;
    std::unique_ptr<server::Timer> patience_ = [this] {
        auto timer = loop_.make_timer([] { throw std::runtime_error("a step was never reported"); });
        timer->set(loop_.now().instant + patience);
        return timer;
    }();
};

TEST_F(Handshakes, LeaveTheLoopFreeAndGoOnWithThoseAnsweredFirst) {
    std::latch has_begun(1);
    std::latch loop_has_run(1);
    const auto slow = unanswered([&] {
        has_begun.count_down();
        loop_has_run.wait();
    });
    const auto fresh = unanswered([] {});
    const auto answered = TlsContext::for_client(false).connect(std::make_shared<SilentChannel>([] {}), "localhost");
    answered->shake_hands();

    std::string order;
    const auto note = [&](char name) {
        return [&, name](Channel::Status status) {
            EXPECT_EQ(status, Channel::Status::wants_input);
            order += name;
            if (order.size() == 3) loop_.stop();
        };
    };
    HandshakePool pool(loop_, 1);
    pool.submit(step(*slow, note('s')));
    has_begun.wait();
    pool.submit(step(*fresh, note('f')));
    pool.submit(step(*answered, note('a')));
    loop_.post([&] { loop_has_run.count_down(); });
    loop_.run();
    EXPECT_EQ(order, "saf");
}

TEST_F(Handshakes, SpendNothingOnAPeerThatHasGivenUp) {
    peer_.stop_writing();
    ASSERT_EQ(own_end_.read_line(), std::nullopt);
    const auto channel = unanswered([] { ADD_FAILURE() << "it was read"; });
    HandshakePool pool(loop_, 1);
    pool.submit(step(*channel, [this](Channel::Status status) {
        EXPECT_EQ(status, Channel::Status::ended);
        loop_.stop();
    }));
    loop_.run();
}

TEST_F(Handshakes, WaitInABoundedQueue) {
    const auto channel = unanswered([] {});
    HandshakePool pool(loop_, 0);
    std::size_t taken = 0;
    while (taken <= HandshakePool::most_waiting && pool.submit(step(*channel, {}))) ++taken;
    EXPECT_EQ(taken, HandshakePool::most_waiting);
}

TEST(Pacing, LetsOtherWorkPassACrowdAndKeepsTheCrowdsOrder) {
    server::EventLoop loop;
    server::Pacer pacer(loop);
    std::vector<int> done;
    std::size_t done_before_a_move = 0;
    for (int number = 0; number < 100; ++number) pacer.run([&, number] { done.push_back(number); });
    EXPECT_EQ(done.size(), server::Pacer::most_per_turn);
    loop.post([&] { done_before_a_move = done.size(); });
    loop.run();
    EXPECT_EQ(done_before_a_move, 2 * server::Pacer::most_per_turn);
    EXPECT_EQ(done.size(), 100);
    EXPECT_TRUE(std::ranges::is_sorted(done));
}

TEST(TlsCrowd, IsServedWhileOthersLeaveInMidHandshakeAndTheServerStopsWithSomeUnderWay) {
    std::vector<Socket> sockets;
    const RunningServer server({}, {}, loopback());
    Pair bystanders(server.port());
    const TlsContext tls = TlsContext::for_client(false);

    /// Sends the first message and does not wait for the answer.
    const auto begin = [&](Socket socket) {
        class Deaf final : public PlainChannel {
        public:
            using PlainChannel::PlainChannel;
            Transfer read(std::span<char> /*buffer*/) override { return {.status = Status::wants_input}; }
        };
        tls.connect(std::make_shared<Deaf>(socket.descriptor()), "127.0.0.1")->shake_hands();
        return socket;
    };
    const auto visit = [&] {
        begin(Socket::connect(server.port()));
        const Socket socket = Socket::connect(server.port());
        const auto channel = tls.connect(socket.descriptor(), "127.0.0.1");
        channel->write("{\"type\":\"hello\",\"protocol\":1}\n");
        socket.stop_writing();
        std::string heard(Channel::read_size, '\0');
        heard.resize(channel->read(heard).count);
        return heard;
    };
    std::vector<std::future<std::string>> visits(24);
    for (auto& next : visits) next = std::async(std::launch::async, visit);
    EXPECT_EQ(bystanders.play("e4 e5")["ply"], 2);
    for (auto& next : visits) EXPECT_THAT(next.get(), testing::StartsWith(R"({"type":"ok")"));
    while (sockets.size() < 24) sockets.push_back(begin(Socket::connect(server.port())));
}

}  // namespace
}  // namespace chess::test
