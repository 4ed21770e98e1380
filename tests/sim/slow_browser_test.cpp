// The web door's limits in time.
#include "scripted_client.hpp"

namespace chess::sim {
namespace {

class SlowBrowser : public testing::Test {
protected:
    void send_slowly(std::string_view bytes, Millis pause) {
        for (const char byte : bytes) {
            wire_.to_server(std::string(1, byte));
            wait(pause);
        }
    }
    void wait(Millis time) { world_.timeline().run_for(time); }

    World world_{1};
    std::string heard_;
    Wire& wire_ = world_.connect_by_http([this](std::string_view bytes) { heard_ += bytes; });
};

TEST_F(SlowBrowser, GetsTenSecondsForARequestHoweverItDrips) {
    send_slowly("GET / HTT", 1s);
    EXPECT_EQ(heard_, "");
    send_slowly("P/", 1s);
    EXPECT_THAT(heard_, testing::StartsWith("HTTP/1.1 408 "));
    EXPECT_FALSE(wire_.is_up());
}

TEST_F(SlowBrowser, IsClosedWithoutAWordWhenItHasNoMoreToAsk) {
    wait(9s);
    wire_.to_server("GET /x HTTP/1.1\r\n\r\n");
    wait(9s);
    EXPECT_TRUE(wire_.is_up());
    heard_.clear();
    wait(2s);
    EXPECT_FALSE(wire_.is_up());
    EXPECT_EQ(heard_, "");
}

TEST_F(SlowBrowser, MayThinkBetweenMessagesButNotWithinOne) {
    wire_.to_server(test::upgrade_request());
    send_slowly(test::client_frame(R"({"type":"hello","protocol":1})"), 100ms);
    wait(10min);
    ASSERT_TRUE(wire_.is_up());
    send_slowly(test::client_frame(R"({"type":"ping"})"), 1s);
    EXPECT_THAT(heard_, testing::EndsWith("\x88\x02\x03\xF0"));  // A close frame with 1008.
    EXPECT_FALSE(wire_.is_up());
}

TEST_F(SlowBrowser, MustSayHelloInTime) {
    wire_.to_server(test::upgrade_request());
    wait(61s);
    EXPECT_THAT(heard_, testing::HasSubstr("hello_required"));
    EXPECT_FALSE(wire_.is_up());
}

TEST_F(SlowBrowser, IsDroppedWhenItsHeartbeatStops) {
    wire_.to_server(test::upgrade_request() + test::client_frame(R"({"type":"hello","protocol":1,"heartbeat":true})"));
    wait(10s);
    EXPECT_THAT(heard_, testing::HasSubstr(R"("type":"probe")"));
    ASSERT_TRUE(wire_.is_up());
    wait(6s);
    EXPECT_FALSE(wire_.is_up());
}

}  // namespace
}  // namespace chess::sim
