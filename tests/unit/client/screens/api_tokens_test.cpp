#include "../club_fixture.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ApiTokenScreens : public ClubFixture {
protected:
    static constexpr const char* secret = "23456789abcdefghjkmnpqrstuvwxyz23456789a";
    static inline const proto::ApiToken listed{"0123456789ab", hostile, {proto::Scope::bot_play}, {}};
    static inline const proto::PlayerInfo fish{.id = rival.id, .name = "fish", .account = true, .bot = true};

    void arrive_as(const proto::PlayerInfo& player, std::vector<std::string> features = {"api_tokens", "club"}) {
        connect();
        answer(proto::ok_with(proto::HelloReply{.player = player, .token = token, .features = std::move(features)}));
        answer(proto::Ok{});
    }
    void open_list(std::vector<proto::ApiToken> tokens = {}) {
        type(":tokens\n");
        reply_to<proto::ListApiTokens>(proto::ok_with(proto::ApiTokenList{std::move(tokens)}));
    }
    proto::CreateApiToken make_it() {
        type(":pick 1\n");
        return reply_to<proto::CreateApiToken>(
            proto::ok_with(proto::NewApiToken{proto::Token(secret), {"ba9876543210", "My board"}}));
    }
};

TEST_F(ApiTokenScreens, ANewTokenIsShownWholeInTheSmallestWindowAndOnlyOnce) {
    arrive_as(member);
    open_list();
    type("\n" + std::string(61, 'x') + "\n");
    EXPECT_THAT(screen(), HasSubstr("at most 60"));
    press({control('u')});
    type("My board\n:pick 2\n:pick 5\n");
    const proto::CreateApiToken wish = make_it();
    EXPECT_EQ(wish.description, "My board");
    EXPECT_EQ(wish.scopes,
              (proto::Scopes{proto::Scope::challenge_write, proto::Scope::board_play, proto::Scope::bot_play}));
    EXPECT_THAT(canvas(smallest_screen).text(), HasSubstr(secret));
    EXPECT_EQ(controller_.on_input(Key::enter, now_).copy, secret);
    press({Key::escape});
    EXPECT_THAT(screen(), AllOf(HasSubstr("My board"), Not(HasSubstr(secret))));
}

TEST_F(ApiTokenScreens, RevokingAndBecomingABotEachNeedAYes) {
    arrive_as(member);
    open_list({listed});
    EXPECT_THAT(screen(), AllOf(HasSubstr("1970-01-01"), HasSubstr("bot:play"), Not(HasSubstr("\x1b"))));
    type("\nn:pick 3\nn");
    EXPECT_TRUE(requests_.empty());
    type(":pick 1\ny");
    EXPECT_EQ(reply_to<proto::RevokeApiToken>().fingerprint, listed.fingerprint);
    EXPECT_THAT(screen(), Not(HasSubstr("Eve")));

    type(":pick 2\ny");
    tell(proto::Renamed{{.id = me.id, .name = "alice", .account = true, .bot = true}});
    reply_to<proto::BecomeBot>();
    EXPECT_THAT(screen(), Not(HasSubstr("Become a bot")));
    type(":pick 1\nEngine\n");
    EXPECT_EQ(make_it().scopes.back(), proto::Scope::bot_play);
}

TEST_F(ApiTokenScreens, AGuestAndAPlayerAtAnOlderServerAreToldWhyNot) {
    arrive_as(me);
    type(":tokens\n");
    EXPECT_THAT(screen(), HasSubstr("You are a guest"));
    lose_connection();
    arrive_as(member, {});
    type(":tokens\n");
    EXPECT_THAT(screen(), HasSubstr("gives no API tokens"));
}

TEST_F(ApiTokenScreens, ABotAccountIsMarkedInListsAndInChat) {
    arrive_as(member);
    type(":members\n");
    reply_to<proto::ListMembers>(proto::ok_with(proto::MemberList{.members = {{.player = fish}}}));
    EXPECT_THAT(screen(), HasSubstr("fish (bot)"));
    type(":history\n");
    reply_to<proto::GetHistory>(
        proto::ok_with(proto::HistoryReply{{.games = {{.game = code, .players = {member, fish}, .result = "1-0"}}}}));
    EXPECT_THAT(screen(), HasSubstr("v fish (bot)"));
    sit_as(Color::white, test::start_fen, fish);
    EXPECT_THAT(heard(), HasSubstr("fish (bot) is Black."));
    tell(proto::Said{.game = code, .from = fish, .text = "Good luck"});
    EXPECT_THAT(screen(), HasSubstr("fish (bot): Good luck"));
}

}  // namespace
}  // namespace chess::client
