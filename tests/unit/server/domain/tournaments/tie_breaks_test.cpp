#include "server/domain/tournaments/tie_breaks/tie_breaks.hpp"

#include <gmock/gmock.h>

#include "written_crosstable.hpp"

namespace chess::server {
namespace {

using testing::ElementsAre;

/// Each as "RANK. PLAYER: POINTS | TIE-BREAKS".
std::vector<std::string> written_ranking(const std::vector<std::string>& rows, PairingSystem system) {
    std::vector<std::string> lines;
    for (const Ranked& each : ranking_of(written_crosstable(rows), system)) {
        std::string line = std::to_string(each.rank) + ". " + std::to_string(each.player) + ": " +
                           points_text(2 * each.half_points) + " |";
        for (const int value : each.tie_breaks) line += " " + points_text(value);
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::string> swiss_ranking(const std::vector<std::string>& rows) {
    return written_ranking(rows, PairingSystem::swiss);
}

std::vector<std::string> round_robin_ranking(const std::vector<std::string>& rows) {
    return written_ranking(rows, PairingSystem::round_robin);
}

TEST(TieBreaks, ARoundRobinHasNoBuchholz) {
    const auto names = [](PairingSystem system) {
        std::vector<std::string_view> all;
        for (const TieBreak tie_break : tie_breaks_of(system)) all.push_back(name_of(tie_break));
        return all;
    };
    EXPECT_THAT(names(PairingSystem::swiss), ElementsAre("BH-C1", "BH", "SB", "DE", "WIN"));
    EXPECT_THAT(names(PairingSystem::round_robin), ElementsAre("DE", "SB", "WIN"));
}

TEST(TieBreaks, AddUpTheOpponentsScores) {
    EXPECT_THAT(swiss_ranking({"3w1 2b=", "4b1 1w=", "1b0 4w1", "2w0 3b0"}),
                ElementsAre("1. 1: 1.5 | 1.5 2.5 1.75 0 1", "2. 2: 1.5 | 1.5 1.5 0.75 0 1", "3. 3: 1 | 1.5 1.5 0 0 1",
                            "4. 4: 0 | 1.5 2.5 0 0 0"));
}

TEST(TieBreaks, ThoseWhomNothingPartsShareARank) {
    EXPECT_THAT(swiss_ranking({"3w1", "4b1", "1b0", "2w0"}), ElementsAre("1. 1: 1 | 0 0 0 0 1", "1. 2: 1 | 0 0 0 0 1",
                                                                         "3. 3: 0 | 0 1 0 0 0", "3. 4: 0 | 0 1 0 0 0"));
}

TEST(TieBreaks, AByeIsAWinAgainstADummyWithAtMostADrawInEachRound) {
    // 1 has 3 points, but the dummy only 1.5. The other opponents have 2 and 1.
    EXPECT_EQ(swiss_ranking({"U 2w1 3b1", "3w1 1b0 U", "2b0 U 1w0"}).front(), "1. 1: 3 | 3.5 4.5 4.5 0 3");
}

TEST(TieBreaks, AForfeitsDummyHasAtMostTheScoreOfTheOneWhoWasDue) {
    const auto ranking = swiss_ranking({"3w+ 2b1", "4b1 1w0", "1b- 4w=", "2w0 3b="});
    EXPECT_EQ(ranking.front(), "1. 1: 2 | 1 1.5 1.5 0 2");
    EXPECT_EQ(ranking.back(), "4. 3: 0.5 | 0.5 1 0.25 0 0");
}

TEST(TieBreaks, RoundsAfterAWithdrawalAreDrawsToOpponents) {
    EXPECT_THAT(swiss_ranking({"2w1 3b1 U", "1b0 Z Z", "U 1w0 Z"}).front(), testing::StartsWith("1. 1: 3 | 3 4 "));
    // An absence from which the player came back stays as it was.
    EXPECT_THAT(swiss_ranking({"2w1 3b1 U", "1b0 Z 3w0", "U 1w0 2b1"}).front(),
                testing::StartsWith("1. 1: 3 | 3.5 3.5 "));
}

TEST(TieBreaks, TheCutTakesARoundThatThePlayerChoseToMiss) {
    // The bye's dummy has 1.5, and goes although 2 has only 0.5.
    EXPECT_THAT(swiss_ranking({"H 2w1 3b1", "3w0 1b0 H", "2b1 U 1w0"}).front(),
                testing::StartsWith("1. 1: 2.5 | 2.5 4 "));
}

TEST(TieBreaks, AGameInProgressAndAByeToComeCountForNothing) {
    EXPECT_EQ(swiss_ranking({"3w1 2b*", "4b1 1w*", "1b0 4w1 H", "2w0 3b0"}).front(), "1. 3: 1 | 1 1 0 0 1");
    EXPECT_THAT(swiss_ranking({"3w1 2b*", "4b1 1w*", "1b0 4w1 H", "2w0 3b0"}),
                testing::Contains("2. 1: 1 | 0 1 1 0 1"));
}

TEST(TieBreaks, InARoundRobinAForfeitIsAGameAndARestIsNothing) {
    EXPECT_THAT(round_robin_ranking({"4w1 2w- 3b1", "3w0 1b+ 4w1", "2b1 4b0 1w0", "1b0 3w1 2b0"}),
                ElementsAre("1. 2: 2 | 1 3 2", "2. 1: 2 | 0 2 2", "3. 4: 1 | 1 1 1", "4. 3: 1 | 0 2 1"));
    EXPECT_THAT(round_robin_ranking({"Z 2w1 3b1", "3w1 1b0 Z", "2b0 Z 1w0"}),
                ElementsAre("1. 1: 2 | 0 1 2", "2. 2: 1 | 0 0 1", "3. 3: 0 | 0 0 0"));
}

TEST(TieBreaks, DirectEncounterAveragesTheGamesOfADoubleRoundRobin) {
    EXPECT_THAT(round_robin_ranking({"2w0 2b= 3w1 3b1", "1b1 1w= 4b1 4w0", "4w= 4b= 1b0 1w0", "3b= 3w= 2w0 2b1"}),
                testing::IsSupersetOf({"1. 2: 2.5 | 0.75 5.75 2", "2. 1: 2.5 | 0.25 3.25 2"}));
}

TEST(TieBreaks, DirectEncounterAppliesAgainToThoseStillTied) {
    // Among themselves, 1 and 2 have 2 points and 3 and 4 have 1. Then 2 beat 1, and 4 beat 3.
    EXPECT_THAT(round_robin_ranking({"4w1 2w0 3b1 Z", "3w0 1b1 4w1 Z", "2b1 4b0 1w0 F", "1b0 3w1 2b0 F"}),
                ElementsAre("1. 2: 2 | 2 4 2", "2. 1: 2 | 2 4 2", "3. 4: 2 | 1 2 2", "4. 3: 2 | 1 2 2"));
}

TEST(TieBreaks, WithGamesMissingDirectEncounterPlacesOnlyOneWhoCannotBeCaught) {
    EXPECT_THAT(round_robin_ranking({"3w0 F F", "F 3b0 F", "1b1 2w1 Z"}),
                ElementsAre("1. 3: 2 | 2 4 2", "2. 1: 2 | 0 0 2", "2. 2: 2 | 0 0 2"));
    EXPECT_THAT(round_robin_ranking({"3w0 F", "F Z", "1b1 Z"}),
                ElementsAre("1. 3: 1 | 0 1 1", "2. 1: 1 | 0 0 1", "2. 2: 1 | 0 0 1"));
}

}  // namespace
}  // namespace chess::server
