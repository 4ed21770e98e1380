#include "../variant_fixture.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Pockets : public VariantFixture {
protected:
    static constexpr PocketSlot my_knights{Color::white, Kind('N')};

    Pockets() { sit_in("crazyhouse", Color::white, "4k3/8/8/3p4/4P3/8/8/4K3[NNPq] w - - 0 1"); }

    const std::string& sent() const { return asked<proto::PlayMove>().move; }
};

TEST_F(Pockets, ShowWithTheirCountsAtEverySize) {
    for (const Size window : {Size{40, 12}, {60, 16}, {80, 24}, {90, 30}, {120, 40}, {200, 60}}) {
        for (const Capabilities terminal : {Capabilities{}, {ColorDepth::none, Repertoire::ascii}}) {
            const Canvas drawn = canvas(window, terminal);
            EXPECT_THAT(drawn_for(my_knights, drawn), HasSubstr("2")) << window.width;
            EXPECT_THAT(drawn_for(PocketSlot{Color::black, Kind('Q')}, drawn), HasSubstr("1")) << window.width;
        }
    }
    EXPECT_EQ(drawn_for(my_knights, canvas()), " ♞ 2 ");
    EXPECT_THAT(drawn_for(my_knights, canvas({120, 40})), HasSubstr("▄")) << "a picture";
}

TEST_F(Pockets, FollowThePositionThatIsShown) {
    const auto pawns = [this] { return drawn_for(PocketSlot{Color::white, Kind('P')}, canvas()); };
    play("exd5");
    EXPECT_EQ(pawns(), " ♟ 2 ");
    type(",");
    EXPECT_EQ(pawns(), " ♟ 1 ");
}

TEST_F(Pockets, AreReachedByTheCursor) {
    type("llllj");
    EXPECT_THAT(screen(), AllOf(HasSubstr("pocket: 2 knights"), HasSubstr("[♞ 2]")));
    type("\nh\n");
    EXPECT_EQ(sent(), "N@g2");
    EXPECT_THAT(drawn_for("g2"_sq, canvas()), HasSubstr("♞")) << "it shows at once";
}

TEST_F(Pockets, AreReachedByTab) {
    press({Key::tab, Key::tab, Key::enter, Key::tab, Key::enter});
    EXPECT_EQ(sent(), "N@f4");
}

TEST_F(Pockets, GiveOneKindAfterAnotherToAKey) {
    type("ijh\n");
    EXPECT_THAT(screen(), HasSubstr("A pawn cannot be dropped on the first or last rank."));
    type("i\n");
    EXPECT_EQ(sent(), "N@d1");
}

TEST_F(Pockets, TakeClicksAndDrags) {
    give(Pointer{Gesture::press, PocketSlot{Color::black, Kind('Q')}});
    EXPECT_THAT(screen(), HasSubstr("not your pocket"));
    give(Pointer{Gesture::press, PocketSlot{Color::white, Kind('R')}});
    EXPECT_THAT(screen(), HasSubstr("You have no rook in your pocket."));

    for (const Gesture gesture : {Gesture::press, Gesture::release}) give(Pointer{gesture, my_knights});
    give(Pointer{Gesture::press, "d5"_sq});
    EXPECT_THAT(screen(), HasSubstr("A drop needs an empty square"));

    press({Key::escape});
    give(Pointer{Gesture::press, my_knights});
    give(Pointer{Gesture::drag, "f6"_sq});
    EXPECT_THAT(drawn_for("f6"_sq, canvas()), HasSubstr("♞"));
    give(Pointer{Gesture::release, "f6"_sq});
    EXPECT_EQ(sent(), "N@f6");
}

TEST_F(Pockets, TakeATypedDropEvenWithoutTheColon) {
    for (const std::string typed : {"N@f3", "n@f3", "r@a1", "b@a1", "@e3", "knight"}) {
        type(typed);
        EXPECT_THAT(screen(), HasSubstr(":" + typed));
        press({Key::escape});
    }
    EXPECT_TRUE(requests_.empty());
    type(":p@e3");
    press({Key::backspace, Key::tab});
    EXPECT_THAT(screen(), HasSubstr("P@e2, P@e3, P@e5"));
    type("3\n");
    EXPECT_EQ(sent(), "P@e3");
}

TEST_F(Pockets, HoldAPremovedDropUntilItsSquareIsFree) {
    play("Kd1");
    type(":Q@d5\n");
    EXPECT_THAT(screen(), HasSubstr("not a move that you could make"));
    type(":N@d5\n");
    EXPECT_EQ(game().premove().value().squares, SquareSet("d5"_sq));
    play("dxe4");
    EXPECT_EQ(sent(), "N@d5");
}

TEST_F(Pockets, HoldADropThatWasPointedAtOutOfTurn) {
    play("Kd1");
    type("i\n");
    play("Kd8");
    EXPECT_EQ(sent(), "P@e2");
}

}  // namespace
}  // namespace chess::client
