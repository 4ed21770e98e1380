#include "server/domain/tournaments/round_robin/berger.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "written_crosstable.hpp"

namespace chess::server {
namespace {

std::vector<std::string> berger_table(int players, int rounds, bool is_double = false) {
    std::vector<std::string> lines;
    for (int round = 1; round <= rounds; ++round)
        lines.push_back(written_pairs(berger_round(players, round, is_double)));
    return lines;
}

TEST(Berger, GivesTheTableForSix) {
    EXPECT_EQ(berger_rounds(6), 5);
    EXPECT_THAT(berger_table(6, 5),
                testing::ElementsAre("1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"));
}

TEST(Berger, RestsTheOneWhoWouldMeetTheMissingNumber) {
    EXPECT_EQ(berger_rounds(3), 3);
    EXPECT_THAT(berger_table(3, 3), testing::ElementsAre("2-3 1", "1-2 3", "3-1 2"));
}

TEST(Berger, ADoubleRoundRobinSwapsTwoRoundsAndThenReversesColours) {
    EXPECT_THAT(berger_table(4, 6, true),
                testing::ElementsAre("1-4 2-3", "2-4 3-1", "4-3 1-2", "4-1 3-2", "3-4 2-1", "4-2 1-3"));
    EXPECT_THAT(berger_table(2, 2, true), testing::ElementsAre("1-2", "2-1"));
    EXPECT_THAT(berger_round(0, 1), testing::IsEmpty());
}

TEST(Berger, EachMeetsEachOnceInACycle) {
    for (int players = 2; players <= 21; ++players) {
        std::multiset<std::pair<int, int>> games;
        for (int round = 1; round <= berger_rounds(players); ++round) {
            std::set<int> seated;
            for (const auto& [white, black] : berger_round(players, round)) {
                seated.insert({white, black.value_or(white)});
                if (black) games.emplace(std::min(white, *black), std::max(white, *black));
            }
            EXPECT_EQ(std::ssize(seated), players);
        }
        EXPECT_EQ(std::ssize(games), players * (players - 1) / 2);
        EXPECT_EQ(std::ranges::adjacent_find(games), games.end());
    }
}

TEST(Berger, NobodyHasAColourThreeTimesRunningInADoubleRoundRobin) {
    for (int players = 6; players <= 20; players += 2) {
        std::map<int, std::string> colors;
        for (int round = 1; round <= 2 * berger_rounds(players); ++round) {
            for (const auto& [white, black] : berger_round(players, round, true)) {
                colors[white] += 'w';
                colors[black.value()] += 'b';
            }
        }
        for (const auto& [player, had] : colors) {
            EXPECT_EQ(std::ranges::count(had, 'w'), players - 1);
            EXPECT_THAT(had, testing::Not(testing::ContainsRegex("www|bbb"))) << player << " of " << players;
        }
    }
}

}  // namespace
}  // namespace chess::server
