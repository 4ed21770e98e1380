#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/harness/process.hpp"

namespace chess::test {
namespace {

/// With one player for each string, which holds their rounds.
std::string trf_file_of(int rounds, const std::vector<std::string>& players) {
    std::string file = fmt::format("012 Club night\r\nXXR {}\r\n", rounds);
    for (std::size_t i = 0; i < players.size(); ++i) file += fmt::format("001 {:4}{:83}{}\r\n", i + 1, "", players[i]);
    return file;
}

TEST(PairCommand, PrintsTheNextRoundOfAFileOrOfStandardInput) {
    const TemporaryFolder folder;
    const std::string content = trf_file_of(3, {"   3 w 1", "   4 b 1", "   1 b 0", "   2 w 0", "0000 - H"});
    write_file(folder / "event.trf", content);
    for (const std::string& file : {(folder / "event.trf").string(), std::string("-")}) {
        Program run({program("chess-server"), "pair", file}, {}, content);
        EXPECT_EQ(run.process().wait(), 0);
        EXPECT_EQ(run.output(), "3\n2 1\n3 5\n4 0\n");
    }
}

TEST(PairCommand, SaysInOneLineWhyThereIsNoRound) {
    const TemporaryFolder folder;
    const auto expect_refused = [&](const std::string& cause) {
        Program run({program("chess-server"), "pair", folder / "event.trf"});
        EXPECT_EQ(run.process().wait(), 1);
        EXPECT_THAT(run.output(), testing::AllOf(testing::HasSubstr("event.trf"), testing::HasSubstr(cause)));
        EXPECT_EQ(std::ranges::count(run.output(), '\n'), 1) << run.output();
    };
    expect_refused("there is no such file");

    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "there are no players"},
        {std::string(2'000'000, ' '), "too large"},
        {trf_file_of(3, std::vector<std::string>(501)), "there are 501 players, and at most 500 can be paired"},
        {trf_file_of(3, {"   2 w 1", "   1 b 1"}), "line 3: in round 1, the result does not agree"},
        {trf_file_of(3, {"   2 w", "   1 b"}), "the game of player 1 in round 1 has no result"},
        {trf_file_of(1, {"   2 w 1", "   1 b 0"}), "the event is over"},
        {trf_file_of(3, {"   2 w 1", "   1 b 0"}), "no legal pairing is left for round 2"},
    };
    for (const auto& [content, cause] : cases) {
        write_file(folder / "event.trf", content);
        expect_refused(cause);
    }
}

}  // namespace
}  // namespace chess::test
