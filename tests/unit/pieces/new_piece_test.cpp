// A piece is added in one class, with no edit to the board, the position or the game.
#include <gmock/gmock.h>

#include "common/chess/legality.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "tests/support/chess.hpp"
#include "tests/support/fairy_pieces.hpp"

namespace chess::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

class NewPiece : public testing::Test {
protected:
    Game start(std::string_view fen) const {
        Game game(position(fen, Variant::standard, pieces_));
        EXPECT_EQ(to_fen(game.position()), fen);
        return game;
    }

    PieceSet pieces_ = fairy_set();
};

TEST_F(NewPiece, ThePlusserStepsOneOrTwoSquaresAndCaptures) {
    Game game = start("7k/8/8/3p4/1r1U4/8/8/7K w - - 0 1");
    EXPECT_THAT(legal_uci(game.position()),
                ElementsAre("d4b4", "d4c4", "d4d2", "d4d3", "d4d5", "d4e4", "d4f4", "h1g1", "h1g2", "h1h2"));
    play(game, "Uxb4");
    EXPECT_EQ(game.player(Color::white).captured().front()->name(), "rook");
}

TEST_F(NewPiece, ThePlusserGivesCheckAndMate) {
    Game game = start("1k6/3U4/1K6/8/8/8/8/8 w - - 0 1");
    play(game, "Ud8+ Ka8 Uc8#");
    EXPECT_THAT(san_moves(game), ElementsAre("Ud8+", "Ka8", "Uc8#"));
    EXPECT_EQ(game.outcome(), win_for(Color::white, Reason::checkmate));
}

TEST_F(NewPiece, APawnMayPromoteToIt) {
    Game game = start("7k/P7/8/8/8/8/8/K7 w - - 0 1");
    play(game, "a8=U");
    EXPECT_EQ(to_fen(game.position()), "U6k/8/8/8/8/8/8/K7 b - - 0 1");
}

TEST_F(NewPiece, TheVaulterAttacksOneWayOnly) {
    EXPECT_TRUE(in_check(start("8/8/4k3/4p3/8/8/4V3/K7 b - - 0 1").position()));
    EXPECT_FALSE(in_check(start("8/4V3/8/4p3/4k3/8/8/K7 b - - 0 1").position()));
}

TEST_F(NewPiece, NobodyMayBecomeTheVaultersHurdleBeforeTheirOwnKing) {
    const auto moves = legal_uci(start("4k3/r7/8/8/8/8/4V3/7K b - - 0 1").position());
    EXPECT_THAT(moves, IsSupersetOf({"a7d7", "a7f7"}));
    EXPECT_THAT(moves, Not(Contains("a7e7")));
}

TEST_F(NewPiece, TheVaulterMovesCapturesAndMates) {
    Game game = start("k7/P7/1K6/8/n7/P7/V7/8 w - - 0 1");
    play(game, "Vxa4");
    EXPECT_THAT(san_moves(game), ElementsAre("Vxa4#"));
    EXPECT_EQ(game.outcome(), win_for(Color::white, Reason::checkmate));
}

TEST_F(NewPiece, ALetterCannotBeUsedTwice) {
    EXPECT_THROW(pieces_.add<Plusser>(), std::invalid_argument);
}

}  // namespace
}  // namespace chess::test
