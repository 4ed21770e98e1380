// The quick ways to move: Tab, the mouse, typing and premoves.
#include "../client_fixture.hpp"

namespace chess::client {
namespace {

using testing::HasSubstr;
using testing::Not;

class Moving : public ClientFixture {
protected:
    void point(Gesture gesture, const Target& target) { give(Pointer{gesture, target}); }
    void click(const Target& target) {
        point(Gesture::press, target);
        point(Gesture::release, target);
    }
    std::string typed() const {
        const std::string drawn = screen();
        const std::size_t colon = drawn.rfind(" :") + 2;
        return std::string(text::trim(drawn.substr(colon, drawn.find('\n', colon) - colon)));
    }

    /// The move that was sent, which the server then plays.
    std::string sent() {
        std::string move = asked<proto::PlayMove>().move;
        play(move);
        answer(proto::Ok{});
        return move;
    }
};

TEST_F(Moving, TabVisitsPiecesThatCanMoveAndThenTargets) {
    sit_as(Color::white);
    press({Key::tab, Key::tab, Key::tab, Key::tab});
    EXPECT_EQ(game().cursor(), "b1"_sq);
    press({Key::enter, Key::tab, Key::tab, Key::tab, Key::back_tab, Key::enter});
    EXPECT_EQ(sent(), "b1c3");
}

TEST_F(Moving, ByTwoClicksOrADrag) {
    sit_as(Color::white);
    click("e2"_sq);
    click("e2"_sq);
    EXPECT_FALSE(game().hand());
    click("e2"_sq);
    click("e4"_sq);
    EXPECT_EQ(sent(), "e2e4");

    point(Gesture::press, "g1"_sq);
    point(Gesture::drag, "f2"_sq);
    play("e5");
    point(Gesture::release, "f3"_sq);
    EXPECT_EQ(sent(), "g1f3") << "the opponent's move does not end a drag";
}

TEST_F(Moving, ADragOffTheBoardOrToAWrongSquarePutsThePieceBack) {
    sit_as(Color::white);
    point(Gesture::press, "e2"_sq);
    point(Gesture::release, {});
    point(Gesture::press, "a1"_sq);
    point(Gesture::release, "a5"_sq);
    EXPECT_FALSE(game().hand());
    EXPECT_THAT(screen(), HasSubstr("blocked"));
    EXPECT_TRUE(requests_.empty());
}

TEST_F(Moving, APremoveGoesWhenTheTurnComesAndMayRecapture) {
    sit_as(Color::black);
    play("e4 d5");
    click("d8"_sq);
    click("d5"_sq);
    EXPECT_THAT(screen(), HasSubstr("Premove d8d5"));
    EXPECT_TRUE(requests_.empty());
    play("exd5");
    EXPECT_EQ(sent(), "d8d5");
}

TEST_F(Moving, APremoveIsCancelledByEscapeAndDroppedQuietlyIfIllegal) {
    sit_as(Color::black);
    type(":e5\n");
    EXPECT_EQ(game().premove().value().squares, SquareSet("e7"_sq) | "e5"_sq);
    press({Key::escape});
    play("d4 Nc6");
    type(":Nxe5\n");
    play("a3");
    EXPECT_TRUE(requests_.empty()) << "there is nothing on e5 to take";
    EXPECT_FALSE(game().premove());
    EXPECT_EQ(context().message().text, "");
}

TEST_F(Moving, APremoveMayPromoteOrCastle) {
    sit_as(Color::white, "1r5k/P6p/8/8/8/8/8/4K2R b K - 0 1");
    click("a7"_sq);
    click("b8"_sq);
    click(Row{1});
    play("h6");
    EXPECT_EQ(sent(), "a7b8r");
    click("e1"_sq);
    click("h1"_sq);
    play("Kh7");
    EXPECT_EQ(sent(), "e1g1");
}

TEST_F(Moving, AutoQueenAsksNothing) {
    sit_as(Color::white, "7k/P6p/8/8/8/8/8/K7 w - - 0 1");
    type(":set auto-queen on\n:a8\n");
    EXPECT_EQ(sent(), "a7a8q");
}

TEST_F(Moving, ATypedPremoveNeedsItsPromotionPieceOrAutoQueen) {
    sit_as(Color::white, "7k/P6p/8/8/8/8/8/K7 b - - 0 1");
    type(":a8\n");
    EXPECT_THAT(screen(), HasSubstr("Name the promotion piece"));
    type(":set auto-queen on\n:a8\n");
    play("h6");
    EXPECT_EQ(sent(), "a7a8q");
}

TEST_F(Moving, TheOpponentsMoveLeavesTypedTextAndTheSelection) {
    sit_as(Color::black);
    click("g8"_sq);
    type(":Nf");
    play("e4");
    EXPECT_EQ(typed(), "Nf");
    EXPECT_EQ(game().targets(), SquareSet("f6"_sq) | "h6"_sq);
}

TEST_F(Moving, AnIllegalTypedMoveGoesToTheServerForItsReason) {
    sit_as(Color::white);
    type(":e5\n");
    EXPECT_EQ(asked<proto::PlayMove>().move, "e5");
    answer(proto::Error{proto::ErrorCode::illegal_move, "The server's reason."});
    EXPECT_THAT(screen(), HasSubstr("The server's reason."));
}

TEST_F(Moving, TheLineCompletesEditsAndRemembers) {
    sit_as(Color::white);
    type(":n");
    press({Key::tab});
    EXPECT_THAT(screen(), HasSubstr("Na3, Nc3, Nf3, Nh3"));
    type("f");
    press({Key::tab});
    EXPECT_EQ(typed(), "Nf3");
    press({control('u'), key('l'), key('x'), Key::backspace, Key::home, key('f'), Key::tab, Key::enter});
    EXPECT_EQ(game().bottom(), Color::black);
    type(":e");
    press({Key::up});
    EXPECT_EQ(typed(), "flip");
    press({Key::down});
    EXPECT_EQ(typed(), "e");
}

TEST_F(Moving, PastedTextIsNeverKeys) {
    sit_as(Color::white);
    give(Paste{"ry\nqy"});
    EXPECT_EQ(typed(), "ry qy");
    press({Key::escape, key('r')});
    give(Paste{"y"});
    EXPECT_TRUE(requests_.empty());
}

TEST_F(Moving, QuickEntryPlaysAsSoonAsNothingElseCanBeMeant) {
    sit_as(Color::white, "k7/p7/8/8/8/8/7P/R3K2R w KQ - 0 1");
    type(":set quick-entry on\nh4");
    EXPECT_EQ(sent(), "h2h4");
    play("a6");
    type("+0-0");
    EXPECT_TRUE(requests_.empty()) << "it may yet be the long castling";
    type("-0");
    EXPECT_EQ(sent(), "e1c1");
    press({Key::left});
    EXPECT_EQ(game().cursor(), "d2"_sq);
}

TEST_F(Moving, LookingBackHoldsWhileTheGameGoesOn) {
    sit_as(Color::white);
    play("e4 e5 Nf3");
    type(",,");
    EXPECT_EQ(game().shown_position(), test::game_after("e4").position());
    play("Nc6");
    EXPECT_EQ(game().shown_ply(), 1);
    EXPECT_THAT(screen(), HasSubstr("New move: Nc6. End returns"));
    click(Ply{2});
    EXPECT_EQ(game().shown_ply(), 2);
    press({Key::end});
    EXPECT_THAT(screen(), Not(HasSubstr("New move")));
}

TEST_F(Moving, TheBellRingsForOnesTurnOnlyIfWanted) {
    sit_as(Color::black);
    play("e4 e5");
    EXPECT_EQ(bells_, 0);
    type(":set bell on\n");
    play("Nf3 Nc6");
    EXPECT_EQ(bells_, 1);
}

TEST_F(Moving, WithoutTheColonNoMoveChatsOffersOrClaims) {
    sit_as(Color::white);
    play("a3 a6");
    for (const std::string move :
         {"c4",  "cxd4", "cd4", "c2c4", "c2-c4", "c8=Q",   "d4",           "dxc5",        "e8=Q",       "exd8=q",
          "f4",  "Nc3",  "nc3", "nf3",  "nbd2",  "Rc1",    "rc1",          "rd1",         "Qc2",        "qd2",
          "bc4", "kc2",  "O-O", "o-o",  "0-0",   "castle", "knight to f3", "queen takes", "pawn to e4", "rook takes"}) {
        now_ += std::chrono::seconds(5);
        type(move + "\n");
        EXPECT_EQ(typed(), move);
        EXPECT_TRUE(requests_.empty()) << move;
        EXPECT_EQ(game().bottom(), Color::white) << move;
        press({Key::escape});
    }
    type("c4\n\n");
    EXPECT_EQ(sent(), "c2c4");
}

TEST_F(Moving, TheKeyForChatStillTakesOrdinaryWords) {
    sit_as(Color::white);
    for (const std::string line : {"5 more minutes?", "e4 again", "bad luck", "xD"}) {
        type("c" + line + "\n");
        EXPECT_EQ(asked<proto::Say>().text, line);
        answer(proto::Ok{});
    }
}

}  // namespace
}  // namespace chess::client
