// Checkers on the board layer. This program links nothing else, which shows that the layer knows no chess.
#include <sstream>

#include <gtest/gtest.h>

#include "common/board/board.hpp"

namespace board {
namespace {

struct Man {
    int direction;

    char symbol() const { return direction > 0 ? 'x' : 'o'; }
};

constexpr Man dark{.direction = 1};
constexpr Man light{.direction = -1};

class Checkers {
public:
    Checkers() {
        for (const Square square : ~SquareSet::light()) {
            if (square.rank() < 3) board_.put(square, dark);
            if (square.rank() > 4) board_.put(square, light);
        }
    }

    const Board<Man>& board() const { return board_; }

    bool play(Square from, Square to) {
        const Man* man = board_.at(from);
        if (man == nullptr || board_.occupied().contains(to)) return false;
        const Step step{.files = to.file() > from.file() ? 1 : -1, .ranks = man->direction};
        const auto next = from.shifted(step);
        const bool jumps = next && next->shifted(step) == to && board_.at(*next) != nullptr && board_.at(*next) != man;
        if (next != to && !jumps) return false;
        if (jumps) board_.take(*next);
        board_.put(to, board_.take(from));
        return true;
    }

private:
    Board<Man> board_;
};

TEST(Checkers, MenStepAndJump) {
    Checkers game;
    EXPECT_EQ(game.board().occupied().size(), 24);
    EXPECT_FALSE(game.play("c3"_sq, "c4"_sq));
    EXPECT_FALSE(game.play("b2"_sq, "d4"_sq)) << "a man does not jump its own side";

    ASSERT_TRUE(game.play("c3"_sq, "d4"_sq));
    ASSERT_TRUE(game.play("f6"_sq, "e5"_sq));
    ASSERT_TRUE(game.play("d4"_sq, "f6"_sq));
    ASSERT_TRUE(game.play("g7"_sq, "e5"_sq));

    EXPECT_EQ((std::ostringstream() << game.board()).str(), R"(
8 . o . o . o . o
7 o . o . o . . .
6 . o . o . . . o
5 . . . . o . . .
4 . . . . . . . .
3 x . . . x . x .
2 . x . x . x . x
1 x . x . x . x .
  a b c d e f g h
)");
}

TEST(Squares, StopAtTheEdgesAndPrintByName) {
    EXPECT_EQ("h4"_sq.shifted({.files = 1}), std::nullopt);
    EXPECT_EQ(Square::parse("i1"), std::nullopt);
    EXPECT_EQ(Square::parse("a9"), std::nullopt);
    EXPECT_EQ((SquareSet("h4"_sq) | "a4"_sq).shifted({.files = 1, .ranks = 1}), SquareSet("b5"_sq));
    EXPECT_EQ((std::ostringstream() << SquareSet::span("h8"_sq, "f8"_sq)).str(), "{f8 g8 h8}");
}

}  // namespace
}  // namespace board
