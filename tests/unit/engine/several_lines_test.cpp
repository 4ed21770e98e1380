#include <csignal>

#include <gmock/gmock.h>

#include "common/engine/built_in/built_in_engine.hpp"
#include "common/engine/uci/uci_engine.hpp"
#include "tests/support/chess.hpp"

namespace chess {
namespace {

/// Best first.
std::vector<std::string> first_moves_of(const Evaluation& evaluation) {
    std::vector<std::string> moves{evaluation.line.at(0)};
    for (const Evaluation& other : evaluation.others) moves.push_back(other.line.at(0));
    return moves;
}

TEST(SeveralLines, AreToldOnlyOnceTheirDepthIsWhole) {
    LineGatherer gatherer(2, Color::black);
    EXPECT_TRUE(gatherer.take("info depth 1 multipv 1 score cp 30 pv e7e5"));
    const Evaluation first = gatherer.take("info depth 1 multipv 2 score cp 20 pv d7d5").value();
    EXPECT_EQ(first.others.at(0).advantage.value().text(), "-0.20");
    EXPECT_FALSE(gatherer.take("info depth 1 multipv 3 score cp 10 pv c7c5")) << "more than were asked for";

    EXPECT_FALSE(gatherer.take("info depth 2 multipv 1 score cp 35 pv d7d5"));
    EXPECT_FALSE(gatherer.take("info depth 1 multipv 2 score cp 30 pv e7e5")) << "of another depth";
    EXPECT_FALSE(gatherer.take("info depth 2 multipv 2 score cp 30 pv d7d5")) << "the same move";
    EXPECT_THAT(first_moves_of(gatherer.take("info depth 2 multipv 2 score cp 9 pv c7c5").value()),
                testing::ElementsAre("d7d5", "c7c5"));
}

TEST(SeveralLines, ComeFromAProgramAndFromTheBuiltInSearch) {
    std::signal(SIGPIPE, SIG_IGN);
    io::Loop loop;
    UciEngine program(loop, *EngineCommand::find("", ""), {});
    BuiltInEngine built_in(loop);
    for (Engine* engine : std::initializer_list<Engine*>{&program, &built_in}) {
        const auto lines_in = [&](std::string_view fen, int lines) {
            Evaluation last;
            engine->search(
                {.game = Game(test::position(fen)), .time = std::chrono::minutes(1), .depth = 2, .lines = lines},
                {.on_done = [&](const SearchResult&) { loop.stop(); },
                 .on_progress = [&](const Evaluation& said) { last = said; }});
            loop.run();
            return first_moves_of(last);
        };
        constexpr std::string_view mate_or_a_knight = "6k1/5ppp/8/8/8/8/5PPP/R3n1K1 w - -";
        EXPECT_THAT(lines_in(mate_or_a_knight, 3), testing::ElementsAre("a1a8", "a1e1", testing::_));
        EXPECT_THAT(lines_in(mate_or_a_knight, 1), testing::ElementsAre("a1a8"));
        EXPECT_THAT(lines_in("7k/8/8/8/8/8/8/K5R1 b - -", 5), testing::ElementsAre("h8h7"));
    }
}

}  // namespace
}  // namespace chess
