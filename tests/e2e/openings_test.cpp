#include "client_terminal.hpp"

namespace chess::test {
namespace {

class OpeningNames : public testing::Test {
protected:
    OpeningNames() { write_file(book_, "eco\tname\tpgn\nZ10\tOtter Game\t1. e4 e5\n"); }

    TemporaryFolder folder_;
    std::string book_ = folder_ / "book.tsv";
};

TEST_F(OpeningNames, AFileIsSearchedByOpeningAndExplored) {
    std::string games = "[White \"Ann\"]\n1. e3 e6 2. e4 e5 3. h4 1-0\n";
    for (int i = 0; i < 1100; ++i) games += "[White \"Bea\"]\n1. d4 0-1\n";  // More than one part of the index.
    write_file(folder_ / "club.pgn", games);
    ClientTerminal client({"review", folder_ / "club.pgn", "--openings", book_});
    client.await("1101 games");
    client.type("/otter\r");
    client.await("1 of 1101 games");
    client.type("X");
    client.await("d4       1100");
    client.type(":e4\r:e5\r");
    client.await("Z10 Otter Game");
    client.type("\r");
    client.await("Ann");
    client.type("\r");
    client.await("h4");
    client.type("qqqq");
    EXPECT_EQ(client.await_exit(), 0);
}

TEST_F(OpeningNames, AnOfflineGameIsExploredOnceItIsOver) {
    Program client({program("chess-client"), "--local", "--text"}, {{"HOME", folder_.path()}},
                   "f3\ne5\ng4\nQh4\nleave\nexplore\nf3\n");
    EXPECT_EQ(client.process().wait(), 0);
    EXPECT_THAT(client.output(), testing::HasSubstr("e5: 1 game, White won 0, drawn 0, Black won 1."));
}

TEST_F(OpeningNames, ABadBookIsAUsageError) {
    write_file(book_, "eco\tname\tpgn\nZ10\tOtter Game\t1. e5\n");
    Program client({program("chess-client"), "--openings", book_, "--local"});
    EXPECT_EQ(client.process().wait(), 2);
    EXPECT_THAT(client.output(), testing::HasSubstr("book.tsv, line 2"));
}

}  // namespace
}  // namespace chess::test
