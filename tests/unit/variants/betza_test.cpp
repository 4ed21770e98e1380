#include "common/variants/house/betza.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/chess/legality.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/variants/house/house_variant.hpp"
#include "common/variants/move_diagram.hpp"
#include "tests/support/chess.hpp"

namespace chess::test {
namespace {

using board::literals::operator""_sq;
using testing::ElementsAre;
using testing::HasSubstr;

/// The piece is a U, and the kings are out of its way.
Position with_a_piece(std::string moves, std::string_view fen = "8/7k/8/8/3U4/8/8/K7 w - -") {
    const HouseRules rules{
        .title = "Trial", .start = "7k/7p/8/8/8/8/8/K7 w - -", .pieces = {{"U", "thing", std::move(moves)}}};
    return position(fen, **make_house_variant("trial", rules));
}

/// Where the piece on d4 may go, from a1 to h8.
std::string targets_of(std::string moves, std::string_view fen) {
    SquareSet targets;
    for (const Move move : legal_moves(with_a_piece(std::move(moves), fen), "d4"_sq)) targets |= move.to();
    std::vector<std::string> names;
    for (const Square square : targets) names.push_back(square.name());
    return fmt::format("{}", fmt::join(names, " "));
}

TEST(Betza, EachPartGoesWhereItShould) {
    // Black's pawns are on d5, d7 and f4, and White's on c3.
    constexpr std::string_view fen = "8/3p3k/8/3p4/3U1p2/2P5/8/7K w - -";
    for (const auto& [moves, targets] : std::initializer_list<std::pair<std::string, std::string>>{
             {"W", "d3 c4 e4 d5"},
             {"F", "e3 c5 e5"},
             {"K", "d3 e3 c4 e4 c5 d5 e5"},
             {"D", "d2 b4 f4 d6"},
             {"nD", "d2 b4 f4"},
             {"A", "b2 f2 b6 f6"},
             {"nA", "f2 b6 f6"},
             {"N", "c2 e2 b3 f3 b5 f5 c6 e6"},
             {"nN", "c2 e2 b3 f3 b5 f5"},
             {"H", "d1 a4 g4 d7"},
             {"C", "c1 e1 a3 g3 a5 g5 c7 e7"},
             {"Z", "b1 f1 a2 g2 a6 g6 b7 f7"},
             {"G", "a1 g1 a7 g7"},
             {"DD", "d2 b4 f4 d6 d8"},
             {"R2", "d2 d3 b4 c4 e4 f4 d5"},
             {"mR", "d1 d2 d3 a4 b4 c4 e4"},
             {"cR", "f4 d5"},
             {"fRbB", "g1 f2 e3 d5"},
             {"fbW", "d3 d5"},
             {"pR", "g4 h4 d6 d7"},
             {"mRcpR", "d1 d2 d3 a4 b4 c4 e4 d7"},
             {"gQ", "b2 g4 d6"},
             {"WWR", "d1 d2 d3 a4 b4 c4 e4 f4 d5"},
         }) {
        EXPECT_EQ(targets_of(moves, fen), targets) << moves;
    }
}

TEST(Betza, ForwardIsTowardsTheOpponent) {
    EXPECT_EQ(targets_of("fWfF", "7k/8/8/8/3u4/8/8/K7 b - -"), "c3 d3 e3");
}

TEST(Betza, AnythingElseIsRefusedByItsPart) {
    for (const auto& [moves, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", "empty"},
             {"WX", "the part \"X\""},
             {"NsW", "the part \"sW\""},
             {"Wm", "lacks a capital"},
             {"fN", "f and b go only with"},
             {"ffW", "f is there twice"},
             {"nW", "n goes only with"},
             {"nNN", "n goes only with"},
             {"pN", "only with a ride"},
             {"pgR", "do not go together"},
             {"RR", "without being doubled"},
             {"R0", "one digit"},
             {"R12", "one digit"},
             {"2R", "the part \"2\""},
             {"R N", "a space"},
             {std::string(41, 'W'), "longer than 40"},
         }) {
        const auto parts = parse_betza(moves);
        EXPECT_THAT(parts ? "taken" : parts.error(), HasSubstr(words)) << moves;
    }
}

TEST(Betza, APieceIsWorthWhatItsOrthodoxTwinIs) {
    for (const auto& [moves, value] : {std::pair{"N", 3}, {"B", 3}, {"R", 5}, {"Q", 8}})
        EXPECT_NEAR(with_a_piece(moves).at("d4"_sq)->traits().value, value, moves == std::string("Q") ? 1 : 0) << moves;
}

TEST(Betza, APieceTellsAndDrawsHowItMoves) {
    const Position cannon = with_a_piece("mRcpR");
    EXPECT_EQ(cannon.at("d4"_sq)->description(),
              "Moves, without capturing, any distance along a rank or file. Captures, but does not move, any distance "
              "along a rank or file, over exactly one piece.");
    EXPECT_THAT(MoveDiagram::of(*cannon.at("d4"_sq)), ElementsAre("...x....", "...x....", "...#....", "...o....",
                                                                  "ooo@o#xx", "...o....", "...#....", "...x...."));
    EXPECT_EQ(with_a_piece("R2").at("d4"_sq)->description(), "Goes up to 2 squares along a rank or file.");
}

TEST(Betza, AWrongMoveIsExplained) {
    const Position cannon = with_a_piece("mRcpR", "7k/8/8/3p4/3U4/8/8/K7 w - -");
    EXPECT_EQ(read_move(cannon, "d4d5").error().message, "A thing does not capture that way.");
    EXPECT_EQ(read_move(cannon, "d4d7").error().message, "A thing moves that way only to capture, and d7 is empty.");
    EXPECT_EQ(read_move(with_a_piece("gR"), "d4d6").error().message,
              "The thing gets to d6 only by a jump over one piece.");
}

TEST(Betza, APositionKeepsItsVariantAlive) {
    Game game(with_a_piece("R2"));
    play(game, "Ud6 Kg8 Ud8");
    EXPECT_THAT(san_moves(game), ElementsAre("Ud6", "Kg8", "Ud8"));
    EXPECT_EQ(game.position().variant().title(), "Trial");
}

}  // namespace
}  // namespace chess::test
