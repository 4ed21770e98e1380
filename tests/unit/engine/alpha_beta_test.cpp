#include "common/engine/built_in/alpha_beta.hpp"

#include <gmock/gmock.h>

#include "common/chess/legality.hpp"
#include "common/notation/uci.hpp"
#include "tests/support/chess.hpp"

namespace chess {
namespace {

using namespace std::chrono_literals;

/// What a search came to, with all that it said on the way.
struct Searched {
    std::string move;
    std::vector<Evaluation> reports;
    std::int64_t positions = 0;

    std::string score() const { return reports.back().advantage.value_or(Advantage()).text(); }
};

Searched searched(const Search& search, const Budget::ReadTime& now = [] { return Instant(); }) {
    Budget budget(search, now);
    Searched result;
    const Move best =
        AlphaBeta(search, budget).best_move([&](const Evaluation& said) { result.reports.push_back(said); });
    result.move = to_uci(best, search.game.position().variant());
    result.positions = budget.positions();
    return result;
}

Searched searched_to(int depth, const Game& game) {
    return searched({.game = game, .time = 1s, .depth = depth});
}

/// Each side has some three hundred moves.
Game game_with_full_pockets() {
    return test::variant_game("crazyhouse", "", "1k6/ppp5/8/8/8/8/5PPP/6K1[QRRBBNNPPPPPqrrbbnnppppp] w - -");
}

TEST(BuiltInSearch, FindsTheWinByEachVariantsOwnRule) {
    struct Puzzle {
        std::string_view variant;
        std::string_view fen;
        std::string_view move;
        std::string_view score;
    };
    for (const auto& [variant, fen, move, score] : std::initializer_list<Puzzle>{
             {"standard", "kbK5/pp6/1P6/8/8/8/8/R7 w - -", "a1a6", "#2"},
             {"chess960", "2rkr3/2p1p3/8/8/8/8/8/RK6 w A -", "b1a1", "#1"},
             {"crazyhouse", "k7/8/8/8/8/8/6PP/6RK[n] b - -", "N@f2", "#-1"},
             {"king_of_the_hill", "3r3k/8/8/8/8/5K2/8/8 w - -", "f3e4", "#1"},
             {"racing_kings", "2r5/1K6/8/7k/8/8/8/8 w - -", "b7c8", "#1"},
             {"three_check", "3qk3/3ppp2/8/8/6N1/8/8/6K1 w - - 1+3 0 1", "g4f6", "#1"},
             {"atomic", "3qk3/3p4/8/8/7r/8/8/3R2KQ w - -", "d1d7", "#1"},
             {"antichess", "8/8/8/8/p7/8/8/1R6 w - -", "b1b3", "#1"},
             {"horde", "4k3/8/8/8/8/8/r6P/8 b - -", "a2h2", "#-1"},
             {"amazon", "6rk/6pp/8/8/8/8/A7/K7 w - -", "a2f7", "#1"},
         }) {
        const Searched result = searched_to(3, test::variant_game(variant, "", fen));
        EXPECT_EQ(result.score(), score) << variant;
        EXPECT_EQ(result.move, move) << variant;
    }
}

TEST(BuiltInSearch, GivesEverythingAwayInAForcedLine) {
    Game game = test::variant_game("antichess", "", "7r/8/8/8/8/8/6R1/1N6 w - -");
    const Searched result = searched_to(4, game);
    EXPECT_EQ(result.move, "g2h2");
    EXPECT_EQ(result.score(), "#2");
    for (const std::string& move : result.reports.back().line) test::play(game, move);
    EXPECT_EQ(game.outcome(), win_for(Color::white, Reason::variant_end));
}

TEST(BuiltInSearch, SeesTheRecaptureBeyondItsDepth) {
    EXPECT_NE(searched_to(1, test::game_after("", "4k3/8/2p5/3p4/8/8/8/3QK3 w - -")).move, "d1d5");
    EXPECT_EQ(searched_to(1, test::game_after("", "4k3/8/8/3n4/8/8/8/3QK3 w - -")).move, "d1d5");
}

TEST(BuiltInSearch, TakesARepetitionWhenLostAndAvoidsTheFiftiethMoveWhenWinning) {
    const Searched lost = searched_to(2, test::game_after("Kg8 Rb2 Kh8 Rb1", "7k/8/8/8/8/8/8/KR6 b - -"));
    EXPECT_EQ(lost.move, "h8g8");
    EXPECT_EQ(lost.score(), "+0.00");
    EXPECT_THAT(searched_to(1, test::game_after("", "7k/8/8/8/8/8/P7/KR6 w - - 99 90")).move,
                testing::StartsWith("a2"));
}

TEST(BuiltInSearch, MatesWithARookAgainstItsOwnDefence) {
    Game game = test::game_after("", "8/8/8/4k3/8/8/8/R3K3 w - -");
    while (!game.outcome()) test::play(game, searched_to(game.position().turn() == Color::white ? 3 : 1, game).move);
    EXPECT_EQ(game.outcome(), win_for(Color::white, Reason::checkmate));
}

TEST(BuiltInSearch, ValuesAPieceByItsMobility) {
    const PieceValues usual(orthodox_pieces());
    const auto value = [&](char letter) { return usual.of(Kind(letter)); };
    EXPECT_NEAR(value('P'), 80, 20);
    EXPECT_NEAR(value('N'), 300, 40);
    EXPECT_NEAR(value('B'), 300, 40);
    EXPECT_NEAR(value('R'), 500, 60);
    EXPECT_GT(PieceValues(test::variant_named("amazon").pieces()).of(Kind('A')), value('Q') + value('P'));
    EXPECT_LT(PieceValues(test::variant_named("plusser").pieces()).of(Kind('U')), value('R'));
}

TEST(BuiltInSearch, KeepsToItsShareOfASecondAmongHundredsOfDrops) {
    const Game game = game_with_full_pockets();
    ASSERT_GT(legal_moves(game.position()).size(), 250U);
    Instant now;
    const Searched result =
        searched(search_at(Level(Level::highest), game, Search::Clocks{.left = {1s, 1s}}), [&] { return now += 1ms; });
    EXPECT_THAT(test::legal_uci(game.position()), testing::Contains(result.move));
    EXPECT_LE(elapsed(Instant(), now), 27ms);
    EXPECT_LE(result.positions, 27 * 32) << "it reads the time every 32 positions";
}

TEST(BuiltInSearch, StopsAtTheNextPositionWhenToldAndStillHasAMove) {
    const Search search{.game = game_with_full_pockets(), .time = 1h};
    int readings = 0;
    std::int64_t positions_when_told = 0;
    Budget budget(search, [&] {
        if (++readings == 3) {
            positions_when_told = budget.positions();
            budget.stop();
        }
        return Instant();
    });
    EXPECT_TRUE(legal_moves(search.game.position()).contains(AlphaBeta(search, budget).best_move()));
    EXPECT_EQ(budget.positions(), positions_when_told);
}

TEST(BuiltInSearch, SeesMoreAtAHigherLevel) {
    const Game game = test::game_after("", "kbK5/pp6/1P6/8/8/8/8/R7 w - -");
    EXPECT_NE(searched(search_at(Level(1), game, std::nullopt)).move, "a1a6");
    EXPECT_EQ(searched(search_at(Level(4), game, std::nullopt)).move, "a1a6");
    for (int number = 3; number < Level::highest; ++number) {
        EXPECT_GT(search_at(Level(number), game, std::nullopt).positions,
                  search_at(Level(number - 1), game, std::nullopt).positions);
    }
    EXPECT_EQ(searched({.game = game_with_full_pockets(), .time = 1s, .positions = 100}).positions, 101);
}

}  // namespace

}  // namespace chess
