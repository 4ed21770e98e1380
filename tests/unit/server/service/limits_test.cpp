#include <gtest/gtest.h>

#include "server/doors/listener/ip_range.hpp"
#include "server/service/core/heartbeat.hpp"
#include "server/service/core/rate_limiter.hpp"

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
    class Counter final : public Random {
        std::uint32_t below(std::uint32_t /*bound*/) override { return ++count_; }
        std::uint32_t count_ = 0;
    } random;
    Heartbeat heartbeat(random, start);
    heartbeat.on_pong(heartbeat.probe(start).probe + 1, start + 10ms);
    EXPECT_EQ(heartbeat.round_trip(), 0ms);
    heartbeat.on_pong(heartbeat.probe(start + 5s).probe, start + 5s + 40ms);
    heartbeat.on_pong(heartbeat.probe(start + 10s).probe, start + 14s);
    EXPECT_EQ(heartbeat.round_trip(), 40ms);
    heartbeat.on_heard(start + 14s);
    EXPECT_EQ(heartbeat.dead_at(), start + 29s);
}

TEST(IpRange, HoldsTheAddressesOfItsPrefix) {
    EXPECT_TRUE(IpRange::parse("192.0.2.128/25").value().contains(v4(192, 0, 2, 200)));
    EXPECT_FALSE(IpRange::parse("192.0.2.128/25").value().contains(v4(192, 0, 2, 127)));
    EXPECT_FALSE(IpRange::parse("192.0.2.1").value().contains(v4(192, 0, 2, 0)));
    EXPECT_TRUE(IpRange::parse("2001:db8::/32").value().contains({0x20, 0x01, 0x0D, 0xB8, 7}));
    EXPECT_FALSE(IpRange::parse("0.0.0.0/0").value().contains({0x20, 0x01}));
    for (const char* wrong : {"", "club", "192.0.2.0/33", "192.0.2.0/", "::/129", "192.0.2/24"})
        EXPECT_FALSE(IpRange::parse(wrong)) << wrong;
}

TEST(IpRange, CountsAnIpv6PrefixAsOneAddress) {
    EXPECT_EQ(address_key_of({0x20, 1, 0, 0, 0, 0, 0, 1, 5}), address_key_of({0x20, 1, 0, 0, 0, 0, 0, 1, 6}));
    EXPECT_NE(address_key_of(v4(192, 0, 2, 1)), address_key_of(v4(192, 0, 2, 2)));
}

}  // namespace
}  // namespace chess::server
