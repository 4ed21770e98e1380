#include "../variant_fixture.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using VariantBoard = VariantFixture;

constexpr Capabilities plainest{ColorDepth::none, Repertoire::ascii};

TEST_F(VariantBoard, CountsChecksAndTellsTheEndingInItsOwnWords) {
    sit_in("three_check");
    play("e4 e5 Bc4 a6 Bxf7+ Kxf7 Qh5+");
    EXPECT_THAT(canvas({40, 12}, plainest).text(), AllOf(HasSubstr("2 of 3"), HasSubstr("0 of 3")));
    play("Ke7 Qxe5");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Three-check"), HasSubstr("White wins by the third check")));
}

TEST_F(VariantBoard, MarksTheGoalByShape) {
    sit_in("king_of_the_hill");
    EXPECT_THAT(drawn_for("d5"_sq, canvas({80, 24}, plainest)), HasSubstr("^"));
    EXPECT_THAT(drawn_for("c5"_sq, canvas({80, 24}, plainest)), Not(HasSubstr("^")));
}

TEST_F(VariantBoard, ShowsAnExplosionAndAGameWithoutAKing) {
    sit_in("atomic");
    play("Nf3 a6 Ne5 a5 Nxf7");
    const Canvas drawn = canvas({80, 24}, plainest);
    for (const Square gone : {"f7"_sq, "e8"_sq, "f8"_sq, "g8"_sq}) EXPECT_THAT(drawn_for(gone, drawn), HasSubstr("#"));
    EXPECT_THAT(drawn_for("g7"_sq, drawn), AllOf(HasSubstr("p"), Not(HasSubstr("*"))));
    EXPECT_THAT(drawn.text(), AllOf(HasSubstr("by blowing up the king"), HasSubstr(" n b p k ")));
}

TEST_F(VariantBoard, CountsTheHorde) {
    sit_in("horde");
    EXPECT_THAT(screen(), AllOf(HasSubstr("36 left"), Not(HasSubstr("+3"))));
}

TEST_F(VariantBoard, SaysThatACaptureIsAMustAndPromotesToAKing) {
    sit_in("antichess", Color::white, "1n6/P7/8/8/8/8/4P3/7r w - - 0 1");
    touch("e2"_sq);
    EXPECT_THAT(screen(), HasSubstr("You must capture"));
    touch("a7"_sq);
    touch("b8"_sq);
    type("k");
    EXPECT_EQ(asked<proto::PlayMove>().move, "a7b8k");
}

TEST_F(VariantBoard, OffersSixteenPromotionsOnTheSmallestScreen) {
    sit_in("zoo");
    touch("a7"_sq);
    touch("a8"_sq);
    tell_state(server::Detail::full);  // The definition is read anew under the open dialog.
    EXPECT_THAT(canvas({40, 12}).text(), AllOf(HasSubstr("Queen"), HasSubstr("Beast X")));
    give(Pointer{Gesture::press, Row{15}});
    EXPECT_EQ(asked<proto::PlayMove>().move, "a7a8x");
}

TEST_F(VariantBoard, TellsTheSidesOfAHousePieceApartWithoutColour) {
    sit_in("plusser");
    EXPECT_THAT(drawn_for("c1"_sq, canvas()), HasSubstr("✚"));
    type(":set pieces glyphs\n");
    const Canvas drawn = canvas({80, 24}, {ColorDepth::none, Repertoire::unicode});
    EXPECT_THAT(drawn_for("c1"_sq, drawn), HasSubstr("U"));
    EXPECT_THAT(drawn_for("c8"_sq, drawn), HasSubstr("u"));
}

TEST_F(VariantBoard, LetsAHopperPremoveAndTakesItsLetterForAMove) {
    sit_in("zoo");
    play("Ka2");
    type("Ab4");
    EXPECT_THAT(screen(), HasSubstr(":Ab4"));
    press({Key::escape});
    type(":Gb4\n");
    EXPECT_THAT(screen(), HasSubstr("Premove Gb4"));
}

TEST_F(VariantBoard, HasTheRulesAndEachPieceAKeyAway) {
    sit_in("zoo");
    type("v");
    EXPECT_THAT(screen(), AllOf(HasSubstr("The Zoo"), HasSubstr("Beast A (A)"), HasSubstr("any other piece")));
    type("jjjjjjjjjjjjjj");
    EXPECT_THAT(canvas({40, 12}).text(), HasSubstr("Beast X (X)"));
    type("v");
    EXPECT_THAT(screen(), HasSubstr("Your move"));
}

TEST_F(VariantBoard, TriesDropsInReviewAndSavesThem) {
    open("[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 *");
    press({Key::end});
    EXPECT_EQ(drawn_for(PocketSlot{Color::white, Kind('P')}, canvas()), " ♟ 1 ");
    type("ikk\n:save tried.pgn\n");
    EXPECT_THAT(saved_.value().content, AllOf(HasSubstr("Crazyhouse"), HasSubstr("3. @e4")));
}

TEST_F(VariantBoard, FollowsAHouseGameInReview) {
    variant_ = catalog_.find("zoo");
    make_match(Color::white, zoo().start, rival, {.id = proto::PlayerId("p3"), .name = "carol"});
    type(":watch k7m2qx\n");
    tell_state(server::Detail::full);
    answer(proto::Ok{});
    type("e");
    answer(proto::ok_with(proto::PgnReply{.pgn = pgn_of(match_.value())}));
    play("Ka2");
    EXPECT_EQ(review().main_line_ply(), 1);
}

TEST_F(VariantBoard, NeedsNoEngineForAnEndingByTheVariantsRule) {
    const Position won = test::position("8/8/8/8/8/8/8/r7 w - - 0 1", *catalog_.find("antichess"));
    EXPECT_GT(winning_chances(final_evaluation(won)), 90);
}

class VariantText : public VariantFixture {
protected:
    VariantText() : VariantFixture(Interface::text) {}

    void join(std::string_view variant) {
        variant_ = catalog_.find(variant);
        make_match(Color::white, to_fen(variant_->start()));
        give(TypedLine{"join k7m2qx"});
        tell_state(server::Detail::full);
        answer(proto::ok_with(proto::JoinReply{.game = code}));
    }

    std::string answer_to(const std::string& line) {
        news();
        give(TypedLine{line});
        return news();
    }
};

TEST_F(VariantText, TellsDropsAndPockets) {
    join("crazyhouse");
    play("e4 d5 exd5 Qxd5 @e4");
    EXPECT_THAT(news(), AllOf(HasSubstr("White's pocket: pawn."), HasSubstr("@e4: pawn dropped on e4.")));
    EXPECT_THAT(answer_to("board"), HasSubstr("White's pocket: empty.\nBlack's pocket: pawn."));
}

TEST_F(VariantText, TellsExplosions) {
    join("atomic");
    play("Nf3 a6 Ne5 a5 Nxf7");
    EXPECT_THAT(news(), HasSubstr("takes pawn on f7, blowing up white knight on f7, black king on e8"));
}

TEST_F(VariantText, CountsChecks) {
    join("three_check");
    play("e4 f6 Qh5+");
    EXPECT_THAT(news(), HasSubstr("to h5, check 1 of 3."));
    EXPECT_THAT(answer_to("pieces"), HasSubstr("Checks given, of 3: White 1, Black 0."));
}

TEST_F(VariantText, NamesTheGoalAndReadsRules) {
    join("king_of_the_hill");
    EXPECT_THAT(answer_to("board"), HasSubstr("Goal: d4 e4 d5 e5."));
    EXPECT_THAT(answer_to("rules"), HasSubstr("Bring your king"));
    EXPECT_THAT(answer_to("rules plusser"), AllOf(HasSubstr("Plusser (U)"), HasSubstr(". * * @ * * . .")));
}

}  // namespace
}  // namespace chess::client
