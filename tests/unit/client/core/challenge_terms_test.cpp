#include "../client_fixture.hpp"

namespace chess::client {
namespace {

using TheTermsOfAChallenge = ClientFixture;

TEST_F(TheTermsOfAChallenge, SayWhenItIsFromASetPosition) {
    tell(proto::Challenged{.game = code, .from = rival, .fen = "k7/8/8/8/8/8/8/KQ6 w - - 0 1"});
    EXPECT_THAT(screen(), testing::HasSubstr("untimed, from a set"));
}

TEST_F(TheTermsOfAChallenge, AreNamedIfTheyAreWhyItWasDeclined) {
    const proto::State state{.status = proto::Status::finished,
                             .fen = std::string(test::start_fen),
                             .declined = true,
                             .decline_reason = proto::DeclineReason::too_fast};
    EXPECT_EQ(KnownGame::from(state, now_)->verdict(), "Declined: the clock is too fast");
}

}  // namespace
}  // namespace chess::client
