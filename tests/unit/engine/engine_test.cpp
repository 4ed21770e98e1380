#include <csignal>
#include <cstdlib>

#include <gmock/gmock.h>

#include "common/chess/setup.hpp"
#include "common/engine/uci/uci_engine.hpp"
#include "common/notation/uci.hpp"
#include "tests/harness/paths.hpp"
#include "tests/support/chess.hpp"

namespace chess {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// The move in UCI, or the failure.
std::string engines_answer(const std::string& command, const Game& game, UciEngine::Timeouts timeouts = {},
                           const std::string& options = "") {
    std::signal(SIGPIPE, SIG_IGN);
    io::Loop loop;
    UciEngine engine(loop, *EngineCommand::find(command, options), timeouts);
    std::string outcome;
    engine.search({.game = game, .time = 100ms, .depth = 4}, {.on_done = [&](const SearchResult& answer) {
                      outcome = answer ? to_uci(*answer, game.position().variant()) : answer.error();
                      loop.stop();
                  }});
    loop.run();
    return outcome;
}

std::string faulty(const std::string& fault) {
    return "'" + test::source_file("tests/programs/faulty-engine").string() + "' " + fault;
}

TEST(Engines, StockfishAndGnuChessBothFindAMate) {
    const Game game = test::game_after("f4 e6 g4");
    EXPECT_EQ(engines_answer("", game, {}, "threads=1, Hash = 8"), "d8h4");
    EXPECT_EQ(engines_answer("gnuchess --uci", game), "d8h4");
}

TEST(Engines, OnlyOneThatSaysSoIsGivenChess960) {
    const Game game(test::position("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", Variant::chess960));
    EXPECT_EQ(engines_answer("", game), "b1a1") << "castling is mate";
    EXPECT_THAT(engines_answer("gnuchess --uci", game), HasSubstr("does not play Chess960"));
}

TEST(Engines, EachFaultEndsInASentence) {
    const Game start(standard_start());
    const UciEngine::Timeouts short_to_stop{.to_stop = 100ms};
    EXPECT_EQ(engines_answer(faulty("slow"), start), "e2e4");
    EXPECT_EQ(engines_answer(faulty("until-stopped"), start), "e2e4");
    EXPECT_THAT(engines_answer(faulty("mute"), start, {.to_start = 100ms}), HasSubstr("did not answer"));
    EXPECT_THAT(engines_answer(faulty("crash"), start),
                testing::AllOf(HasSubstr("stopped unexpectedly"), testing::Not(HasSubstr("\033"))));
    EXPECT_THAT(engines_answer(faulty("illegal"), start), HasSubstr("illegal move \"e2e5\""));
    for (const char* fault : {"hang", "flood", "endless-line"})
        EXPECT_THAT(engines_answer(faulty(fault), start, short_to_stop), HasSubstr("stopped answering"));
    EXPECT_THAT(engines_answer(faulty(""), start, {}, "Hush=1"), HasSubstr("no option \"Hush\""));
    EXPECT_THAT(engines_answer("/no/such/engine; echo", start), HasSubstr("cannot be started: No such file"));
    EXPECT_THAT(EngineCommand::find("no-such-engine", "").error(), HasSubstr("on PATH"));
}

TEST(Engines, GetNoVariableThatMayHoldAPassword) {
    for (const auto& [variable, outcome] :
         {std::pair{"ENGINES_OWN", "passed on"}, {"CHESS_DATABASE", "withheld"}, {"PGPASSWORD", "withheld"}}) {
        setenv(variable, "passed on", 1);  // NOLINT(concurrency-mt-unsafe): the test has one thread.
        const std::string tell = std::string("/bin/sh -c 'echo ${") + variable + ":-withheld} > ";
        const test::TemporaryFolder folder;
        engines_answer(tell + (folder / "told").string() + "'", Game(standard_start()));
        unsetenv(variable);  // NOLINT(concurrency-mt-unsafe)
        EXPECT_THAT(test::read_file(folder / "told"), HasSubstr(outcome)) << variable;
    }
}

TEST(Engines, SeeARepetitionThatWouldThrowAWinAway) {
    const Game game = test::game_after("Kg8 Kf6 Kh8 Kg6 Kg8 Kf6 Kh8", "7k/8/6K1/8/8/8/8/R7 b - - 0 1");
    EXPECT_THAT(engines_answer("", game), testing::MatchesRegex("[a-h1-8]{4}"));
    EXPECT_NE(engines_answer("", game), "f6g6");
}

TEST(Engines, AreToldOfEachNewGameAndOfNoOther) {
    std::signal(SIGPIPE, SIG_IGN);
    io::Loop loop;
    UciEngine engine(loop, *EngineCommand::find(faulty("counts-games"), ""), {});
    std::vector<int> counts;
    for (const char* name : {"first", "first", "second"}) {
        engine.search({.game = Game(standard_start()), .time = 5s, .game_name = name},
                      {.on_done = [&](const SearchResult&) { loop.stop(); },
                       .on_progress = [&](const Evaluation& said) { counts.push_back(said.depth); }});
        loop.run();
    }
    EXPECT_THAT(counts, testing::ElementsAre(1, 1, 2));
}

TEST(Engines, ThatFailOnAnOverfullBoardAreSaidNotToTakeIt) {
    const Game game(test::position("rnbqkbnr/pppppppp/pppppppp/8/8/PPPPPPPP/PPPPPPPP/RNBQKBNR w - - 0 1"));
    EXPECT_THAT(engines_answer(faulty("crash"), game), HasSubstr("cannot take this position"));
}

TEST(UciText, ABestMoveIsReadInEitherCaseAndADropKeepsItsCapital) {
    EXPECT_EQ(read_best_move("bestmove A7A8Q"), "a7a8q");
    EXPECT_EQ(read_best_move("bestmove N@f3 ponder e7e5"), "N@f3");
}

TEST(UciText, TakesOnlyExactScoresOfTheFirstLine) {
    EXPECT_EQ(read_info("info depth 9 multipv 1 score cp -35 nodes 4 pv e2e4 e7e5")->advantage.value().text(), "-0.35");
    EXPECT_EQ(read_info("info score mate -2 pv a1a1")->advantage.value().text(), "#-2");
    for (const char* line : {"", "info score cp 9 lowerbound", "info multipv 2 score cp 1", "info string score cp 5",
                             "info score cp", "score"})
        EXPECT_FALSE(read_info(line)) << line;
}

}  // namespace

}  // namespace chess
