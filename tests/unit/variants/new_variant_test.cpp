// The two examples of the manual, as they stand there.
#include <gtest/gtest.h>

#include "common/chess/game.hpp"
#include "common/chess/legality.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/pieces/leaper.hpp"
#include "common/variants/census.hpp"
#include "tests/support/chess.hpp"

namespace chess::test {
namespace {

class TwoQueens final : public Variant {
public:
    std::string_view name() const override { return "two_queens"; }
    std::string rules() const override { return "The first side with two queens wins."; }

    std::optional<Outcome> ending(const Position& position) const override {
        const Color mover = opposite(position.turn());
        if (Census(position, mover).queens > 1) return win_for(mover, Reason::variant_end);
        return std::nullopt;
    }
};

class Camel final : public Leaper {
public:
    explicit Camel(Color color) : Leaper(color, all_reflections({.files = 3, .ranks = 1})) {}
    std::string_view name() const override { return "camel"; }
    char letter() const override { return 'L'; }
};

TEST(Manual, AVariantIsOneClass) {
    const TwoQueens rules;
    Game game(rules.start());
    play(game, "a4 b5 axb5 h6 b6 h5 bxa7 h4 axb8=Q");
    EXPECT_EQ(game.outcome(), win_for(Color::white, Reason::variant_end));
    EXPECT_TRUE(legal_moves(game.position()).empty());
    EXPECT_EQ(san_moves(game).back(), "axb8=Q#");
    EXPECT_EQ(rules.title(), "Two queens");
}

TEST(Manual, APieceIsOneClass) {
    PieceSet pieces = PieceSet::orthodox();
    pieces.add<Camel>();
    Game game(*parse_fen("4k3/4p3/8/8/8/8/8/L3K3 w - -", Variant::standard, pieces));
    play(game, "Lb4");
    EXPECT_EQ(to_fen(game.position()), "4k3/4p3/8/8/1L6/8/8/4K3 b - - 1 1");
}

}  // namespace
}  // namespace chess::test
