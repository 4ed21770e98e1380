#include "server/storage/postgres/lead/lead_tenure.hpp"

#include <gtest/gtest.h>

namespace chess::server {
namespace {

using namespace std::chrono_literals;

class Tenure : public testing::Test {
protected:
    using Standing = LeadLock::Standing;
    using Verdict = LeadTenure::Verdict;

    static Instant at(Millis time) { return Instant() + time; }

    LeadTenure tenure_{at(0s)};
};

TEST_F(Tenure, IsSureOnlyOfARecentAnswer) {
    tenure_.on_answer({}, at(10s));
    EXPECT_EQ(tenure_.verdict(at(11s)), Verdict::sure);
    EXPECT_EQ(tenure_.verdict(at(12s)), Verdict::in_doubt);
    tenure_.on_answer({.standing = Standing::contested}, at(13s));
    EXPECT_EQ(tenure_.verdict(at(13s)), Verdict::in_doubt);
}

TEST_F(Tenure, OutlastsADatabaseThatRefusesConnections) {
    tenure_.on_answer({.has_standby = true}, at(0s));
    for (Millis time = 1s; time < 10min; time += 1s) {
        tenure_.on_failure(at(time), at(time + 5ms));
        ASSERT_EQ(tenure_.verdict(at(time + 900ms)), Verdict::in_doubt);
    }
    tenure_.on_answer({}, at(10min));
    EXPECT_EQ(tenure_.verdict(at(10min)), Verdict::sure);
}

TEST_F(Tenure, IsGivenUpAfterASilenceInWhichAStandbyCouldTakeOver) {
    tenure_.on_answer({.has_standby = true}, at(0s));
    tenure_.on_failure(at(500ms), at(8500ms));
    tenure_.on_failure(at(8700ms), at(10'700ms));
    EXPECT_EQ(tenure_.verdict(at(11s)), Verdict::in_doubt);
    EXPECT_EQ(tenure_.verdict(at(12s)), Verdict::presumed_replaced);
}

TEST_F(Tenure, OutlastsAnySilenceWithoutAStandby) {
    tenure_.on_answer({}, at(0s));
    EXPECT_EQ(tenure_.verdict(at(1h)), Verdict::in_doubt);
}

TEST_F(Tenure, NeverComesBackOnceReplaced) {
    tenure_.on_answer({.standing = Standing::replaced}, at(1s));
    tenure_.on_answer({}, at(2s));
    EXPECT_EQ(tenure_.verdict(at(2s)), Verdict::replaced);
}

TEST_F(Tenure, IsRenewedThroughALongRecoveryButNotForALoopThatHangs) {
    EXPECT_TRUE(tenure_.is_worth_renewing(at(5min)));
    tenure_.on_pulse(at(5min));
    EXPECT_TRUE(tenure_.is_worth_renewing(at(5min + 2s)));
    EXPECT_FALSE(tenure_.is_worth_renewing(at(5min + 3s)));
}

}  // namespace
}  // namespace chess::server
