#include "../client_fixture.hpp"
#include "client/app/options/options.hpp"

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

class TheComputer : public ClientFixture {
protected:
    TheComputer() : ClientFixture(ServerKind::online, false) { has_engine_ = false; }

    void meet_server(std::vector<std::string> features) {
        connect();
        answer(proto::ok_with(proto::HelloReply{.player = me, .token = token, .features = std::move(features)}));
        answer(proto::Ok{});
    }

    void head_for(const proto::PlayComputer& game) {
        take(controller_.resume([&](Context& context) { context.games().head_for(game); }));
    }
};

TEST_F(TheComputer, IsTheServersWhereThisMachineHasNoEngine) {
    meet_server({"computer"});
    type("jjl\n");
    EXPECT_EQ(asked<proto::PlayComputer>().level, 4);
    EXPECT_EQ(asked<proto::PlayComputer>().clock, usual_pace);
    make_match();
    tell_state(server::Detail::full);
    answer(proto::ok_with(proto::CreateReply{.game = code}));
    EXPECT_THAT(screen(), HasSubstr("Your move"));
    EXPECT_FALSE(context().session().is_offline());
    EXPECT_EQ(bells_, 0);
}

TEST_F(TheComputer, OfTheServerPlaysOnFromAPosition) {
    meet_server({"computer"});
    open("1. e4 e5 *");
    type(".g");
    EXPECT_EQ(asked<proto::PlayComputer>().color, proto::SeatChoice::black);
    EXPECT_THAT(asked<proto::PlayComputer>().fen.value(), HasSubstr("4P3"));
}

TEST_F(TheComputer, IsOfflineWhereThisMachineHasAnEngine) {
    has_engine_ = true;
    meet_server({"computer"});
    type(":computer\n");
    EXPECT_TRUE(context().session().is_offline());
}

TEST_F(TheComputer, IsNotAskedOfAServerThatHasNone) {
    meet_server({});
    type(":computer\n");
    EXPECT_TRUE(requests_.empty());
    EXPECT_TRUE(context().session().is_offline());
}

TEST_F(TheComputer, FromTheCommandLineIsAskedForAfterHello) {
    head_for({.level = 7});
    meet_server({"computer"});
    EXPECT_EQ(asked<proto::PlayComputer>().level, 7);
}

TEST_F(TheComputer, FromTheCommandLineIsPlayedOfflineIfTheServerHasNone) {
    head_for({.level = 7});
    meet_server({});
    EXPECT_FALSE(has_exited_);
    EXPECT_TRUE(context().session().is_offline());
    EXPECT_EQ(context().options().level, Level(7));
}

TEST(ComputerOnTheCommandLine, IsTheNamedServersOnlyForWantOfAnEngine) {
    Settings settings;
    const auto read = [&settings](std::vector<const char*> arguments) {
        arguments.insert(arguments.begin(), {"chess-client", "--computer", "5"});
        return read_options(static_cast<int>(arguments.size()), arguments.data(), settings).value();
    };
    settings.engine = "no-such-engine";
    EXPECT_EQ(std::get<proto::PlayComputer>(read({"club"}).destination).level, 5);
    EXPECT_EQ(read({"club"}).server_kind, ServerKind::online);
    EXPECT_EQ(read({}).server_kind, ServerKind::offline);
    EXPECT_EQ(read({"club", "--engine", "another"}).server_kind, ServerKind::offline);
    settings.engine = "sh";
    EXPECT_EQ(read({"club"}).server_kind, ServerKind::offline);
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
