#include "server/domain/rating/rating.hpp"

#include <gmock/gmock.h>

#include "server/domain/rating/game_result.hpp"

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

GameResult black_wins(const char* white, const char* black) {
    return {.players = {PlayerId(white), PlayerId(black)}, .winner = Color::black, .stake = Category::blitz};
}

TEST(Results, MoveBothRatingsFromWhereTheyStoodBefore) {
    const auto results = settle(black_wins("ann", "bob"), [](const PlayerId& /*player*/) { return PlayerRatings(); });
    EXPECT_EQ(results.at(0).half_points, 0);
    EXPECT_EQ(results.at(0).update.value().shown_after, 1338);
    EXPECT_EQ(results.at(1).half_points, 2);
    EXPECT_EQ(results.at(1).update.value().shown_after, 1662);
}

TEST(Results, CountOnceForSomeoneWhoPlayedBothSides) {
    EXPECT_EQ(settle(black_wins("ann", "ann"), [](const PlayerId& /*player*/) { return std::nullopt; }).size(), 1);
}

TEST(Settling, RatesAgainstTheSeatOfAnAccountThatIsGone) {
    const auto gain_against = [](proto::ShownRating seat) {
        GameResult result = black_wins("gone", "bob");
        result.seated_with.white = seat;
        const auto results = settle(result, [](const PlayerId& player) {
            return player == PlayerId("bob") ? std::optional(PlayerRatings()) : std::nullopt;
        });
        EXPECT_FALSE(results.at(0).update);
        return results.at(1).update.value().shown_after - 1500;
    };
    EXPECT_EQ(gain_against({1500, true}), 162);
    EXPECT_GT(gain_against({1500, false}), 162);
    EXPECT_GT(gain_against({1900, false}), gain_against({1500, false}));
}

TEST(Summaries, FindTheEndingBehindTalkOfARematchAndReadNoOtherMove) {
    Changes log{Opened{.rated = true}, Seated{Color::black, {.name = "bob"}}, Seated{Color::white, {.name = "ann"}}};
    log.resize(50, Moved{});
    int reads = 0;
    const auto summary = [&] {
        reads = 0;
        return summarize({}, std::ssize(log), [&](Revision revision) {
            ++reads;
            return Event{.change = log.at(static_cast<std::size_t>(revision - 1))};
        });
    };
    EXPECT_FALSE(summary());
    EXPECT_EQ(reads, 4);
    log.insert(log.end(),
               {Ended{win_for(Color::black, Reason::timeout)}, Offered{}, Declined{}, Offered{}, Rematched{}});
    EXPECT_EQ(summary().value().result, "0-1");
    EXPECT_EQ(summary().value().players.black.name, "bob");
    log.at(50) = Ended{no_result()};
    EXPECT_FALSE(summary());
}

}  // namespace

}  // namespace chess::server
