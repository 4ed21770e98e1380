#include "client_terminal.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

TEST(VariantPlay, TwoTerminalsDropPiecesInCrazyhouse) {
    const ServerProgram server;
    ClientTerminal alice({server.address(), "--name", "alice", "--variant", "ZH", "--play"});
    ClientTerminal bob({server.address(), "--name", "bob", "--variant", "crazyhouse", "--play"});
    alice.await("move (");
    bob.await("move (");
    const bool alice_is_white = alice.screen().find("Your move") != std::string::npos;
    ClientTerminal& white = alice_is_white ? alice : bob;
    ClientTerminal& black = alice_is_white ? bob : alice;
    const auto move = [](ClientTerminal& player, ClientTerminal& other, const char* keys, const char* shown) {
        player.type(keys);
        other.await(shown);
    };
    move(white, black, ":e4\r", "1. e4");
    move(black, white, ":d5\r", " d5");
    move(white, black, ":exd5\r", "exd5");
    move(black, white, ":Qxd5\r", "Qxd5");
    move(white, black, "ik\r", "3. @e3");
    move(black, white, ":p@e4\r", "@e4");
}

TEST(VariantPlay, AHouseVariantThatOnlyTheServerHasIsOpenedSavedAndListed) {
    const TemporaryFolder folder;
    const std::string file = folder / "house.toml";
    write_file(file,
               "[variants.camels]\ntitle = \"Camel race\"\nstart = \"7k/7p/8/8/8/8/P7/KL6 w - - 0 1\"\n"
               "pieces = [{ letter = \"L\", name = \"camel\", moves = \"C\" }]\n");
    const ServerProgram server({"--variants-file", file});
    const auto run = [&](Arguments arguments, const std::string& lines, int status) {
        arguments.insert(arguments.begin(), program("chess-client"));
        Program client(arguments, {{"HOME", folder.path()}}, lines);
        EXPECT_EQ(client.process().wait(), status) << client.output();
        return client.output();
    };

    EXPECT_THAT(run({"--local", "--variant", "camels"}, "", 2), HasSubstr("There is no variant \"camels\""));
    EXPECT_THAT(
        run({"--local", "--variants-file", file, "--variant", "camel race", "--fen", "7k/8/8/8/8/8/8/KZ6 w - -"}, "",
            2),
        HasSubstr("Z"));

    const std::string pgn = folder / "camels.pgn";
    const std::string transcript =
        run({server.address(), "--text", "--variant", "camels"}, "rules\ncreate untimed\nsave " + pgn + "\n", 0);
    EXPECT_THAT(transcript, testing::AllOf(HasSubstr("Camel (L)"), HasSubstr("untimed, Camel race")));
    EXPECT_THAT(run({"review", pgn, "--list"}, "", 0), HasSubstr("/KL6 w"));
}

}  // namespace
}  // namespace chess::test
