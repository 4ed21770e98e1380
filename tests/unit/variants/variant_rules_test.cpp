#include <gmock/gmock.h>

#include "common/chess/legality.hpp"
#include "common/chess/material.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/variants/catalog.hpp"
#include "tests/support/chess.hpp"

namespace chess::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string why_not(const Game& game, std::string_view typed) {
    const MoveResult move = read_move(game.position(), typed);
    return move ? "legal" : move.error().message;
}

std::string flaw_of(std::string_view name, std::string_view fen) {
    const auto parsed = parse_fen(fen, variant_named(name));
    return parsed ? "none" : parsed.error().cause;
}

std::string verdict_on(const Game& game) {
    return game.outcome() ? describe(*game.outcome(), game.position().variant()) : "goes on";
}

bool may_win(std::string_view name, Color color, std::string_view fen) {
    return can_win(position(fen, variant_named(name)), color);
}

std::size_t paths_from(const Position& start, int depth) {
    const MoveList moves = legal_moves(start);
    if (depth == 1) return moves.size();
    std::size_t paths = 0;
    for (const Move move : moves) paths += paths_from(after(start, move), depth - 1);
    return paths;
}

// Counted by python-chess.
TEST(Variants, HaveTheKnownNumbersOfPaths) {
    constexpr std::string_view open = "r3k2r/pP2p1pp/2n5/2bP1P2/1p1p1B2/2N5/P1P1P1pP/R3K2R w KQkq -";
    EXPECT_EQ(paths_from(position("r3k3/1P6/8/8/8/8/6q~1/4K2R[Np] w Kq -", variant_named("crazyhouse")), 2), 5442);
    EXPECT_EQ(paths_from(position(open, variant_named("atomic")), 3), 50033);
    EXPECT_EQ(paths_from(variant_named("antichess").start(), 3), 8067);
    EXPECT_EQ(paths_from(variant_named("horde").start(), 3), 1274);
    EXPECT_EQ(paths_from(position("8/8/2k5/8/8/5K2/8/R6r w - -", variant_named("king_of_the_hill")), 3), 6664);
    EXPECT_EQ(paths_from(position(std::string(open) + " 1+1", variant_named("three_check")), 3), 45031);
    EXPECT_EQ(paths_from(variant_named("racing_kings").start(), 3), 11264);
}

TEST(Variants, AreFoundAsPeopleTypeThem) {
    const VariantCatalog catalog;
    for (const auto& [typed, name] :
         std::initializer_list<std::pair<std::string, std::string>>{{"King of the Hill", "king_of_the_hill"},
                                                                    {"3-check", "three_check"},
                                                                    {"racingKings", "racing_kings"},
                                                                    {"Atomic chess", "atomic"},
                                                                    {"960", "chess960"},
                                                                    {"Plussers", "plusser"}}) {
        EXPECT_EQ((*catalog.find_typed(typed))->name(), name);
    }
    for (const std::string typed : {"", "?", "шахи", "bughouse", "atomic960"})
        EXPECT_THAT(catalog.find_typed(typed).error(), HasSubstr("There are: standard, chess960, crazyhouse")) << typed;
}

TEST(Crazyhouse, ACaptureIsPocketedAndDropped) {
    Game game = variant_game("crazyhouse", "e4 d5 exd5 Qxd5");
    EXPECT_EQ(to_fen(game.position()), "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[Pp] w KQkq - 0 3");
    play(game, "P@e4 @d4");
    EXPECT_THAT(san_moves(game), ElementsAre("e4", "d5", "exd5", "Qxd5", "@e4", "@d4"));
    EXPECT_EQ(game.position().extras(), Extras());
}

TEST(Crazyhouse, APromotedPieceIsCapturedAsAPawn) {
    Game game = variant_game("crazyhouse", "a8=Q+ Kh7 Qa1", "7k/P7/8/8/8/2K5/8/7r w - -");
    EXPECT_EQ(to_fen(game.position()), "8/7k/8/8/8/2K5/8/Q~6r[] b - - 2 2");
    play(game, "Rxa1");
    EXPECT_EQ(to_fen(game.position()), "8/7k/8/8/8/2K5/8/r7[p] w - - 0 3");
}

TEST(Crazyhouse, ADropMatesOrBlocksAMate) {
    EXPECT_EQ(verdict_on(variant_game("crazyhouse", "R@a8", "7k/6pp/8/8/8/8/8/K7[Rp] w - -")),
              "White wins by checkmate");
    const Game blocked = variant_game("crazyhouse", "r@e8", "7k/6pp/8/8/8/8/8/K7[Rn] w - -");
    EXPECT_THAT(legal_uci(blocked.position()), ElementsAre("N@f8", "N@g8"));
    EXPECT_EQ(why_not(blocked, "N@a3"), "Your king would still be in check.");
}

TEST(Crazyhouse, ExplainsABadDrop) {
    const Game game = variant_game("crazyhouse", "", "7k/8/8/8/8/8/8/K7[Pn] w - -");
    EXPECT_EQ(why_not(game, "N@f3"), "You have no knight in your pocket.");
    EXPECT_EQ(why_not(game, "@a1"), "A drop needs an empty square, and a1 is taken.");
    EXPECT_EQ(why_not(game, "@c8"), "A pawn cannot be dropped on the first or last rank.");
    EXPECT_EQ(why_not(game, "Z@c4"), "There is no piece with the letter Z.");
    EXPECT_EQ(why_not(game_after(""), "N@f3"), "This game has no drops.");
}

TEST(Crazyhouse, ReadsPocketsAsANinthRank) {
    const Variant& rules = variant_named("crazyhouse");
    EXPECT_EQ(to_fen(position("7k/8/8/8/8/8/8/K7/pPqN w - -", rules)), "7k/8/8/8/8/8/8/K7[NPqp] w - - 0 1");
    EXPECT_EQ(to_fen(position("7k/8/8/8/8/8/8/K7/ w - -", rules)), "7k/8/8/8/8/8/8/K7[] w - - 0 1");
    EXPECT_EQ(flaw_of("crazyhouse", "7k/8/8/8/8/8/8/K7[K] w - -"), "\"K\" cannot be in a pocket");
    EXPECT_THAT(flaw_of("crazyhouse", "7k/8/8/8/8/8/8/K~7 w - -"), HasSubstr("a ~ must follow"));
    EXPECT_THAT(flaw_of("crazyhouse", "7k/8/8/8/8/8/8/K7[" + std::string(300, 'P') + "] w - -"),
                HasSubstr("more pieces"));
    EXPECT_EQ(flaw_of("standard", "7k/8/8/8/8/8/8/K7[] w - -"), "\"[\" is not a piece");
}

TEST(Crazyhouse, HasNoFiftyMoveRuleButRepeatsAcrossCaptures) {
    EXPECT_EQ(verdict_on(variant_game("crazyhouse", "Kb1", "7k/8/8/8/8/8/8/K7[R] w - - 120 90")), "goes on");
    const std::string round = "N@b7 Kxb7 Kb1 Ka8 Ka1 N@b2 Kxb2 Kb8 Ka1 Ka8 ";
    EXPECT_EQ(verdict_on(variant_game("crazyhouse", round + round, "k7/8/8/8/8/8/8/K7[NP] w - -")),
              "Draw by threefold repetition");
}

TEST(Atomic, ACaptureExplodesAllAroundButPawnsAndUndoRestoresThem) {
    Game game = variant_game("atomic", "Nf3 a6 Ng5 a5");
    const Position before = game.position();
    play(game, "Nxh7");
    EXPECT_EQ(to_fen(game.position()), "rnbqkb2/1pppppp1/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQq - 0 3");
    EXPECT_EQ(game.player(Color::white).captured().size(), 3);
    game.undo();
    EXPECT_EQ(game.position(), before);
    play(game, "Nxf7");
    EXPECT_EQ(verdict_on(game), "White wins by blowing up the king");
    EXPECT_EQ(san_moves(game).back(), "Nxf7#");
    EXPECT_EQ(position(to_fen(game.position()), before.variant()), game.position());
}

TEST(Atomic, NobodyBlowsUpTheirOwnKing) {
    const Game game = variant_game("atomic", "", "7k/8/8/8/8/8/R2n4/4K3 w - -");
    EXPECT_EQ(why_not(game, "Kxd2"), "A king cannot capture: it would blow itself up.");
    EXPECT_EQ(why_not(game, "Rxd2"), "That capture would blow up your own king.");
}

TEST(Atomic, KingsThatTouchAreNotInCheckAndAnExplosionOutranksOne) {
    EXPECT_FALSE(in_check(variant_game("atomic", "Ke4", "8/8/8/4k3/r7/4K3/7P/8 w - -").position()));
    EXPECT_EQ(why_not(variant_game("atomic", "", "4r2k/7p/8/8/8/8/7R/4K3 w - -"), "Rxh7"), "legal");
}

TEST(Atomic, TooLittleMaterial) {
    EXPECT_FALSE(may_win("atomic", Color::white, "7k/8/8/8/8/8/8/KR6 w - -"));
    EXPECT_FALSE(may_win("atomic", Color::white, "7k/8/8/8/8/8/8/KNN5 w - -"));
    EXPECT_TRUE(may_win("atomic", Color::white, "7k/7p/8/8/8/8/8/KN6 w - -"));
    EXPECT_FALSE(may_win("atomic", Color::white, "5b1k/8/8/8/8/8/8/KB6 w - -"));
}

TEST(Antichess, ACaptureIsAMust) {
    const Game game = variant_game("antichess", "e4 d5");
    EXPECT_THAT(legal_uci(game.position()), ElementsAre("e4d5"));
    EXPECT_EQ(why_not(game, "Nf3"), "You must capture: your pawn on e4 can take on d5.");
    EXPECT_EQ(why_not(game, "O-O"), "You cannot castle in this game.");
}

TEST(Antichess, APawnMayBecomeAKingAndAKingMayBeTaken) {
    const Game game = variant_game("antichess", "a7a8k Rxa8", "7r/P7/8/8/8/8/8/8 w - -");
    EXPECT_THAT(san_moves(game), ElementsAre("a8=K", "Rxa8#"));
    EXPECT_EQ(game.outcome(), win_for(Color::white, Reason::variant_end));
}

TEST(Antichess, NoMoveWinsAndBishopsThatNeverMeetDraw) {
    EXPECT_EQ(verdict_on(variant_game("antichess", "a4", "8/8/8/p7/8/P7/7P/8 w - -")),
              "Black wins by having no move left");
    EXPECT_EQ(verdict_on(variant_game("antichess", "", "5b2/8/8/8/8/8/8/1B6 w - -")), "Draw by insufficient material");
}

TEST(Horde, AFirstRankPawnGoesTwoSquaresAndIsNotTakenInPassing) {
    const Game game = variant_game("horde", "a3", "4k3/8/8/8/8/1p6/8/P7 w - -");
    EXPECT_THAT(legal_uci(game.position()), Not(Contains("b3a2")));
}

TEST(Horde, BlackWinsByTakingEverything) {
    EXPECT_EQ(verdict_on(variant_game("horde", "Kxe7", "4k3/4P3/8/8/8/8/8/8 b - -")),
              "Black wins by capturing the horde");
    EXPECT_EQ(flaw_of("horde", start_fen), "the horde has no king");
}

TEST(Horde, ALonePieceNeedsTheDefendersHelp) {
    EXPECT_FALSE(may_win("horde", Color::white, "4k3/8/8/8/8/8/8/Q7 w - -"));
    EXPECT_TRUE(may_win("horde", Color::white, "4k3/7p/8/8/8/8/8/Q7 w - -"));
    EXPECT_TRUE(may_win("horde", Color::white, "4k3/8/8/8/8/8/PP6/8 w - -"));
}

TEST(KingOfTheHill, TheCentreWinsEvenForABareKing) {
    Game game = variant_game("king_of_the_hill", "", "7k/8/8/8/8/4K3/8/8 w - -");
    EXPECT_EQ(verdict_on(game), "goes on");
    play(game, "Ke4");
    EXPECT_EQ(verdict_on(game), "White wins by reaching the centre");
    EXPECT_THAT(legal_uci(game.position()), IsEmpty());
    EXPECT_EQ(why_not(game, "Kh7"), "The game is over.");
}

TEST(ThreeCheck, CountsChecksAndTakesThemBack) {
    Game game = variant_game("three_check", "e4 e5 Bc4 a6 Bxf7+ Kxf7 Qh5+ g6 Qxg6+");
    EXPECT_EQ(verdict_on(game), "White wins by the third check");
    EXPECT_THAT(to_fen(game.position()), HasSubstr(" KQ - 0+3 0 5"));
    game.undo();
    EXPECT_THAT(to_fen(game.position()), HasSubstr(" KQ - 1+3 0 5"));
}

TEST(ThreeCheck, ReadsChecksGivenAsLichessWritesThem) {
    const Variant& rules = variant_named("three_check");
    EXPECT_EQ(to_fen(position("7k/8/8/8/8/8/8/KN6 w - - 4 9 +2+0", rules)), "7k/8/8/8/8/8/8/KN6 w - - 1+3 4 9");
    EXPECT_EQ(to_fen(position("7k/8/8/8/8/8/8/KN6 w - -", rules)), "7k/8/8/8/8/8/8/KN6 w - - 3+3 0 1");
    EXPECT_THAT(flaw_of("three_check", "7k/8/8/8/8/8/8/KN6 w - - 4+3 0 1"), HasSubstr("two numbers up to 3"));
}

TEST(RacingKings, NobodyMayCheck) {
    EXPECT_EQ(why_not(variant_game("racing_kings", ""), "Nc3"), "That would give check, which this game forbids.");
    EXPECT_EQ(flaw_of("racing_kings", "8/8/8/8/8/8/k7/r6K w - -"), "no king can be in check in this game");
}

TEST(RacingKings, BlackGetsOneMoveToDraw) {
    constexpr std::string_view close = "8/k6K/8/8/8/8/8/8 w - -";
    EXPECT_EQ(verdict_on(variant_game("racing_kings", "Kh8", close)), "goes on");
    EXPECT_EQ(verdict_on(variant_game("racing_kings", "Kh8 Ka8", close)), "Draw with both kings at the finish");
    EXPECT_EQ(verdict_on(variant_game("racing_kings", "Kh8 Kb7", close)), "White wins the race");
    EXPECT_EQ(verdict_on(variant_game("racing_kings", "Kh8", "8/7K/k7/8/8/8/8/8 w - -")), "White wins the race");
}

TEST(Variants, ResigningAgainstABareKingLosesWhereItCanStillWin) {
    Game game = variant_game("king_of_the_hill", "", "7k/8/8/8/8/8/8/KQ6 w - -");
    game.resign(Color::white);
    EXPECT_EQ(game.outcome(), win_for(Color::black, Reason::resignation));
}

}  // namespace
}  // namespace chess::test
