#include <gmock/gmock.h>

#include "common/base/text.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "tests/support/chess.hpp"

namespace chess::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Pairs = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// The move in UCI, or the reason.
std::string reading(std::string_view fen, std::string_view typed) {
    const MoveResult move = read_move(position(fen), typed);
    return move ? to_uci(*move, Variant::standard) : move.error().message;
}

TEST(Fen, IsReadGenerouslyAndWrittenOneWay) {
    for (const auto& [given, written] : Pairs{
             {" 4k3/8/8/8/8/8/8/R3K3\tw Q -\r\n", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"},
             {"r3k3/8/8/8/8/8/8/4K2R w Ha - 3 0", "r3k3/8/8/8/8/8/8/4K2R w Kq - 3 1"},
             {"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"},
             {"4k3/8/8/8/3pN3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/3pN3/8/8/4K3 b - - 0 1"},
             {"4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"},
         }) {
        EXPECT_EQ(to_fen(position(given)), written);
    }
}

TEST(Fen, NamesAnInnerRookByItsFile) {
    EXPECT_EQ(to_fen(position("rk6/8/8/8/8/8/8/2K2R1R w Fa -", Variant::chess960)),
              "rk6/8/8/8/8/8/8/2K2R1R w Fq - 0 1");
}

TEST(Fen, IsRefusedWithTheCause) {
    for (const auto& [fen, cause] : Pairs{
             {"", "needs the board"},
             {"4k3/8/8/8/8/8/4K3 w - -", "has 7"},
             {"4k4/8/8/8/8/8/8/4K3 w - -", "rank 8 has 9"},
             {"4k3/8/8/8/8/8/8/4K2Z w - -", "\"Z\" is not a piece"},
             {"4k3/8/8/8/8/8/8/4K3 x - -", "w or b"},
             {"8/8/8/8/8/8/8/4K3 w - -", "Black has no king"},
             {"4k3/8/8/8/8/8/8/K3K3 w - -", "more than one king"},
             {"4k3/8/8/8/8/8/8/p3K3 w - -", "pawn cannot stand on a1"},
             {"k7/8/8/8/8/8/8/R3K3 w - -", "Black is in check"},
             {"4k3/8/8/8/8/8/8/3K3R w K -", "castling right K"},
             {"4k3/8/8/8/8/8/8/4K2R w KH -", "second one"},
             {"4k3/8/8/8/8/8/8/4K3 w - e9", "en passant"},
             {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "half-move clock"},
             {"4k3/8/8/8/8/8/8/4K3 w - - 0 2147483647", "move number"},
         }) {
        const auto parsed = parse_fen(fen);
        ASSERT_FALSE(parsed) << fen;
        EXPECT_THAT(parsed.error().message, HasSubstr(cause));
    }
}

TEST(San, SaysAsLittleAsItMust) {
    for (const auto& [uci, san] : Pairs{{"a1c1", "Rac1"}, {"h1h3", "R1h3"}, {"d6e5", "Qd6e5"}, {"h5g5", "Rg5"}}) {
        EXPECT_THAT(san_moves(game_after(uci, "8/1k6/3Q1Q2/7R/3Q4/8/K7/R6R w - -")), ElementsAre(san));
    }
}

TEST(TypedMoves, AreReadAsPeopleWriteThem) {
    const std::string_view fen = "1n4k1/2P5/8/4pP2/8/p7/1P6/R1B1K1NR w KQ e6";
    for (const auto& [typed, uci] : Pairs{
             {"Nf3", "g1f3"},
             {"NF3", "g1f3"},
             {" nf3!? ", "g1f3"},
             {"♞f3", "g1f3"},
             {"Ng1xf3", "g1f3"},
             {"g1 f3", "g1f3"},
             {"G1F3", "g1f3"},
             {"B4", "b2b4"},
             {"Pb4", "b2b4"},
             {"ba3", "b2a3"},
             {"bd2", "c1d2"},
             {"fxe6ep", "f5e6"},
             {"fe6 e.p.", "f5e6"},
             {"cxb8=b", "c7b8b"},
             {"c8(♕)+", "c7c8q"},
             {"c7c8N", "c7c8n"},
         }) {
        EXPECT_EQ(reading(fen, typed), uci) << typed;
    }
    for (const std::string_view castling : {"O-O", "0–0", "oo", "e1h1", "Ke1g1"}) {
        EXPECT_EQ(reading("k7/8/8/8/8/8/8/4K2R w K -", castling), "e1g1") << castling;
    }
}

TEST(TypedMoves, AreNeverGuessed) {
    EXPECT_EQ(reading("7k/8/2B5/8/r7/1P6/8/4K3 w - -", "bxa4"), "b3a4");
    EXPECT_EQ(reading("7k/8/2B5/8/r7/1P6/8/4K3 w - -", "Bxa4"), "c6a4");
    EXPECT_THAT(reading("7k/8/2B5/8/r7/1P6/8/4K3 w - -", "BXA4"), HasSubstr("could mean Bxa4 or bxa4"));
    EXPECT_THAT(reading("7k/8/8/8/r7/1P6/2B5/4K3 w - -", "♗xa4"), HasSubstr("blocked"));
    EXPECT_THAT(reading("2r4k/1P6/8/8/6B1/8/8/4K3 w - -", "bxc8"), HasSubstr("Name the promotion piece"));
    EXPECT_THAT(reading("k7/8/8/8/8/8/6K1/2R2R2 w - -", "Rd1"), HasSubstr("Rcd1 or Rfd1"));
    EXPECT_THAT(reading("k7/8/8/3p4/4P3/8/8/K7 w - -", "d5"), HasSubstr("No pawn of yours can go to d5"));
}

TEST(TypedMoves, ThatAreNoMoveSaySoWithoutEchoingControls) {
    for (const std::string_view typed : {"", "x", "e", "e9", "hello", "\xff\xfe", "e2e4e5", "\033[2J"}) {
        const std::string reason = reading(start_fen, typed);
        EXPECT_THAT(reason, HasSubstr("is not a move"));
        EXPECT_EQ(text::printable(reason), reason);
    }
}

}  // namespace
}  // namespace chess::test
