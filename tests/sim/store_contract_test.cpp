#include "faulty_store.hpp"
#include "tests/support/learning_store_contract.hpp"

namespace chess::test {

namespace {

class SimulatedAdapter {
public:
    server::Store& store() { return store_; }
    void restart() { timeline_.lose_server_tasks(); }

    void run_until(const std::function<bool()>& condition) {
        for (int seconds = 0; seconds < 1000 && !condition(); ++seconds) timeline_.run_for(std::chrono::seconds(1));
        ASSERT_TRUE(condition());
    }

private:
    sim::Timeline timeline_{1};
    sim::FaultyStore store_{timeline_};
};

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Simulated, StoreContract, SimulatedAdapter, );
INSTANTIATE_TYPED_TEST_SUITE_P(Simulated, ClubStoreContract, SimulatedAdapter, );
INSTANTIATE_TYPED_TEST_SUITE_P(Simulated, LearningStoreContract, SimulatedAdapter, );

}  // namespace chess::test
