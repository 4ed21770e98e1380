#include "server/domain/tournaments/swiss/dutch.hpp"

#include <gmock/gmock.h>

#include "dutch_oracle.hpp"
#include "tests/support/random_event.hpp"
#include "written_crosstable.hpp"

namespace chess::server {
namespace {

std::string next_swiss_round(const Crosstable& table) {
    const auto pairs = pair_swiss(table);
    return pairs ? written_pairs(*pairs) : "none";
}

std::string next_swiss_round(const std::vector<std::string>& rows, int total_rounds) {
    return next_swiss_round(written_crosstable(rows, total_rounds));
}

TEST(Dutch, TheTopHalfMeetsTheBottomHalfInAlternatingColours) {
    Crosstable table = written_crosstable(std::vector<std::string>(7));
    EXPECT_EQ(next_swiss_round(table), "1-4 5-2 3-6 7");
    table.first_color = Color::black;
    EXPECT_EQ(next_swiss_round(table), "4-1 2-5 6-3 7");
}

TEST(Dutch, OneWhoHasAskedForAByeIsLeftOutAndDoesNotUpsetTheColours) {
    EXPECT_EQ(next_swiss_round({"", "H", "", "", ""}, 5), "1-4 5-3");
}

TEST(Dutch, PairsTheSmallestFields) {
    EXPECT_EQ(next_swiss_round({}, 5), "");
    EXPECT_EQ(next_swiss_round({""}, 5), "1");
    EXPECT_EQ(next_swiss_round({"", ""}, 5), "1-2");
}

TEST(Dutch, WinnersMeetWinnersOnTheTopBoard) {
    EXPECT_EQ(next_swiss_round({"3w0", "4b0", "1b1", "2w1"}, 3), "3-4 2-1");
}

TEST(Dutch, TransposesSoThatAllGetTheirColour) {
    EXPECT_EQ(next_swiss_round({"5w1", "6b1", "7w1", "8b1", "1b0", "2w0", "3b0", "4w0"}, 5), "4-1 2-3 5-8 7-6");
}

TEST(Dutch, NoTwoPlayTwiceButAForfeitIsNoGame) {
    EXPECT_EQ(next_swiss_round({"2w1", "1b0"}, 3), "none");
    EXPECT_EQ(next_swiss_round({"2w+", "1b-"}, 3), "1-2");
}

TEST(Dutch, NobodyGetsTheByeAfterAPointWithoutPlaying) {
    EXPECT_EQ(next_swiss_round({"U", "F", "Z"}, 3), "1-2 3");
    EXPECT_EQ(next_swiss_round({"U", "F", "4w+", "3b- Z"}, 3), "none");
}

TEST(Dutch, OnlyTopscorersInTheLastRoundMayShareAnAbsolutePreference) {
    const std::vector<std::string> rows{"3w1 4w1", "4w1 3w1", "1b0 2b0 Z", "2b0 1b0 Z"};
    EXPECT_EQ(next_swiss_round(rows, 4), "none");
    EXPECT_EQ(next_swiss_round(rows, 3), "2-1");
}

/// Checks the round against the criteria that are never broken, straight from the table.
void expect_legal_swiss_round(const Crosstable& table, const std::vector<Pair>& pairs) {
    std::vector<int> seats(table.rows.size());
    const auto seat = [&](StartNumber player, std::optional<StartNumber> opponent, char color) {
        const auto row = static_cast<std::size_t>(player - 1);
        ++seats.at(row);
        std::string colors;
        for (const RoundEntry& entry : table.rows[row].rounds) {
            const bool is_game = entry.result <= RoundResult::loss;
            EXPECT_FALSE(is_game && entry.opponent == opponent) << player << " has the same opponent again";
            EXPECT_FALSE(!opponent && !is_game && half_points_of(entry.result) == 2) << player << " has a second bye";
            if (is_game) colors += name_of(entry.color.value()).front();
        }
        if (!opponent || table.rounds_begun + 1 == table.total_rounds) return;
        colors += color;
        EXPECT_FALSE(colors.ends_with(std::string(3, color))) << player << " has " << colors;
        EXPECT_LE(std::abs(2 * std::ranges::count(colors, 'w') - std::ssize(colors)), 2) << player << " has " << colors;
    };
    for (const auto& [white, black] : pairs) {
        seat(white, black, 'w');
        if (black) seat(*black, white, 'b');
    }
    for (std::size_t row = 0; row < seats.size(); ++row)
        EXPECT_EQ(seats[row] + std::ssize(table.rows[row].rounds), table.rounds_begun + 1) << row + 1;
}

TEST(Dutch, WholeEventsKeepTheAbsoluteCriteria) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        test::RandomEvent event(16 + 3 * static_cast<int>(seed), 8, seed, {});
        while (!event.is_over()) {
            const std::vector<Pair> pairs = pair_swiss(event.table()).value();
            expect_legal_swiss_round(event.table(), pairs);
            event.play(pairs);
        }
    }
}

TEST(Dutch, AgreesWithAnEnumerationOfTheCandidates) {
    for (unsigned seed = 1; seed <= 24; ++seed) {
        // Many draws make large brackets, in which few have not met.
        test::RandomEvent event(5 + static_cast<int>(seed % 4), 6, seed, {.draw = seed % 3 * 40, .forfeit = 8});
        while (!event.is_over()) {
            const auto pairs = pair_swiss(event.table());
            const auto expected = dutch::Oracle(event.table()).pair();
            ASSERT_EQ(pairs.has_value(), expected.has_value()) << "seed " << seed;
            if (!pairs) break;
            dutch::Oracle::Games games;
            for (const auto& [white, black] : *pairs)
                games.emplace(std::min(white, black.value_or(0)), std::max(white, black.value_or(0)));
            ASSERT_EQ(games, expected) << "seed " << seed << ", round " << event.table().rounds_begun + 1;
            event.play(*pairs);
        }
    }
}

}  // namespace
}  // namespace chess::server
