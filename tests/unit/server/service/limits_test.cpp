#include <gtest/gtest.h>

#include "server/service/core/heartbeat.hpp"
#include "server/service/core/rate_limiter.hpp"

namespace chess::server {
namespace {

using namespace std::chrono_literals;

constexpr Instant start = Instant() + 1h;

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

}  // namespace
}  // namespace chess::server
