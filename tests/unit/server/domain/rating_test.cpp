#include "server/domain/rating/rating.hpp"

#include <gmock/gmock.h>

#include "server/domain/accounts/names.hpp"
#include "server/service/accounts/login_throttle.hpp"

namespace chess::server {
namespace {

TEST(Glicko2, MatchesTheWorkedExampleInGlickmansPaper) {
    const std::array<RatedGame, 3> games{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
    const Rating rating = after_period({1500, 200, 0.06}, games);
    EXPECT_NEAR(rating.value, 1464.06, 0.02);
    EXPECT_NEAR(rating.deviation, 151.52, 0.02);
    EXPECT_NEAR(rating.volatility, 0.05999, 0.00001);
}

TEST(Glicko2, IdleDaysMakeARatingProvisionalAgainOnTheDayForetold) {
    const WallTime then(std::chrono::days(20'000));
    const PlayerRating form({1800, 60, 0.06}, then, 100);
    EXPECT_EQ(form.at(then + std::chrono::hours(23)).deviation, 60);
    EXPECT_GT(form.at(then + std::chrono::days(1)).deviation, 60);
    EXPECT_FALSE(form.shown_at(form.provisional_from() - Millis(1)).provisional);
    EXPECT_TRUE(form.shown_at(form.provisional_from()).provisional);
    EXPECT_EQ(form.at(then + std::chrono::years(50)).deviation, 350);
    EXPECT_TRUE(PlayerRating({1500, 110, 0.06}, then, 1).shown_at(then).provisional);
}

TEST(Glicko2, StaysFiniteThroughAnyRunOfResults) {
    PlayerRating winner;
    PlayerRating loser;
    for (int game = 0; game < 3000; ++game) {
        const double score = game % 500 == 499 ? 0 : 1;
        const PlayerRating next = winner.after(loser, score, {});
        loser = loser.after(winner, 1 - score, {});
        winner = next;
    }
    EXPECT_THAT(winner.last_rating().value, testing::AllOf(testing::Gt(1500), testing::Lt(4000)));
    EXPECT_THAT(loser.last_rating().value, testing::AllOf(testing::Ge(100), testing::Lt(1500)));
}

TEST(NameKeys, AreEqualForLookAlikesAndNeverChange) {
    for (const char* name :
         {"alice", "ALICE", "a1ice", "aIice", "Alíce", "аlice", "ａｌｉｃｅ", "al\u200Bice", "a.lice ", "ΑLΙCΕ"})
        EXPECT_EQ(key_of(name).str(), "allce") << name;
    EXPECT_NE(key_of("alice-2"), key_of("alice"));
    EXPECT_NE(key_of("रोम"), key_of("राम"));
    EXPECT_NE(key_of("ばば"), key_of("はは"));
}

TEST(AccountNames, AreNormalisedAndUnlikeAGuests) {
    EXPECT_EQ(*checked_account_name(" Jose\u0301 "), "José");
    for (const char* name : {"李明", "anna-lena", "b0b_99"}) EXPECT_TRUE(checked_account_name(name)) << name;
    for (const char* name : {"", "a", "..", "two words", "bob-2", "Guest", "-x1", "...ab", "a\033[2J",
                             "abcdefghijklmnopqrstuvwxyz0123456"})
        EXPECT_FALSE(checked_account_name(name)) << name;
}

TEST(LoginThrottle, BlocksGuessersAndNeverTheOwnerElsewhere) {
    LoginThrottle guard;
    const NameKey alice = key_of("alice");
    int guesses = 0;
    for (int address = 0; address < 100; ++address) {
        while (guard.admit(std::to_string(address), alice, {})) ++guesses;
    }
    EXPECT_EQ(guesses, 6 * 5 + 94) << "five from each address, and one once the account is besieged";
    for (int login = 0; login < 200; ++login) {
        ASSERT_TRUE(guard.admit("home", alice, {}));
        guard.on_success("home", alice);
    }
    EXPECT_TRUE(guard.admit("0", alice, Instant() + std::chrono::minutes(5)));
}

}  // namespace

}  // namespace chess::server
