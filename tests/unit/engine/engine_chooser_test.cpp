#include "common/engine/choice/engine_chooser.hpp"

#include <csignal>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/notation/uci.hpp"
#include "tests/harness/paths.hpp"
#include "tests/support/chess.hpp"

namespace chess {
namespace {

using namespace std::chrono_literals;

class EngineChoosing : public testing::Test {
protected:
    EngineChoosing() { std::signal(SIGPIPE, SIG_IGN); }

    /// The arguments are its name, and the variants that it lists.
    static EngineCommand fake(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), test::source_file("tests/programs/variant-engine"));
        return {.words = std::move(arguments)};
    }

    /// The move, or the failure.
    std::string answer_of(Engine& engine, const Game& game) {
        std::string outcome;
        engine.search({.game = game, .time = 20s, .depth = 1},
                      {.on_done =
                           [&](const SearchResult& answer) {
                               outcome = answer ? to_uci(*answer, game.position().variant()) : answer.error();
                               loop_.stop();
                           },
                       .on_progress = [this](const Evaluation& said) { said_ = said; }});
        loop_.run();
        return outcome;
    }

    /// A fake's name and the variant that it was set to, or "built-in".
    std::string who_searches(Engine& engine, std::string_view variant, std::string_view fen = "") {
        const std::string move = answer_of(engine, test::variant_game(variant, "", fen));
        return said_.line == std::vector{move} ? "built-in" : fmt::to_string(fmt::join(said_.line, " "));
    }

    io::Loop loop_;
    Evaluation said_;
};

TEST_F(EngineChoosing, FairyStockfishGetsOnlyTheVariantsThatItLists) {
    EngineChooser engine(loop_, {.stockfish = fake({"stockfish", "crazyhouse"}),
                                 .fairy_stockfish = fake({"fairy", "crazyhouse", "3check", "amazon"})});
    EXPECT_EQ(who_searches(engine, "atomic"), "built-in");
    EXPECT_EQ(who_searches(engine, "crazyhouse"), "fairy crazyhouse");
    EXPECT_EQ(who_searches(engine, "three_check"), "fairy 3check");
    EXPECT_EQ(who_searches(engine, "standard"), "stockfish chess");
    EXPECT_EQ(who_searches(engine, "amazon"), "built-in") << "its amazon is another game";
    EXPECT_EQ(who_searches(engine, "standard", "rnbqkbnr/pppppppp/p7/8/8/8/8/4K3 w - -"), "built-in");
}

TEST_F(EngineChoosing, ANamedEngineComesFirstAndIsSetBackToStandardChess) {
    EngineChooser engine(
        loop_, {.named = fake({"named", "atomic"}), .fairy_stockfish = fake({"fairy", "atomic", "antichess"})});
    EXPECT_EQ(who_searches(engine, "standard"), "named chess");
    EXPECT_EQ(who_searches(engine, "atomic"), "named atomic");
    EXPECT_EQ(who_searches(engine, "antichess"), "fairy antichess");
    EXPECT_EQ(who_searches(engine, "standard"), "named chess");
}

TEST_F(EngineChoosing, WithNoProgramTheBuiltInSearchPlaysStandardChessToo) {
    EngineChooser engine(loop_, {});
    EXPECT_EQ(answer_of(engine, test::game_after("f4 e6 g4")), "d8h4");
}

TEST_F(EngineChoosing, ANamedEngineThatIsMissingOrBrokenIsAnError) {
    EXPECT_THAT(EngineRoster::find("no-such-engine", "").error(), testing::HasSubstr("There is no engine"));
    EXPECT_THAT(EngineRoster::find("", "Hash").error(), testing::HasSubstr("NAME=VALUE"));
    EngineChooser engine(loop_, {.named = EngineCommand{.words = {"/bin/true"}}});
    for (const char* variant : {"standard", "atomic"})
        EXPECT_THAT(answer_of(engine, test::variant_game(variant, "")), testing::HasSubstr("stopped unexpectedly"));
}

TEST_F(EngineChoosing, ASearchThatIsReplacedOrDroppedIsHeardOfNoMore) {
    const auto begin_endless_search = [](Engine& engine, std::string_view variant) {
        engine.search({.game = test::variant_game(variant, ""), .time = 1h},
                      {.on_done = [](const SearchResult&) { ADD_FAILURE(); },
                       .on_progress = [](const Evaluation&) { ADD_FAILURE(); }});
    };
    EngineChooser engine(loop_, {.fairy_stockfish = fake({"fairy", "crazyhouse"})});
    begin_endless_search(engine, "crazyhouse");
    begin_endless_search(engine, "plusser");
    begin_endless_search(*std::make_unique<BuiltInEngine>(loop_), "plusser");
    EXPECT_EQ(who_searches(engine, "cannon"), "built-in");
    EXPECT_EQ(who_searches(engine, "crazyhouse"), "fairy crazyhouse");
}

TEST_F(EngineChoosing, TheRealFairyStockfishReadsAndWritesEachVariantAsWeDo) {
    UciEngine fairy(loop_, *EngineCommand::find("fairy-stockfish", ""), {});
    const auto answer = [&](std::string_view variant, std::string_view moves, std::string_view fen) {
        return answer_of(fairy, test::variant_game(variant, moves, fen));
    };
    EXPECT_EQ(answer("crazyhouse", "P@h2", "k7/8/8/8/8/8/6P1/6R~K[Pn] w - -"), "N@f2");
    EXPECT_EQ(answer("three_check", "", "3qk3/3ppp2/8/8/6N1/8/8/6K1 w - - 1+3 0 1"), "g4f6");
    EXPECT_EQ(answer("king_of_the_hill", "", "3r3k/8/8/8/8/5K2/8/8 w - -"), "f3e4");
    EXPECT_EQ(answer("racing_kings", "", "2r5/1K6/8/7k/8/8/8/8 w - -"), "b7c8");
    EXPECT_EQ(answer("antichess", "a8=K", "8/P7/8/8/8/8/8/r7 w - -"), "a1a8");
    EXPECT_EQ(answer("horde", "", "4k3/8/8/8/8/8/r6P/8 b - -"), "a2h2");
    answer("crazyhouse", "", "6k1/8/8/8/8/8/r7/4K3[] b - - 150 100");
    EXPECT_LT(said_.advantage.value_or(Advantage()).winning_chances(), 40) << "fifty moves draw no game with pockets";
}

TEST(EnginePositions, AreOverfullOnlyWithMoreThanTheVariantStartsWith) {
    const auto is_overfull = [](std::string_view variant, std::string_view fen) {
        return has_too_many_pieces(test::variant_game(variant, "", fen).position());
    };
    EXPECT_FALSE(is_overfull("horde", ""));
    EXPECT_FALSE(is_overfull("crazyhouse", "rnbqkbnr/pppppppp/p7/8/8/8/8/4K3[Q] w - -"));
    EXPECT_TRUE(is_overfull("crazyhouse", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Q] w - -"));
    EXPECT_TRUE(is_overfull("antichess", "rnbqkbnr/pppppppp/p7/8/8/8/8/4K3 w - -"));
}

TEST(EnginePositions, KeepTheMovesBeforeACaptureOnlyIfThereArePockets) {
    EXPECT_EQ(PlayedLine(test::variant_game("crazyhouse", "e4 d5 exd5 Nf6")).moves().size(), 4U);
    EXPECT_EQ(PlayedLine(test::variant_game("antichess", "e4 d5 exd5")).moves().size(), 0U);
}

}  // namespace

}  // namespace chess
