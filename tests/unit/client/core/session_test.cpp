#include "../client_fixture.hpp"
#include "client/core/narrator.hpp"
#include "client/saved_state/identity_file.hpp"
#include "tests/harness/paths.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class Recovery : public ClientFixture {
protected:
    Millis lose_connection() {
        requests_.clear();
        return controller_.resume([](Context& context) { context.session().on_disconnected("gone"); })
            .reconnect_after.value();
    }
};

TEST_F(Recovery, BacksOffToTwoSecondsInAGameAndSaysSo) {
    sit_as(Color::white);
    EXPECT_LT(lose_connection(), 500ms);
    for (int i = 0; i < 50; ++i) EXPECT_LE(lose_connection(), 2s);
    EXPECT_GE(lose_connection(), 500ms);
    EXPECT_THAT(screen(), HasSubstr("Reconnecting"));
}

TEST(Backoff, SpreadsClientsThatLostOneServerTogether) {
    std::map<std::int64_t, int> by_twentieth_of_a_second;
    for (std::uint32_t seed = 0; seed < 1000; ++seed) ++by_twentieth_of_a_second[Backoff(seed).next(2s) / 50ms];
    for (const auto& [when, count] : by_twentieth_of_a_second) EXPECT_LT(count, 200) << when;
}

TEST_F(Recovery, AMoveThatCannotBeStoredIsSentAgainUntilItIs) {
    pace_ = usual_pace;
    sit_as(Color::white);
    play("e4 e5");
    type(":Nf3\n");
    tell(proto::Paused{code, proto::ClockReading{.left = {9s, 1min}}});
    for (int attempt = 0; attempt < 3; ++attempt) {
        answer(proto::Error{proto::ErrorCode::unavailable, "Disk full."});
        EXPECT_EQ(asked<proto::PlayMove>().move, "g1f3");
        EXPECT_GT(requests_.at(0).delay, 0ms);
    }
    EXPECT_THAT(screen(), HasSubstr("Sending it again"));
    tell_state();
    EXPECT_EQ(requests_.at(1).delay, 0ms) << "the clock runs again";
    answer(proto::Error{proto::ErrorCode::unavailable, "Disk full."});
    EXPECT_EQ(requests_.size(), 1);
    play("Nf3");
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("2. Nf3"), Not(HasSubstr("again")), Not(HasSubstr("Disk full"))));
}

TEST_F(Recovery, ARefusalDuringAnOutageGoesWhenTheClockRunsAgain) {
    pace_ = usual_pace;
    sit_as(Color::white);
    play("e4 e5");
    type("dy");
    tell(proto::Paused{code, proto::ClockReading{.left = {9s, 1min}}});
    answer(proto::Error{proto::ErrorCode::unavailable, "Disk full."});
    EXPECT_THAT(screen(), HasSubstr("Disk full"));
    tell_state();
    EXPECT_THAT(screen(), Not(HasSubstr("Disk full")));
}

TEST(Scripts, GiveUpOnAServerThatStaysAway) {
    Controller controller(all_features(), {.session = {.needs_server = false}, .interface = Interface::script});
    const auto lose_at = [&](Instant when) {
        controller.at(when);
        return controller.resume([](Context& context) { context.session().on_disconnected("gone"); }).exit;
    };
    EXPECT_FALSE(lose_at(Instant()));
    EXPECT_FALSE(lose_at(Instant() + 9s));
    EXPECT_TRUE(lose_at(Instant() + 10s).value().failed);
}

TEST_F(Recovery, SendsAMoveInFlightAgainUnderItsRevision) {
    sit_as(Color::white);
    type(":e4\n");
    const auto first = asked<proto::PlayMove>();
    lose_connection();
    play_unseen("e4");

    connect();
    EXPECT_EQ(asked<proto::Hello>().token, token);
    answer(proto::ok_with(proto::HelloReply{.player = me, .token = token}));
    EXPECT_EQ(asked<proto::PlayMove>().rev, first.rev);
    tell_state(server::Detail::full);
    answer(proto::Error{proto::ErrorCode::stale, "Stale."});
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("1. e4"), Not(HasSubstr("Stale")), Not(HasSubstr("Reconnecting"))));
}

TEST_F(Recovery, AnUnknownTokenLeadsToANewGuestAndIsKept) {
    lose_connection();
    connect();
    answer(proto::Error{proto::ErrorCode::bad_token, "Who?"});
    EXPECT_EQ(asked<proto::Hello>().token, std::nullopt);
    answer(proto::ok_with(proto::HelloReply{.player = rival, .token = proto::Token("new")}));
    EXPECT_THAT(context().session().identity().tokens, testing::ElementsAre(proto::Token("new"), token));
    EXPECT_THAT(screen(), HasSubstr("new guest"));
}

TEST_F(Recovery, ASeekIsMadeAgain) {
    press({Key::right, Key::enter});
    lose_connection();
    greet();
    EXPECT_EQ(asked<proto::Seek>().clock, (proto::TimeControl{10min, 5s}));
}

TEST_F(Recovery, LeavingABoardKeepsTheGameOnTheHomeScreenWithOwnTurnsFirst) {
    sit_as(Color::white);
    proto::State other = state_of(match_.value(), server::Detail::brief, now_);
    other.game = proto::GameCode("aaaaaa");
    other.turn = Color::black;
    tell(other);
    type("qy");
    EXPECT_TRUE(requests_.empty());
    EXPECT_LT(screen().find("your turn  k7m2qx"), screen().find("their turn  aaaaaa"));
    type("jjjj\n");
    EXPECT_EQ(asked<proto::Join>().game, code);
}

TEST_F(Recovery, AnOldWarningDoesNotHideTheNoticeAndAnUnsentMoveIsMentioned) {
    sit_as(Color::white);
    touch("e5"_sq);
    lose_connection();
    EXPECT_THAT(canvas({44, 12}).text(), HasSubstr("Reconnecting"));
    type(":d4\nq");
    EXPECT_THAT(question(), HasSubstr("has not reached the server"));
}

TEST_F(Recovery, ClosesTheBoardOfAGameThatTheServerNoLongerHas) {
    sit_as(Color::white);
    lose_connection();
    connect();
    answer(proto::ok_with(proto::HelloReply{.player = me, .token = token}));
    answer(proto::Error{proto::ErrorCode::no_such_game, "No such game."});
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("Play now"), HasSubstr("No such game.")));
}

using Clocks = ClientFixture;

TEST_F(Clocks, RunBetweenStatesWithTenthsAndAWarningWhenLow) {
    pace_ = proto::TimeControl{1min, 0s};
    sit_as(Color::white);
    EXPECT_EQ(next_tick(context()), std::nullopt);
    play("e4 e5");
    now_ += 1500ms;
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr(" 0:58"), HasSubstr(" 1:00")));
    EXPECT_EQ(next_tick(context()), now_ + 501ms);
    now_ += 49s;
    EXPECT_THAT(screen(), HasSubstr("!0:09.5"));
    tell(proto::Paused{code, proto::ClockReading{.left = {9s, 1min}}});
    now_ += 1h;
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("0:09.0"), HasSubstr("Clocks are stopped")));
}

TEST_F(Clocks, CountDownToAClaim) {
    sit_as(Color::white);
    tell(proto::Presence{code, {{Color::black, 40s}}});
    EXPECT_THAT(screen(), HasSubstr("bob is away. You may claim in 40 s."));
    now_ += 40s;
    EXPECT_THAT(screen(), HasSubstr("w claims the win, = a draw"));
    type("=");
    EXPECT_TRUE(asked<proto::Claim>().draw);
}

class SpokenAlerts : public Recovery {
protected:
    std::vector<std::string> said() { return narrator_.narrate(context()); }

    void lose_opponent() {
        tell(proto::Presence{code, {{Color::black, 40s}}});
        ASSERT_THAT(said(), testing::Contains(HasSubstr("bob is away")));
    }

private:
    Narrator narrator_;
};

TEST_F(SpokenAlerts, EndWithTheOpponentsReturn) {
    sit_as(Color::white);
    lose_opponent();
    tell(proto::Presence{code, {}});
    EXPECT_THAT(said(), testing::ElementsAre("bob is back."));
    EXPECT_THAT(said(), testing::IsEmpty());
}

TEST_F(SpokenAlerts, TakeNeitherAReconnectNorTheGamesEndForAReturn) {
    sit_as(Color::white);
    play("e4 e5");
    lose_opponent();
    lose_connection();
    EXPECT_THAT(said(), testing::ElementsAre(HasSubstr("Reconnecting")));
    connect();
    answer(proto::ok_with(proto::HelloReply{.player = me, .token = token}));
    EXPECT_THAT(said(), Not(testing::Contains("bob is back.")));

    lose_opponent();
    referee(server::Resign{me.id});
    EXPECT_THAT(said(), Not(testing::Contains("bob is back.")));
}

TEST_F(SpokenAlerts, EndWhenStoppedClocksRunAgain) {
    pace_ = proto::TimeControl{1min, 0s};
    sit_as(Color::white);
    play("e4 e5");
    tell(proto::Paused{code, proto::ClockReading{.left = {9s, 1min}}});
    EXPECT_THAT(said(), testing::Contains(HasSubstr("Clocks are stopped")));
    play("Nf3");
    EXPECT_THAT(said(), testing::Contains("Clocks are running again."));
}

using Offers = ClientFixture;

TEST_F(Offers, AreShownAnsweredAndSeenToBeDeclined) {
    sit_as(Color::white);
    play("e4 e5");
    referee(server::MakeOffer{rival.id, proto::OfferKind::takeback});
    EXPECT_THAT(screen(), HasSubstr("bob asks for a takeback: y accepts, n declines."));
    type("y");
    EXPECT_EQ(asked<proto::Accept>().kind, proto::OfferKind::takeback);
    answer(proto::Ok{});
    play("Nf3");

    type("dy");
    EXPECT_EQ(asked<proto::Offer>().kind, proto::OfferKind::draw);
    referee(server::MakeOffer{me.id, proto::OfferKind::draw});
    referee(server::AnswerOffer{rival.id, proto::OfferKind::draw, false});
    EXPECT_THAT(screen(), HasSubstr("bob declined the draw."));
}

TEST_F(Offers, OfADrawCannotCatchTheAnswerToATakeback) {
    sit_as(Color::white);
    play("e4 e5");
    referee(server::MakeOffer{rival.id, proto::OfferKind::takeback});
    referee(server::MakeOffer{rival.id, proto::OfferKind::draw});
    EXPECT_THAT(screen(), testing::AllOf(HasSubstr("takeback: y accepts"), HasSubstr("bob offers a draw.")));
    type("y");
    EXPECT_EQ(asked<proto::Accept>().kind, proto::OfferKind::takeback);
}

TEST(Commands, ToPasteAreSafeForAShell) {
    EXPECT_EQ(text::for_shell("club.org:7000"), "club.org:7000");
    EXPECT_EQ(text::for_shell("it's $HOME"), R"('it'\''s $HOME')");
}

TEST(Identities, OfAKilledClientComeBeforeThoseOfOneThatQuit) {
    const test::TemporaryFolder folder;
    for (const bool first_was_killed : {true, false}) {
        {
            IdentityFile first = IdentityFile::claim(folder.path(), "club", "alice");
            IdentityFile second = IdentityFile::claim(folder.path(), "club", "alice");
            first.save({.name = "alice", .engagement = Engagement::timed, .running = first_was_killed});
            second.save({.name = "alice", .engagement = Engagement::timed, .running = !first_was_killed});
        }
        EXPECT_TRUE(IdentityFile::claim(folder.path(), "club", "alice").identity().running);
    }
}

TEST(TimeControls, AreReadAsPlayersWriteThem) {
    for (const auto& [typed, meant] :
         std::initializer_list<std::pair<std::string, std::string>>{{"5+3", "5+3 blitz"},
                                                                    {" 15 + 10 ", "15+10 rapid"},
                                                                    {"30", "30+0 classical"},
                                                                    {"0,5+0", "0.5+0 bullet"},
                                                                    {"2|1", "2+1 bullet"},
                                                                    {"Untimed", "untimed"}}) {
        EXPECT_EQ(describe(*parse_pace(typed)), meant);
    }
    for (const char* wrong : {"", "+", "5+", "-1+0", "0+1", "181+0", "5+181", "1e9", "5+3+1", "99999999999"}) {
        EXPECT_FALSE(parse_pace(wrong)) << wrong;
    }
}

TEST(Identities, AreOneForEachRunningClientAndTheBusiestComesBackFirst) {
    const test::TemporaryFolder folder;
    const auto claim = [&](const char* server, const char* name) {
        return IdentityFile::claim(folder.path(), server, name);
    };
    const Identity playing{.name = "alice", .tokens = {proto::Token("second")}, .engagement = Engagement::timed};
    test::write_file(folder / "identities/club/1.json", "damaged");
    {
        IdentityFile first = claim("club", "alice");
        first.save({.name = "alice", .tokens = {proto::Token("first")}});
        IdentityFile second = claim("club", "alice");
        EXPECT_TRUE(second.identity().tokens.empty());
        second.save(playing);
    }
    EXPECT_EQ(claim("club", "alice").identity(), playing);
    EXPECT_TRUE(claim("club", "bob").identity().tokens.empty());
    EXPECT_TRUE(claim("other", "alice").identity().tokens.empty());
    EXPECT_EQ(test::read_file(folder / "identities/club/1.json"), "damaged");
    using std::filesystem::perms;
    EXPECT_EQ(status(folder / "identities/club/3.json").permissions(), perms::owner_read | perms::owner_write);
}

TEST(Identities, OpenInTheirFirstFormat) {
    const test::TemporaryFolder folder;
    test::write_file(folder / "identities/club/1.json",
                     R"({"name":"alice","tokens":["b","a"],"engagement":"untimed"})");
    EXPECT_EQ(IdentityFile::claim(folder.path(), "club", "alice").identity(),
              (Identity{"alice", {proto::Token("b"), proto::Token("a")}, Engagement::untimed}));
}

}  // namespace
}  // namespace chess::client
