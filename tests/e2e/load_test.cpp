
#include <gmock/gmock.h>

#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {

namespace {

Json report_of(Arguments options, int status = 0) {
    options.insert(options.begin(), {program("chess-load"), "--json", "--games", "3", "--plies", "4"});
    Program load(options);
    EXPECT_EQ(load.process().wait(), status) << load.output();
    return Json::parse(load.output());
}

TEST(Load, PlaysGameAfterGameAndCountsEveryMove) {
    for (const Arguments& more : {Arguments{"--tls", "--heartbeat", "--idle", "2"}, Arguments{"--relay", "500"}}) {
        Arguments options{"--moves", "31"};
        options.insert(options.end(), more.begin(), more.end());
        const Json report = report_of(options);
        EXPECT_EQ(report["moves"], 31);
        EXPECT_GT(report["cpu_us_per_move"], 0);
        EXPECT_GT(report["end_kib"], 0);
    }
}

TEST(Load, TimesSpectatorsAtAFixedRate) {
    const Json report = report_of({"--rate", "12", "--spectators", "40"});
    EXPECT_EQ(report["moves"], 12 + 5);
    EXPECT_GT(report["spectator_max_ms"], 0);
}

TEST(Load, CountsAFallenFlagAsAnError) {
    const Json report = report_of({"--games", "1", "--rate", "1", "--plies", "5", "--clock", "1+0"}, 1);
    EXPECT_EQ(report["errors_by_kind"]["a game ended by timeout"], 1);
}

}  // namespace

}  // namespace chess::test
