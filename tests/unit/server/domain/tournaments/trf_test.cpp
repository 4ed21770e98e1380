#include "server/domain/tournaments/trf/trf.hpp"

#include <gmock/gmock.h>

#include "common/base/encoding.hpp"
#include "written_crosstable.hpp"

namespace chess::server {
namespace {

constexpr std::string_view club_night_trf = R"(012 Club night
022 The library
042 2026/03/09
062 3
072 2
092 Swiss
122 300+3
XXR 4
XXC white1
001    1      Müller, Jörg                      1850                             1.5    1     2 w 1     3 b =
001    2      Seán O'Brien                       990                             1.0    3     1 b 0  0000 - U  0000 - H
001    3      Lan                                                                1.0    2  0000 - H     1 w =
)";

Crosstable club_night() {
    Crosstable table = written_crosstable({"2w1 3b=", "1b0 U H", "H 1w="}, 4);
    table.rows[0].name = "Müller, Jörg";
    table.rows[0].rating = 1850;
    table.rows[1].name = "Seán O'Brien";
    table.rows[1].rating = 990;
    table.rows[2].name = "Lan";
    return table;
}

std::string club_night_with(std::string_view old, std::string_view replacement) {
    std::string file(club_night_trf);
    EXPECT_THAT(file, testing::HasSubstr(old));
    for (auto at = file.find(old); at != std::string::npos; at = file.find(old, at + replacement.size()))
        file.replace(at, old.size(), replacement);
    return file;
}

void expect_trf_holds(std::string_view file, const Crosstable& table) {
    const auto read = read_trf(file);
    ASSERT_TRUE(read.ok()) << read.error().message << '\n' << file;
    EXPECT_TRUE(*read == table) << file;
}

TEST(Trf, WritesEachFieldInItsColumns) {
    using namespace std::chrono;
    const TrfHeader header{"Club night", "The library", "300+3", "Swiss", sys_days(2026y / March / 9), std::nullopt};
    EXPECT_EQ(write_trf(club_night(), header, PairingSystem::swiss), club_night_trf);
}

TEST(Trf, ReadsBackEveryKindOfRound) {
    for (Crosstable table : {written_crosstable({"", ""}), written_crosstable({"", "H", ""}),
                             written_crosstable({"2w+ 2b- F 2w*", "1b- 1w- Z 1b*", "U H Z U Z"}),
                             written_crosstable({"2w1 Z", "1b0 Z"})}) {
        table.first_color = Color::black;
        expect_trf_holds(write_trf(table, {}, PairingSystem::swiss), table);
    }
}

TEST(Trf, ANameOrATitleCannotLeaveItsField) {
    Crosstable table = club_night();
    table.rows[0].name = "a\nXXR 1" + std::string(40, 'x');
    const std::string file = write_trf(table, {.name = "b\r001    4"}, PairingSystem::swiss);
    table.rows[0].name = "a\uFFFDXXR 1" + std::string(26, 'x');
    expect_trf_holds(file, table);
}

TEST(Trf, ReadsAFileHoweverItWasSaved) {
    for (const std::string& file : {
             std::string(club_night_trf),
             "\uFEFF" + std::string(club_night_trf.substr(club_night_trf.find("XXR"))),
             text::in_encoding(club_night_trf, "ISO-8859-1").value(),
             text::in_encoding(club_night_trf, "UTF-16").value(),
             club_night_with("\n", "\r\n"),
             club_night_with("\n", "\r"),
             club_night_with("\n", "            \t\n\n"),
             club_night_with("Jörg  ", "Jörg"),  // Padded by bytes.
             club_night_with("XXR 4\nXXC white1", "142 4\n152 W"),
             club_night_with("XXC white1\n", ""),
             club_night_with("0000 - U", "     - +"),
             club_night_with("0000 - H", "0000 - h"),
             club_night_with("2 w 1", "2 W W"),
             club_night_with("1.0    3", "1.5    3"),  // With the bye to come.
             club_night_with("1.5", "   "),
         })
        expect_trf_holds(file, club_night());
}

TEST(Trf, TakesTheDrawFromTheFirstRoundIfItIsNotStated) {
    std::string file = write_trf(written_crosstable({"Z", "3b1", "2w0"}), {}, PairingSystem::swiss);
    file.replace(file.find("XXC"), 3, "###");
    EXPECT_EQ(read_trf(file)->first_color, Color::black);
}

TEST(Trf, NamesTheLineAndTheCauseOfARefusal) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"001 ", "002 ", "there are no players"},
        {"XXR 4\n", "", "the number of rounds is missing"},
        {"XXR 4", "XXR 100", "line 8: \"100\" is not a number of rounds up to 99"},
        {"XXR 4", "XXR 1", "round 2 is paired, but the number of rounds is 1"},
        {"white1", "green", "line 9: the first colour should be white1 or black1"},
        {"XXC white1", "XXA    1  1.0", "line 9: accelerated pairings are not supported"},
        {"001    3", "001    x", "line 12: columns 5 to 8 should hold a starting number"},
        {"001    3", "001    2", "line 12: the starting number 2 is also on line 11"},
        {"001    1", "001    4", "no player has the starting number 1"},
        {"1850", "18.5", "line 10: columns 49 to 52 should hold a rating"},
        {"1.5", "1.7", "line 10: columns 81 to 84 should hold points"},
        {"1.5", "4.0", "line 10: the points are 4, but the results add up to 1.5"},
        {"2 w 1", "2 w ?", "line 10: columns 90 to 99 should hold round 1"},
        {"2 w 1", "2 - 1", "line 10: columns 90 to 99 should hold round 1"},
        {"2 w 1", "2 w U", "line 10: columns 90 to 99 should hold round 1"},
        {"2 w 1", "1 w 1", "line 10: in round 1, the player is their own opponent"},
        {"2 w 1", "7 w 1", "line 10: in round 1, the opponent 7 has no line"},
        {"2 w 1", "3 w 1", "line 10: in round 1, the opponent does not agree with that of player 3, on line 12"},
        {"2 w 1", "2 b 1", "line 10: in round 1, the colour does not agree"},
        {"2 w 1", "2 w +", "line 10: in round 1, the result does not agree"},
        {"1 b 0", "1 b =", "line 10: in round 1, the result does not agree"},
    };
    for (const auto& [old, replacement, cause] : cases) {
        const auto read = read_trf(club_night_with(old, replacement));
        ASSERT_FALSE(read.ok()) << cause;
        EXPECT_THAT(read.error().message, testing::HasSubstr(cause));
    }
}

TEST(Trf, RefusesTooManyRounds) {
    const auto read = read_trf(club_night_with("3 b =", "3 b =" + std::string(1000, ' ') + "Z"));
    ASSERT_FALSE(read.ok());
    EXPECT_EQ(read.error().message, "line 10: there are more than 99 rounds");
}

}  // namespace
}  // namespace chess::server
