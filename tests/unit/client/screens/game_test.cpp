#include "../client_fixture.hpp"
#include "proto/core/address.hpp"

namespace chess::client {
namespace {

using testing::HasSubstr;
using testing::Not;
using Playing = ClientFixture;

TEST_F(Playing, NowSeeksAndEscapeCancels) {
    press({Key::enter});
    EXPECT_EQ(asked<proto::Seek>().variant, Variant::standard);
    answer(proto::Ok{});
    EXPECT_THAT(screen(), HasSubstr("Looking for an opponent"));
    press({Key::escape});
    EXPECT_NO_THROW(asked<proto::CancelSeek>());
    EXPECT_THAT(screen(), HasSubstr("> Play now"));
}

TEST_F(Playing, TheCursorFollowsTheScreenAndStopsAtTheEdges) {
    sit_as(Color::black);
    type("hhhhhhhhjjj");
    EXPECT_EQ(game().cursor(), "h8"_sq);
    press({Key::up, Key::right});
    EXPECT_THAT(screen(), HasSubstr("g7: black pawn"));
}

TEST_F(Playing, AMoveShowsAtOnceAndIsPutBackIfRefused) {
    sit_as(Color::white);
    touch("g1"_sq);
    EXPECT_EQ(game().targets(), SquareSet("f3"_sq) | "h3"_sq);
    touch("f3"_sq);
    EXPECT_EQ(asked<proto::PlayMove>().move, "g1f3");
    EXPECT_EQ(asked<proto::PlayMove>().rev, 3);
    EXPECT_THAT(screen(), HasSubstr("f3: white knight"));
    answer(proto::Error{proto::ErrorCode::illegal_move, "Not now."});
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("f3: empty"), HasSubstr("Not now.")));
}

TEST_F(Playing, ASelectionCanBeDroppedOrChanged) {
    sit_as(Color::white);
    touch("e2"_sq);
    touch("d2"_sq);
    EXPECT_EQ(game().hand().value().origin, Origin("d2"_sq));
    touch("d5"_sq);
    EXPECT_THAT(screen(), HasSubstr("A pawn does not move from d2 to d5."));
    press({Key::escape});
    EXPECT_FALSE(game().hand());
    EXPECT_TRUE(requests_.empty());
}

TEST_F(Playing, APromotionAsksForItsPiece) {
    sit_as(Color::white, "7k/P6p/8/8/8/8/8/K7 w - - 0 1");
    touch("a7"_sq);
    touch("a8"_sq);
    EXPECT_THAT(screen(), HasSubstr("Promote to"));
    press({Key::up, Key::enter});
    EXPECT_EQ(asked<proto::PlayMove>().move, "a7a8n");
}

TEST_F(Playing, TheKingCastlesOntoItsRook) {
    sit_as(Color::white, "k7/8/8/8/8/8/8/4K2R w K - 0 1");
    touch("e1"_sq);
    touch("h1"_sq);
    EXPECT_EQ(asked<proto::PlayMove>().move, "e1g1");
}

TEST_F(Playing, ResigningTakesAYes) {
    sit_as(Color::white);
    type("r\nn");
    EXPECT_TRUE(requests_.empty());
    type("ry");
    EXPECT_EQ(asked<proto::Resign>().game, code);
    referee(server::Resign{me.id});
    EXPECT_THAT(screen(), HasSubstr("Black wins by resignation"));
}

TEST_F(Playing, CheckAndMateAreSaidInWords) {
    sit_as(Color::black);
    play("e4 f5 exf5 h6 Qh5");
    EXPECT_THAT(screen(), HasSubstr("Check! Your move"));
    play("g6 Qxg6");
    EXPECT_THAT(screen(),
                testing::AllOf(HasSubstr("White wins by checkmate"), HasSubstr("4. Qxg6#"), HasSubstr("♟ ♟")));
}

TEST_F(Playing, AStateThatDoesNotFollowIsAskedForInFull) {
    sit_as(Color::white);
    proto::State leap = state_of(match_.value(), server::Detail::brief, now_);
    leap.ply = 5;
    leap.fen = "k7/8/8/8/8/8/8/KR6 b - - 0 3";
    tell(leap);
    EXPECT_EQ(asked<proto::Join>().game, code);
}

TEST(Address, IsReadInEveryUsualForm) {
    for (const auto& [given, meant] :
         std::initializer_list<std::pair<std::string, std::string>>{{"Club.org", "club.org:6464"},
                                                                    {"club:7000", "club:7000"},
                                                                    {":7000", "localhost:7000"},
                                                                    {"::1", "[::1]:6464"},
                                                                    {"[::1]", "[::1]:6464"},
                                                                    {"[::1]:7", "[::1]:7"}}) {
        EXPECT_EQ(proto::Address::parse(given).value().str(), meant);
    }
    for (const char* wrong : {"club:", "club:0", "club:65536", "club:x", "a b", "http://club"}) {
        EXPECT_FALSE(proto::Address::parse(wrong)) << wrong;
    }
}

}  // namespace
}  // namespace chess::client
