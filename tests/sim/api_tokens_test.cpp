// Personal API tokens, sessions of a door that takes them, and bot accounts.
#include "accounts_fixture.hpp"
#include "server/service/accounts/tokens.hpp"
#include "server/service/ports/api_token_records.hpp"

namespace chess::sim {
namespace {

class WithApiTokens : public WithAccounts {
protected:
    static server::Origin api_door() { return {.address = "far", .loopback = true, .takes_api_tokens = true}; }

    static proto::NewApiToken make_token(ScriptedClient& owner) {
        return owner.must(proto::CreateApiToken{"A board", {proto::Scope::board_play}});
    }
    std::string hello_at_api_door(const proto::Token& token) {
        return ScriptedClient(world_, api_door()).ask(proto::Hello{.token = token});
    }
    std::vector<proto::LobbyEntry> seeks() {
        guest_.must(proto::LookAtLobby{proto::LobbyList::seeks});
        wait(2s);
        return guest_.last<proto::LobbyPage>().entries;
    }
    proto::PlayerId alice() { return players().account_named("alice").value().player.id; }
};

TEST_F(WithApiTokens, ATokenIsListedWithoutItsSecretAndStoredAsAHash) {
    using enum proto::Scope;
    const auto made = alice_.must(proto::CreateApiToken{" My bot ", {bot_play, challenge_read, bot_play}});
    EXPECT_EQ(made.api_token.description, "My bot");
    EXPECT_EQ(made.api_token.scopes, (proto::Scopes{challenge_read, bot_play}));
    EXPECT_THAT(alice_.must(proto::ListApiTokens{}).api_tokens, testing::ElementsAre(made.api_token));
    EXPECT_THAT(alice_.last<proto::Ok>().unread, testing::Not(testing::HasSubstr(made.token.str())));
    EXPECT_THAT(bob_.must(proto::ListApiTokens{}).api_tokens, testing::IsEmpty());
    EXPECT_EQ(world_.store().records().api_tokens.owned_by(alice()).at(0).hash, server::hash_of(made.token));

    const proto::HelloReply welcome = ScriptedClient(world_, api_door()).must(proto::Hello{.token = made.token});
    EXPECT_EQ(welcome.player.name, "Alice");
    EXPECT_EQ(welcome.scopes, made.api_token.scopes);
}

TEST_F(WithApiTokens, DescriptionsAndTheNumberOfTokensAreBounded) {
    for (const std::string& description : {std::string(" "), std::string(61, 'x'), std::string("two\nlines")})
        EXPECT_EQ(alice_.ask(proto::CreateApiToken{description}), "bad_request");
    proto::NewApiToken last;
    for (int i = 0; i < proto::ApiTokenList::most_tokens; ++i) last = make_token(alice_);
    EXPECT_EQ(alice_.ask(proto::CreateApiToken{"One more"}), "not_allowed");
    alice_.must(proto::RevokeApiToken{last.api_token.fingerprint});
    make_token(alice_);
    EXPECT_EQ(alice_.ask(proto::CheckApiTokens{std::vector(1001, proto::Token("short"))}), "bad_request");
}

TEST_F(WithApiTokens, NeitherKindOfTokenPassesForTheOther) {
    const proto::Token token = make_token(alice_).token;
    EXPECT_EQ(ScriptedClient(world_).ask(proto::Hello{.token = token}), "bad_token");
    EXPECT_EQ(hello_at_api_door(alice_token_), "bad_token");
    EXPECT_EQ(ScriptedClient(world_, api_door()).ask(proto::Hello{.name = "guest"}), "bad_token");
    const auto grants = ScriptedClient(world_).must(proto::CheckApiTokens{{alice_token_, token}}).grants;
    ASSERT_EQ(grants.size(), 1U);
    EXPECT_EQ(grants[0].token, token);
    EXPECT_EQ(grants[0].player.name, "Alice");
}

TEST_F(WithApiTokens, ATokenIsRefusedInTheClear) {
    const proto::Token token = make_token(alice_).token;
    ScriptedClient distant(world_, server::Origin{.address = "far", .takes_api_tokens = true});
    EXPECT_EQ(distant.ask(proto::CheckApiTokens{{token}}), "insecure");
    EXPECT_EQ(distant.ask(proto::Hello{.token = token}), "insecure");
}

TEST_F(WithApiTokens, AnOrganisersTokenPlaysAndDoesNothingElse) {
    players().set_organiser(alice(), true);
    const proto::NewApiToken made = make_token(alice_);
    ScriptedClient program(world_, api_door());
    EXPECT_EQ(program.ask(proto::LogIn{"alice", password}), "not_allowed");
    EXPECT_FALSE(program.must(proto::Hello{.token = made.token}).organiser);
    for (const proto::Request& request : std::vector<proto::Request>{
             proto::CreateApiToken{"Another"}, proto::ListApiTokens{},
             proto::RevokeApiToken{made.api_token.fingerprint}, proto::ChangePassword{password, password},
             proto::LogOut{}, proto::GetKeys{}, proto::ListMembers{}, proto::ListActs{}, proto::Announce{"Pizza."},
             proto::Block{"bob"}})
        EXPECT_EQ(program.ask(request), "not_allowed") << encode(request);
    program.must(proto::PlayMove{start_rated(program, bob_), "e4"});
}

TEST_F(WithApiTokens, RevokingOneEndsItsSessionsAndNoOthers) {
    const proto::NewApiToken first = make_token(alice_);
    ScriptedClient revoked(world_, api_door());
    ScriptedClient kept(world_, api_door());
    ScriptedClient errand(world_, {.address = "far", .loopback = true, .takes_api_tokens = true, .is_errand = true});
    revoked.must(proto::Hello{.token = first.token});
    errand.must(proto::Hello{.token = first.token});
    kept.must(proto::Hello{.token = make_token(alice_).token});
    EXPECT_EQ(bob_.ask(proto::RevokeApiToken{first.api_token.fingerprint}), "not_allowed");
    alice_.must(proto::RevokeApiToken{first.api_token.fingerprint});
    wait(1s);
    EXPECT_EQ(revoked.last<proto::Error>().code, proto::ErrorCode::bad_token);
    EXPECT_FALSE(revoked.is_connected());
    EXPECT_FALSE(errand.is_connected());
    EXPECT_EQ(hello_at_api_door(first.token), "bad_token");
    alice_.must(proto::LogOut{});
    wait(1s);
    kept.must(proto::Ping{});
}

TEST_F(WithApiTokens, ANewPasswordABanAndADeletionEachEndItsSessions) {
    const auto expect_ended_by = [this](const std::function<void()>& change, const std::string& afterwards) {
        const proto::Token token = make_token(alice_).token;
        ScriptedClient program(world_, api_door());
        program.must(proto::Hello{.token = token});
        change();
        wait(3s);
        EXPECT_FALSE(program.is_connected());
        EXPECT_EQ(hello_at_api_door(token), afterwards);
        EXPECT_THAT(guest_.must(proto::CheckApiTokens{{token}}).grants, testing::IsEmpty());
    };
    expect_ended_by([this] { alice_.must(proto::ChangePassword{password, "battery staple"}); }, "bad_token");
    expect_ended_by(
        [this] {
            players().set_banned(alice(), true);
            players().note_operator_change(alice());
        },
        "banned");

    ScriptedClient program(world_, api_door());
    const proto::PlayerId bob = program.must(proto::Hello{.token = make_token(bob_).token}).player.id;
    players().delete_account(bob);
    players().note_operator_change(bob);
    wait(3s);
    EXPECT_FALSE(program.is_connected());
}

TEST_F(WithApiTokens, OnlyAnAccountWithoutGamesBecomesABot) {
    const proto::GameCode game = start_rated(alice_, bob_);
    EXPECT_EQ(alice_.ask(proto::BecomeBot{}), "not_allowed");
    bob_.must(proto::Resign{game});
    wait(1s);
    EXPECT_EQ(alice_.ask(proto::BecomeBot{}), "not_allowed");
    EXPECT_FALSE(guest_.must(proto::GetProfile{"alice"}).profile.player.bot);
}

TEST_F(WithApiTokens, ABotIsMarkedWhateverItsHelloSays) {
    alice_.must(proto::BecomeBot{});
    EXPECT_TRUE(alice_.last<proto::Renamed>().player.bot);
    EXPECT_TRUE(ScriptedClient(world_).must(proto::Hello{.token = alice_token_}).player.bot);
    players().set_organiser(alice(), true);
    ScriptedClient again(world_);
    again.must(proto::Hello{.token = alice_token_});
    const auto event = again.must(proto::CreateTournament{{.name = "Open", .rounds = 3}}).tournament;
    again.must(proto::EnterTournament{event});

    const proto::GameCode game = beat(alice_, bob_);
    alice_.must(proto::BecomeBot{});
    alice_.disconnect();
    again.disconnect();
    wait(1s);
    EXPECT_TRUE(bob_.last<proto::State>().seats.white.value().bot);
    EXPECT_TRUE(bob_.must(proto::GetProfile{"alice"}).profile.player.bot);
    EXPECT_TRUE(bob_.must(proto::GetHistory{}).history.games.at(0).players.white.bot);
    EXPECT_TRUE(bob_.must(proto::ListMembers{}).members.at(0).player.bot);
    EXPECT_THAT(bob_.must(proto::GetLeaders{}).leaders,
                testing::ElementsAre(testing::Field(&proto::PlayerInfo::bot, true),
                                     testing::Field(&proto::PlayerInfo::bot, false)));
    EXPECT_THAT(bob_.must(proto::GetPgn{game}).pgn, testing::AllOf(testing::HasSubstr("[WhiteTitle \"BOT\"]"),
                                                                   testing::Not(testing::HasSubstr("BlackTitle"))));
    bob_.must(proto::LookAtTournament{event});
    wait(1s);
    EXPECT_TRUE(bob_.last<proto::TournamentPage>().standings.at(0).entrant.bot);
}

TEST_F(WithApiTokens, ABotStaysOutOfPeoplesSeeksAlsoWithOneFromBefore) {
    alice_.must(proto::Seek{.clock = blitz});
    players().make_bot(alice());
    players().note_operator_change(alice());
    wait(3s);
    EXPECT_THAT(seeks(), testing::IsEmpty());

    bob_.must(proto::Seek{.clock = blitz});
    EXPECT_EQ(alice_.ask(proto::AcceptSeek{seeks().at(0).number}), "not_allowed");
    alice_.must(proto::Seek{.clock = blitz});
    EXPECT_EQ(seeks().size(), 2U);
    EXPECT_EQ(bob_.count<proto::State>(), 0U);
}

TEST_F(WithApiTokens, AProgramThatOnlySaysItIsABotMayTakeASeekAsInTheFirstRelease) {
    ScriptedClient program(world_);
    program.must(proto::Hello{.name = "Robo", .bot = true});
    bob_.must(proto::Seek{.clock = blitz});
    program.must(proto::AcceptSeek{seeks().at(0).number});
    EXPECT_EQ(bob_.last<proto::State>().status, proto::Status::active);
}

}  // namespace
}  // namespace chess::sim
