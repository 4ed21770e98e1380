#include <memory>
#include <optional>

#include "scripted_client.hpp"
#include "server/service/core/store_health.hpp"

namespace chess::sim {

namespace {

class HealthCheck : public testing::Test {
protected:
    std::optional<bool> ask_and_wait(Millis time) {
        const auto answer = std::make_shared<std::optional<bool>>();
        health_.check([answer](bool is_well) { *answer = is_well; });
        timeline_.run_for(time);
        return *answer;
    }

    Timeline timeline_{1};
    FaultyStore store_{timeline_};
    server::StoreHealth health_{store_, timeline_};
};

TEST_F(HealthCheck, FollowsTheStore) {
    for (const bool failing : {false, true, false}) {
        store_.failing = failing;
        EXPECT_EQ(ask_and_wait(3s), !failing);
    }
}

TEST_F(HealthCheck, FailsForAsLongAsAWriteHangs) {
    for (int i = 0; i < 500; ++i) store_.commit({}, [](auto /*failure*/) {});
    EXPECT_EQ(ask_and_wait(server::StoreHealth::patience + 2s), false);
    EXPECT_EQ(ask_and_wait(0s), false);
    timeline_.run_for(10min);
    EXPECT_EQ(ask_and_wait(3s), true);
}

}  // namespace

}  // namespace chess::sim
