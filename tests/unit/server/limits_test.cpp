#include <gtest/gtest.h>

#include "server/net/network.hpp"
#include "server/service/heartbeat.hpp"
#include "server/service/rate_limiter.hpp"

namespace chess::server {
namespace {

using namespace std::chrono_literals;

constexpr Instant start = Instant() + 1h;

IpAddress v4(unsigned char a, unsigned char b, unsigned char c, unsigned char d) {
    return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, a, b, c, d};
}

TEST(RateLimiter, AdmitsABurstAndThenTheRate) {
    RateLimiter limiter(10);
    for (int i = 0; i < 20; ++i) EXPECT_TRUE(limiter.admit(start));
    EXPECT_FALSE(limiter.admit(start + 99ms));
    EXPECT_TRUE(limiter.admit(start + 100ms));
}

TEST(Heartbeat, BelievesOnlyTheQuickestRealAnswer) {
    class Counter final : public Chance {
        std::uint32_t below(std::uint32_t /*bound*/) override { return ++count_; }
        std::uint32_t count_ = 0;
    } chance;
    Heartbeat heartbeat(chance, start);
    heartbeat.on_pong(heartbeat.probe(start).probe + 1, start + 10ms);
    EXPECT_EQ(heartbeat.round_trip(), 0ms);
    heartbeat.on_pong(heartbeat.probe(start + 5s).probe, start + 5s + 40ms);
    heartbeat.on_pong(heartbeat.probe(start + 10s).probe, start + 14s);
    EXPECT_EQ(heartbeat.round_trip(), 40ms);
    heartbeat.on_heard(start + 14s);
    EXPECT_EQ(heartbeat.dead_at(), start + 29s);
}

TEST(Network, HoldsTheAddressesOfItsPrefix) {
    EXPECT_TRUE(Network::parse("192.0.2.128/25").value().contains(v4(192, 0, 2, 200)));
    EXPECT_FALSE(Network::parse("192.0.2.128/25").value().contains(v4(192, 0, 2, 127)));
    EXPECT_FALSE(Network::parse("192.0.2.1").value().contains(v4(192, 0, 2, 0)));
    EXPECT_TRUE(Network::parse("2001:db8::/32").value().contains({0x20, 0x01, 0x0D, 0xB8, 7}));
    EXPECT_FALSE(Network::parse("0.0.0.0/0").value().contains({0x20, 0x01}));
    for (const char* wrong : {"", "club", "192.0.2.0/33", "192.0.2.0/", "::/129", "192.0.2/24"})
        EXPECT_FALSE(Network::parse(wrong)) << wrong;
}

TEST(Network, CountsAnIpv6PrefixAsOneAddress) {
    EXPECT_EQ(household_of({0x20, 1, 0, 0, 0, 0, 0, 1, 5}), household_of({0x20, 1, 0, 0, 0, 0, 0, 1, 6}));
    EXPECT_NE(household_of(v4(192, 0, 2, 1)), household_of(v4(192, 0, 2, 2)));
}

}  // namespace
}  // namespace chess::server
