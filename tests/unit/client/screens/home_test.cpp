#include "../client_fixture.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Home = ClientFixture;

TEST_F(Home, SelectsPlayNowAndKeepsTheOptionsInOnePlace) {
    EXPECT_THAT(screen(), AllOf(HasSubstr("> Play now"), Not(HasSubstr("Variant"))));
    type("jjj\nljljlq");
    type("kk\n\n");
    EXPECT_EQ(asked<proto::Create>().variant, Variant::chess960);
    EXPECT_EQ(asked<proto::Create>().color, proto::SeatChoice::white);
    EXPECT_EQ(pace_text(asked<proto::Create>().clock), "10+5");
}

class Unwelcome : public ClientFixture {
protected:
    Unwelcome() : ClientFixture(ServerKind::online, false) { connect(); }

    void refuse_guests(proto::Registration registration) {
        answer(proto::Error{proto::ErrorCode::login_required, "No guests.", registration});
    }
};

TEST_F(Unwelcome, GuestsAreOfferedOnlyWhatWillWork) {
    refuse_guests(proto::Registration::open);
    EXPECT_THAT(screen(), AllOf(HasSubstr("> Register"), HasSubstr("Log in"), HasSubstr("Play the computer"),
                                Not(HasSubstr("Play now")), Not(HasSubstr("Lobby"))));
    type("\n");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Once more"), Not(HasSubstr("lub code"))));
}

TEST_F(Unwelcome, GuestsAreNotOfferedARegistrationThatIsClosed) {
    refuse_guests(proto::Registration::closed);
    EXPECT_THAT(screen(), AllOf(HasSubstr("> Log in"), Not(HasSubstr("Register"))));
    type("p");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Type login."), Not(HasSubstr("Looking for"))));
}

TEST_F(Unwelcome, RegistrationIsLeftOutOfAGuestsProfileWhereItIsClosed) {
    answer(
        proto::ok_with(proto::HelloReply{.player = me, .token = token, .registration = proto::Registration::closed}));
    answer(proto::Ok{});
    type(":profile\n");
    answer(proto::ok_with(proto::ProfileReply{{.player = me}}));
    EXPECT_THAT(screen(), AllOf(HasSubstr("> Log in"), Not(HasSubstr("Register"))));
}

TEST_F(Home, AFormGoesBackToTheNameWhateverTheWordsOfTheRefusal) {
    type(":register\n!\nshort\nshort\n\n");
    EXPECT_TRUE(requests_.empty());
    type("long enough\nlong enough\n\n");
    answer(proto::Error{proto::ErrorCode::bad_request, "So nicht."});
    press({Key::backspace});
    type("alice\n\n\n\n");
    EXPECT_EQ(asked<proto::Register>().name, "alice");
    EXPECT_EQ(asked<proto::Register>().password, "long enough");
}

using LargeClocks = ClientFixture;

TEST_F(LargeClocks, AreDrawnInALargeTerminalThatHasBlocks) {
    pace_ = usual_pace;
    sit_as(Color::white);
    EXPECT_THAT(canvas({120, 40}).text(), AllOf(HasSubstr("▄▄  ▄▄▄   ▄▄▄ ▄▄▄"), Not(HasSubstr("10:00"))));
    EXPECT_THAT(canvas({120, 40}, {.repertoire = Repertoire::ascii}).text(), HasSubstr("10:00"));
    EXPECT_THAT(screen(), HasSubstr("10:00"));
}

}  // namespace
}  // namespace chess::client
