#include <fmt/format.h>

#include "client_terminal.hpp"

namespace chess::test {
namespace {

/// From the first number to before the second, in a layout that the writer would not choose.
std::string club_games(int first, int end) {
    std::string games;
    for (int i = first; i < end; ++i)
        games +=
            fmt::format("[White \"Player {}\"]\r\n1.e4  {{[%clk 0:05:00] caf\xE9}} e5 (1...c5) 2.Nf3 *\r\n\r\n", i);
    return games;
}

TEST(Annotation, OfOneGameInFortyLeavesTheOthersByteForByte) {
    const TemporaryFolder folder;
    const std::string file = folder / "club.pgn";
    write_file(file, club_games(1, 41));
    ClientTerminal client({"review", file});
    client.await("40 games");
    client.type(":pick 17\r");
    client.await("1. e4 café");
    client.type(".C noir\r:mark !\r.jU:tag Annotator Ann\rw");
    client.await("Saved in its file");
    client.type("qq");
    EXPECT_EQ(client.await_exit(), 0);
    EXPECT_EQ(read_file(file),
              club_games(1, 17) +
                  "[Event \"?\"]\r\n[Site \"?\"]\r\n[Date \"????.??.??\"]\r\n[Round \"?\"]\r\n[White \"Player 17\"]\r\n"
                  "[Black \"?\"]\r\n[Result \"*\"]\r\n[Annotator \"Ann\"]\r\n\r\n"
                  "1. e4 $1 { [%clk 0:05:00] caf\xE9 noir } 1... c5 ( 1... e5 2. Nf3 ) *\r\n\r\n" +
                  club_games(18, 41));
}

TEST(Annotation, StartsFromAPasteAndCopiesToTheClipboard) {
    const TemporaryFolder folder;
    write_file(folder / "one.pgn", "1. d4 *");
    ClientTerminal client({"review", folder / "one.pgn"});
    client.await("1. d4");
    client.type("\033[200~[FEN \"k7/8/8/8/8/8/8/K6R w - - 0 1\"]\r\r1. Rh7 {one\r\rtwo} *\033[201~");
    client.await("1. Rh7 one");
    client.type("F");
    client.await("Copied the FEN");
    EXPECT_THAT(client.raw_output(), testing::HasSubstr("\033]52;c;azcvOC84LzgvOC84LzgvSzZSIHcgLSAtIDAgMQ==\007"));
}

}  // namespace
}  // namespace chess::test
