#include <set>

#include <gmock/gmock.h>

#include "common/chess/legality.hpp"
#include "common/chess/material.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"
#include "tests/support/chess.hpp"

namespace chess::test {
namespace {

using namespace board::literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::size_t perft(const Position& position, int depth) {
    if (depth == 1) return legal_moves(position).size();
    std::size_t nodes = 0;
    for (const Move move : legal_moves(position)) nodes += perft(after(position, move), depth - 1);
    return nodes;
}

TEST(Moves, MatchThePublishedCounts) {
    EXPECT_EQ(perft(standard_start(), 4), 197'281);
    EXPECT_EQ(perft(position("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 3), 97'862);
}

TEST(Moves, AllFitWhenThereAreMoreThanAnyRealGameHas) {
    EXPECT_GT(legal_moves(position("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -")).size(), 256);
}

TEST(Moves, APinnedPieceKeepsToItsLine) {
    EXPECT_THAT(legal_uci(position("k7/8/8/4b3/8/2B5/7r/K7 w - -")), ElementsAre("a1b1", "c3b2", "c3d4", "c3e5"));
}

TEST(Moves, EnPassantMayNotUncoverTheKing) {
    const Game game = game_after("e5", "k7/4p3/8/r4P1K/8/8/8/8 b - -");
    EXPECT_THAT(legal_uci(game.position()), Not(Contains("f5e6")));
    EXPECT_EQ(en_passant_square(game.position()), std::nullopt);
    EXPECT_EQ(en_passant_square(game_after("e4 a6 e5 d5").position()), "d6"_sq);
}

TEST(Moves, Chess960KingAndRookMaySwapSquares) {
    Game game(position("2k5/8/8/8/8/8/8/5KR1 w K -", Variant::chess960));
    play(game, "f1g1");
    EXPECT_EQ(to_fen(game.position()), "2k5/8/8/8/8/8/8/5RK1 b - - 1 1");
}

TEST(Chess960, HasThatManyDistinctLawfulStarts) {
    std::set<std::string> ranks;
    for (int number = 0; number < chess960_start_count; ++number) {
        const Position start = chess960_start(number);
        const std::string rank = to_fen(start).substr(0, 8);
        ranks.insert(rank);
        EXPECT_NE(rank.find('b') % 2, rank.rfind('b') % 2) << rank;
        EXPECT_TRUE(rank.find('r') < rank.find('k') && rank.find('k') < rank.rfind('r')) << rank;
        EXPECT_EQ(position(to_fen(start), Variant::chess960), start);
    }
    EXPECT_EQ(ranks.size(), 960);
    EXPECT_EQ(to_fen(chess960_start(518)), start_fen);
    EXPECT_EQ(to_fen(chess960_start(0)).substr(0, 8), "bbqnnrkr");
}

TEST(Refusals, SayWhyInAPlayersWords) {
    using Cause = IllegalMove::Cause;
    struct Case {
        std::string_view fen;
        std::string_view move;
        Cause cause;
        std::string_view words;
    };
    for (const Case& c : std::initializer_list<Case>{
             {start_fen, "e4e5", Cause::no_piece, "no piece on e4"},
             {start_fen, "e7e5", Cause::not_your_piece, "pawn on e7 is not your piece"},
             {start_fen, "d1d2", Cause::own_piece_there, "own pawn is on d2"},
             {start_fen, "g1g3", Cause::not_its_move, "knight does not move from g1 to g3"},
             {start_fen, "e2d3", Cause::not_its_move, "only to capture"},
             {start_fen, "a1a5", Cause::path_blocked, "rook's path to a5 is blocked"},
             {start_fen, "e2e4q", Cause::bad_promotion, "not a promotion"},
             {start_fen, "e1g1", Cause::cannot_castle, "in the way"},
             {"4k3/8/8/8/8/2n5/2P5/4K3 w - -", "c2c4", Cause::path_blocked, "pawn's path"},
             {"k3r3/8/8/8/8/8/4B3/4K3 w - -", "e2d3", Cause::king_in_check, "would be in check"},
             {"k3r3/8/8/8/8/8/P7/4K3 w - -", "a2a3", Cause::king_in_check, "still be in check"},
             {"k7/8/8/8/8/8/8/4K2R w - -", "e1g1", Cause::cannot_castle, "has moved"},
             {"k3r3/8/8/8/8/8/8/4K2R w K -", "e1g1", Cause::cannot_castle, "out of check"},
             {"k4r2/8/8/8/8/8/8/4K2R w K -", "e1h1", Cause::cannot_castle, "f1 is attacked"},
             {"k5r1/8/8/8/8/8/8/4K2R w K -", "e1g1", Cause::cannot_castle, "into check"},
             {"k7/6P1/8/8/8/8/8/K7 w - -", "g7g8", Cause::needs_promotion, "Name the promotion piece"},
             {"k7/6P1/8/8/8/8/8/K7 w - -", "g7g8k", Cause::bad_promotion, "queen (Q)"},
         }) {
        Game game(position(c.fen));
        const MoveResult result = game.play(parse_uci(c.move).value());
        ASSERT_FALSE(result) << c.move;
        EXPECT_EQ(result.error().cause, c.cause) << c.move;
        EXPECT_THAT(result.error().message, HasSubstr(c.words));
        EXPECT_EQ(game.position(), position(c.fen));
    }
}

TEST(Game, EndsByItself) {
    EXPECT_EQ(game_after("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7").outcome(), win_for(Color::white, Reason::checkmate));
    EXPECT_EQ(game_after("Qb6", "k7/8/8/1Q6/8/8/8/7K w - -").outcome(), draw_by(Reason::stalemate));
    EXPECT_EQ(game_after("Kxb2", "k7/n7/8/8/8/8/1p6/K7 w - -").outcome(), draw_by(Reason::insufficient_material));
    EXPECT_EQ(game_after("Rh2", "k7/8/1K6/8/8/8/8/7R w - - 99 70").outcome(), draw_by(Reason::fifty_moves));
    EXPECT_EQ(game_after("Rh8", "k7/8/1K6/8/8/8/8/7R w - - 99 70").outcome(), win_for(Color::white, Reason::checkmate));
}

TEST(Game, IsDrawnOnTheThirdOccurrenceAndGoesOnAfterUndo) {
    Game game = game_after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    EXPECT_EQ(game.outcome(), std::nullopt);
    EXPECT_EQ(game.outcome_after(Move("f6"_sq, "g8"_sq)), draw_by(Reason::threefold_repetition));
    play(game, "Ng8");
    EXPECT_EQ(game.outcome(), draw_by(Reason::threefold_repetition));
    game.undo();
    play(game, "e5");
    EXPECT_EQ(game.outcome(), std::nullopt);
}

TEST(Game, CountsEnPassantInARepetitionOnlyIfItIsLegal) {
    const std::string_view shuffle = "e5 Kh4 Kb8 Kh5 Ka8 Kh4 Kb8 Kh5 Ka8";
    EXPECT_EQ(game_after(shuffle, "k7/4p3/8/r4P1K/8/8/8/8 b - -").outcome(), draw_by(Reason::threefold_repetition));
    EXPECT_EQ(game_after(shuffle, "k7/4p3/8/5P1K/8/8/8/r7 b - -").outcome(), std::nullopt);
}

TEST(Game, TakesNoMoveAfterAResignation) {
    Game game = game_after("e4");
    game.resign(Color::black);
    EXPECT_EQ(game.outcome(), win_for(Color::white, Reason::resignation));

    Game against_a_bare_king(position("k7/8/8/8/8/8/8/KQ6 w - -"));
    against_a_bare_king.resign(Color::white);
    EXPECT_EQ(against_a_bare_king.outcome(), draw_by(Reason::resignation));
    EXPECT_FALSE(game.play({.from = "e7"_sq, .to = "e5"_sq}));
}

TEST(Player, HasPiecesAndCaptures) {
    const Game game = game_after("e4 a6 e5 d5 exd6 Qxd6 Bxa6 Rxa6");
    const Player black = game.player(Color::black);
    EXPECT_EQ(black.pieces().size(), 14);
    ASSERT_EQ(black.captured().size(), 2);
    EXPECT_EQ(black.captured()[1]->full_name(), "white bishop");
}

TEST(Material, SaysWhetherWhiteCouldEverMate) {
    for (const auto& [board, could] : std::initializer_list<std::pair<std::string, bool>>{
             {"k7/p7/8/8/8/8/8/7K", false},
             {"kq6/8/8/8/8/8/8/5N1K", false},
             {"kr6/8/8/8/8/8/8/5N1K", true},
             {"k7/8/8/8/8/8/8/4NN1K", true},
             {"k1b5/r7/8/8/8/8/8/3B1B1K", false},
             {"kb6/8/8/8/8/8/8/5B1K", true},
             {"k7/p7/8/8/8/8/8/5B1K", true},
             {"k7/8/8/8/8/8/6P1/7K", true},
         }) {
        EXPECT_EQ(can_mate(position(board + " w - -"), Color::white), could) << board;
    }
}

TEST(Printing, IsReadableInFailures) {
    EXPECT_EQ(testing::PrintToString("e4"_sq), "e4");
    EXPECT_EQ(testing::PrintToString(Move::promotion("a7"_sq, "a8"_sq, Kind('N'))), "a7a8n");
    EXPECT_EQ(testing::PrintToString(*standard_start().at("g8"_sq)), "black knight");
    EXPECT_THAT(testing::PrintToString(standard_start()), HasSubstr("1 R N B Q K B N R"));
}

}  // namespace
}  // namespace chess::test
