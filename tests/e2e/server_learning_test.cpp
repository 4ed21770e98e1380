// Reports, puzzles and openings from the real server, with Stockfish.
#include <gmock/gmock.h>

#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

TEST(ServerLearning, ReportsAMissedMateAndServesItAsAPuzzle) {
    const TemporaryFolder folder;
    write_file(folder / "book.tsv", "eco\tname\tpgn\nC23\tBishop's Opening\t1. e4 e5 2. Bc4\n");
    const ServerProgram server({"--openings", folder / "book.tsv"});
    Pair pair(server.port());
    WireClient& white = pair.white;
    EXPECT_EQ(pair.play("e4 e5 Bc4")["opening"]["eco"], "C23");
    pair.play("Nc6 Qh5 Nf6 d3 Nxh5");
    white.must("resign", pair.about());

    EXPECT_EQ(white.must("analyse", pair.about())["percent"], 0);
    white.event("analysis", {{"percent", 100}});
    const Json positions = white.must("game_report", pair.about())["report"]["positions"];
    EXPECT_EQ(positions[6]["best"][0]["san"], "Qxf7#");
    EXPECT_EQ(positions[7]["mark"], "??");
    EXPECT_EQ(white.must("retry", pair.about({{"ply", 6}, {"move", "Qe2"}}))["tried"]["good"], false);
    EXPECT_EQ(pair.black.must("retry", pair.about({{"ply", 5}, {"move", "g6"}}))["tried"]["good"], true);

    EXPECT_EQ(white.must("puzzles")["due"], 1);
    EXPECT_EQ(white.must("puzzle")["puzzle"]["game"], pair.game);
    EXPECT_EQ(white.must("puzzle_help")["hint"], "h5");
    EXPECT_EQ(white.must("puzzle_move", {{"move", "Qxf7"}})["puzzle"]["over"], true);
    EXPECT_EQ(white.must("opening_results")["results"][0]["score"]["losses"], 1);
    EXPECT_EQ(white.must("replay", pair.about())["positions"][3]["opening"]["name"], "Bishop's Opening");
}

TEST(ServerLearning, RefusesToStartWithAFileThatIsNoBook) {
    const TemporaryFolder folder;
    write_file(folder / "book.tsv", "a shopping list\n");
    Program server({program("chess-server"), "--bind", "127.0.0.1", "--port", "0", "--openings", folder / "book.tsv"});
    EXPECT_EQ(server.process().wait(), 1);
    EXPECT_THAT(server.output(), testing::HasSubstr("book.tsv"));
}

}  // namespace
}  // namespace chess::test
