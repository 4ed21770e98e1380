// The computer and the bot in variants: with Fairy-Stockfish, and with no engine installed.
#include <gmock/gmock.h>

#include "tests/harness/process.hpp"
#include "tests/support/process_tree.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

class VariantOpponent : public testing::Test {
protected:
    VariantOpponent() {
        write_file(
            folder_ / "house.toml",
            "[variants.camels]\ntitle = 'Camels'\nstart = 'rlbqkblr/pppppppp/8/8/8/8/PPPPPPPP/RLBQKBLR w - - 0 1'\n"
            "pieces = [{letter = 'L', name = 'camel', moves = 'C'}]\n");
    }

    Environment without_engines() const { return {{"HOME", folder_.path()}, {"CHESS_ENGINE_PATH", folder_.path()}}; }

    static WireClient player_on(const ServerProgram& server) {
        return {server.port(), "vera", {{"variants", {"crazyhouse", "atomic", "house"}}}};
    }

    /// The computer's answer to a position with White to move.
    static Json computers_move(WireClient& player, const std::string& variant, const std::string& fen) {
        const Json wish{{"level", 8}, {"color", "black"}, {"variant", variant}, {"fen", fen}};
        return player.state(player.must("play_computer", wish)["game"], {{"ply", 1}})["last_move"]["san"];
    }

    std::string offline_output(Arguments arguments, const std::string& lines) const {
        arguments.insert(arguments.begin(), {program("chess-client"), "--text"});
        Program client(arguments, without_engines(), lines);
        EXPECT_EQ(client.process().wait(), 0) << client.output();
        return client.output();
    }

    TemporaryFolder folder_;
};

TEST_F(VariantOpponent, TheServerUsesFairyStockfishAndTheBuiltInSearchForWhatThatLacks) {
    ServerProgram server;
    WireClient vera = player_on(server);
    EXPECT_EQ(computers_move(vera, "crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1"), "N@f7#");
    EXPECT_EQ(descendants_called("fairy-stockfish", server.process().id()).size(), 1U);
    EXPECT_EQ(computers_move(vera, "atomic", "3qk3/3p4/8/8/7r/8/8/3R2KQ w - - 0 1"), "Rxd7#");
}

TEST_F(VariantOpponent, WithNoEngineTheServersComputerPlaysAndABotPlaysAHouseVariantAndItsRematch) {
    ServerProgram server({"--variants-file", folder_ / "house.toml"}, without_engines());
    WireClient vera = player_on(server);
    EXPECT_EQ(computers_move(vera, "standard", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), "Ra8#");
    EXPECT_THAT(descendants_of(server.process().id()), testing::IsEmpty());

    const Program bot({program("chess-bot"), server.address(), "--name", "bo", "--variant", "camels"},
                      without_engines());
    vera.must("lobby");
    EXPECT_EQ(vera.event("lobby_page", {{"total", 1}})["entries"][0]["variant"], "camels");
    const std::string game =
        vera.must("challenge", {{"name", "bo"}, {"color", "black"}, {"variant", "camels"}})["game"];
    vera.must("move", {{"game", game}, {"move", vera.state(game, {{"ply", 1}})["legal"][0]}});
    vera.state(game, {{"ply", 3}});
    vera.must("resign", {{"game", game}});
    vera.must("offer", {{"game", game}, {"kind", "rematch"}});
    bot.await_output("vera - bo");
}

TEST_F(VariantOpponent, ABotRefusesAVariantThatNobodyHas) {
    const ServerProgram server;
    Program absent({program("chess-bot"), server.address(), "--variant", "camels"}, without_engines());
    EXPECT_EQ(absent.process().wait(), 1);
    EXPECT_THAT(absent.output(), testing::ContainsRegex("has no variant \"camels\".*crazyhouse"));
    EXPECT_EQ(Program({program("chess-bot"), server.address(), "--variant", "No such!"}).process().wait(), 2);
}

TEST_F(VariantOpponent, WithNoEngineAnOfflineHouseGameGoesOnWithoutItsFile) {
    const std::string first = offline_output(
        {"--computer", "2", "--color", "white", "--variants-file", folder_ / "house.toml", "--variant", "camels"},
        "a3\nh3\n");
    EXPECT_THAT(first, testing::HasSubstr("White plays h3"));
    std::filesystem::remove(folder_ / "house.toml");
    const std::string code = first.substr(first.find("Game ") + 5, 6);
    EXPECT_THAT(offline_output({"--offline"}, "join " + code + "\nRa2\nRh2\n"),
                testing::ContainsRegex("White plays Ra2.*Black plays"));
}

}  // namespace
}  // namespace chess::test
