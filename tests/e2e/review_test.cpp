#include "client_terminal.hpp"
#include "common/base/text.hpp"
#include "common/notation/fen.hpp"
#include "server/domain/match/report.hpp"
#include "tests/support/random_games.hpp"

namespace chess::test {
namespace {

TEST(ExportedGames, AreReadByPgnExtractAndByReviewToTheSamePositions) {
    const TemporaryFolder folder;
    std::mt19937 luck(7);
    std::string games;
    std::vector<std::string> fens;
    for (int i = 0; i < 200; ++i) {
        const server::Match match = random_match(luck, 20 + i);
        games += pgn_of(match);
        fens.push_back(to_fen(match.game().position()));
    }
    write_file(folder / "games.pgn", games);
    EXPECT_THAT(games, testing::AllOf(testing::HasSubstr("Chess960"), testing::HasSubstr("O-O-O"),
                                      testing::HasSubstr("=N"), testing::HasSubstr("%clk")));

    Program extract({"/usr/games/pgn-extract", "-s", "-C", "-F", "-w", "9999", "--nofauxep", "-o", folder / "read.pgn",
                     folder / "games.pgn"});
    EXPECT_EQ(extract.process().wait(), 0);
    EXPECT_EQ(extract.output(), "");
    Program review({program("chess-client"), "review", "-", "--list"}, {}, games);
    EXPECT_EQ(review.process().wait(), 0);

    const std::string theirs = read_file(folder / "read.pgn");
    const std::string ours = review.output();
    std::size_t at = 0;
    for (std::size_t i = 0; i < fens.size(); ++i) {
        at = theirs.find("{ \"", at) + 3;
        const std::string fen = theirs.substr(at, theirs.find('"', at) - at);
        // It writes Chess960 rights by file, so both are brought to one form.
        EXPECT_EQ(to_fen(*parse_fen(fen, Variant::chess960)), fens[i]) << "game " << i + 1;
        EXPECT_EQ(text::split(text::split(ours, "\n").at(i), "\t").at(5), fens[i]);
    }
}

TEST(Review, ListsTheGoodGamesAndNamesTheBad) {
    const TemporaryFolder folder;
    write_file(folder / "club.pgn", "[White \"Ann\"]\n1. e4 e4 *\n[White \"Bea\"]\n1. d4 *\n");
    Program review({program("chess-client"), "review", folder / "club.pgn", "--list"});
    EXPECT_EQ(review.process().wait(), 1);
    EXPECT_THAT(review.output(), testing::AllOf(testing::HasSubstr("club.pgn:2: game 1: move 1... \"e4\""),
                                                testing::HasSubstr("2\tBea\t?\t*\t1\t")));
}

TEST(Review, ReadsTheEncodingThatIsNamed) {
    const TemporaryFolder folder;
    const std::string file = folder / "riga.pgn";
    write_file(file, "[White \"\xD2\xE0\xEB\xFC\"]\n1. e4 {\xF5\xEE\xE4} *\n");
    Program list({program("chess-client"), "review", file, "--list", "--encoding", "windows-1251"});
    EXPECT_EQ(list.process().wait(), 0);
    EXPECT_THAT(list.output(), testing::StartsWith("1\tТаль\t"));

    ClientTerminal client({"--offline", "--encoding", "cp1251"});
    client.await("Offline");
    client.type(":review " + file + "\r");
    client.await("Таль");
    client.type("\r");
    client.await("1. e4 ход");

    Program unknown({program("chess-client"), "review", file, "--encoding", "runes"});
    EXPECT_EQ(unknown.process().wait(), 2);
    EXPECT_THAT(unknown.output(), testing::HasSubstr("the encoding \"runes\" is unknown"));
}

TEST(Review, OpensAGameFarIntoAFileOfMixedEncodings) {
    const TemporaryFolder folder;
    std::string games;
    for (int i = 0; i < 5000; ++i) games += "[White \"R\xE9ti\"]\n1. Nf3 {€€€€€€ \x80} *\n";
    write_file(folder / "club.pgn", games + "[White \"Ann\"]\n1. b3 {d\xE9j\xE0 vu} *\n" + games);
    ClientTerminal client({"review", folder / "club.pgn"});
    client.await("10001 games");
    client.type("/ann\r");
    client.await("1 of 10001 games");
    client.type("\r");
    client.await("1. b3 déjà vu");
}

TEST(Review, ShowsAPipesFirstGamesBeforeItEndsAndSearchesThem) {
    const TemporaryFolder folder;
    write_file(folder / "club.pgn", "[White \"Ann\"]\n1. e4 *\n[White \"R\xE9ti\"]\n1. Nf3 {his own} *\n");
    PseudoTerminal client({"/bin/sh", "-c",
                           R"(mkfifo "$2" && exec 3<>"$2" && cat "$1" >&3 && exec "$0" review - <"$2")",
                           program("chess-client"), folder / "club.pgn", folder / "pipe"});
    client.await("2 games; reading");
    client.type("/reti\r");
    client.await("1 of 2 games");
    client.type("\r");
    client.await("1. Nf3 his own");
    client.type("qq");
    EXPECT_EQ(client.await_exit(), 0);
}

}  // namespace

}  // namespace chess::test
