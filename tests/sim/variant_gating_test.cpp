// What a client hears of variants that it did not name in `hello`: nothing.
#include "variant_fixture.hpp"

namespace chess::sim {
namespace {

using proto::Category;
using proto::State;
using proto::VariantName;
using testing::IsEmpty;

class VariantGating : public WithVariants {
protected:
    /// It knows one variant, and no house variants.
    ScriptedClient& connect_older(const proto::Token& token) {
        return connect({.token = token, .variants = std::vector<std::string>{"atomic"}});
    }

    const VariantName camels_{"camels"};
};

TEST_F(VariantGating, HelloListsAllAndTheRequestThoseThatCanBeShown) {
    ScriptedClient& older = connect_older(alice_token_);
    EXPECT_THAT(older.last_reply<proto::HelloReply>().variants, testing::IsSupersetOf({"standard", "horde", "camels"}));
    std::vector<std::string> names;
    for (const auto& info : older.must(proto::ListVariants{}).variants) names.push_back(info.name.str());
    EXPECT_THAT(names, testing::ElementsAre("standard", "chess960", "atomic"));
}

TEST_F(VariantGating, APlayersOtherConnectionHearsNothingOfTheirGame) {
    const ScriptedClient& earlier = connect_older(alice_token_);
    const proto::GameCode game = start("camels");
    alice_->must(proto::PlayMove{game, "e4"});
    bob_->must(proto::Say{game, "Hello"});
    bob_->must(proto::Challenge{"alice", {.variant = camels_}});
    const ScriptedClient& later = connect_older(alice_token_);
    bob_->disconnect();
    wait(2s);
    for (const ScriptedClient* client : std::initializer_list<const ScriptedClient*>{alice_, &earlier, &later}) {
        const bool knows = client == alice_;
        EXPECT_EQ(client->count<State>() > 0, knows);
        EXPECT_EQ(client->count<proto::Said>() > 0, knows);
        EXPECT_EQ(client->count<proto::Presence>() > 0, knows);
        EXPECT_EQ(client->count<proto::Challenged>() > 0, knows);
    }
}

TEST_F(VariantGating, EveryRequestAboutOneIsRefused) {
    const proto::GameCode finished = finish("camels");
    const proto::GameCode game = start("camels");
    const proto::TournamentCode code = hold({.rounds = 3});
    bob_->must(proto::Seek{.variant = camels_});
    bob_->must(proto::LookAtLobby{});
    const proto::EntryNumber seek = bob_->last<proto::LobbyPage>().entries.at(0).number;

    ScriptedClient& older = connect_older(alice_token_);
    for (const proto::Request& request :
         std::vector<proto::Request>{proto::Create{.variant = camels_},
                                     proto::Seek{.variant = camels_},
                                     proto::Challenge{"bob", {.variant = camels_}},
                                     proto::PlayComputer{.variant = VariantName("horde")},
                                     proto::AcceptSeek{seek},
                                     proto::Join{game},
                                     proto::Watch{game},
                                     proto::PlayMove{game, "e4"},
                                     proto::Resign{game},
                                     proto::Say{game, "Hello"},
                                     proto::GetPgn{finished},
                                     proto::GetSummary{finished},
                                     proto::GetReplay{finished},
                                     proto::Offer{{finished, proto::OfferKind::rematch}},
                                     proto::GetLeaders{Category("camels")},
                                     proto::LookAtTournament{code},
                                     proto::EnterTournament{code},
                                     proto::ExportTournament{code},
                                     proto::EnterRoom{code},
                                     proto::StartRound{{code}},
                                     proto::CreateTournament{{.name = "Open", .variant = camels_, .rounds = 3}}}) {
        EXPECT_EQ(older.ask(request), "unsupported_variant") << encode(request);
    }
    EXPECT_EQ(older.ask(proto::WatchPlayer{"bob"}), "no_such_game");
    EXPECT_EQ(older.count<State>(), 0);
}

TEST_F(VariantGating, ListsLeaveThemOut) {
    start("camels");
    hold({.rounds = 3});
    bob_->must(proto::Seek{.variant = camels_});
    for (ScriptedClient* client : {alice_, &connect_older(alice_token_)}) {
        const int shown = client == alice_ ? 1 : 0;
        for (const auto list : {proto::LobbyList::seeks, proto::LobbyList::games}) {
            client->must(proto::LookAtLobby{list});
            EXPECT_EQ(client->last<proto::LobbyPage>().total, shown);
        }
        EXPECT_EQ(client->must(proto::ListTournaments{}).tournaments.size(), shown);
        EXPECT_EQ(client->must(proto::ListMembers{}).members.at(1).game.has_value(), client == alice_);
    }
}

TEST_F(VariantGating, ResultsLeaveThemOut) {
    const proto::GameCode atomic = finish("atomic");
    finish("camels");
    finish("camels");
    EXPECT_EQ(alice_->must(proto::GetSummary{atomic}).score.wins, 3);
    EXPECT_EQ(alice_->must(proto::GetHistory{}).history.games.size(), 3);

    ScriptedClient& older = connect_older(alice_token_);
    EXPECT_EQ(older.must(proto::GetSummary{atomic}).score.wins, 1);
    EXPECT_EQ(older.must(proto::GetHistory{}).history.games.size(), 1);
    EXPECT_THAT(older.must(proto::ExportGames{}).pgn, testing::Not(testing::HasSubstr("Camels")));
    EXPECT_EQ(older.must(proto::GetProfile{}).profile.standings.size(), 1);
    EXPECT_EQ(older.must(proto::ListMembers{}).members.at(0).category, Category("atomic"));
    EXPECT_EQ(connect({}).must(proto::ListMembers{}).members.at(0).player.rating, std::nullopt);
}

TEST_F(VariantGating, OnlyABotThatKnowsTheVariantIsSuggested) {
    connect({.name = "old", .bot = true}).must(proto::Seek{.clock = blitz});
    EXPECT_FALSE(alice_->must(proto::Seek{.variant = camels_}).bot.has_value());
    connect({.name = "new", .bot = true, .variants = proto::known_variants()}).must(proto::Seek{.clock = blitz});
    EXPECT_EQ(alice_->must(proto::Seek{.variant = camels_}).bot.value().name, "new");
}

TEST_F(VariantGating, APlayerIsAwayFromAGameThatNoneOfTheirConnectionsCanShow) {
    const proto::GameCode game = start("camels");
    alice_->must(proto::PlayMove{game, "e4"});
    bob_->must(proto::PlayMove{game, "e5"});
    connect_older(bob_token_);
    bob_->disconnect();
    wait(1s);
    EXPECT_EQ(alice_->last<proto::Presence>().away.at(0).color, Color::black);
    EXPECT_EQ(alice_->ask(proto::Challenge{"bob", {.clock = blitz, .variant = camels_}}), "not_allowed");
    EXPECT_EQ(alice_->ask(proto::Challenge{"bob", {.clock = blitz}}), "ok");

    ScriptedClient& again = connect({.token = bob_token_, .variants = proto::known_variants()});
    wait(1s);
    EXPECT_THAT(alice_->last<proto::Presence>().away, IsEmpty());
    again.disconnect();
    wait(41s);
    EXPECT_EQ(alice_->ask(proto::Claim{game}), "ok");
}

TEST_F(VariantGating, AnArenaPairsAndTellsOnlyThoseWhoCanShowItsGames) {
    const proto::TournamentCode code = hold({.format = proto::TournamentFormat::arena, .clock = blitz, .minutes = 10});
    for (ScriptedClient* client : {alice_, bob_}) client->must(proto::EnterTournament{code});
    const ScriptedClient& older = connect_older(bob_token_);
    bob_->disconnect();
    wait(1s);
    alice_->must(proto::StartRound{{code}});
    wait(10s);
    EXPECT_EQ(alice_->count<State>(), 0);

    const ScriptedClient& newer = connect({.token = bob_token_, .variants = proto::known_variants()});
    wait(10s);
    EXPECT_EQ(newer.last<State>().variant, camels_);
    alice_->must(proto::EndTournament{{code}});
    wait(1s);
    EXPECT_GT(newer.count<proto::TournamentNews>(), 0);
    EXPECT_EQ(older.count<proto::TournamentNews>() + older.count<State>(), 0);
}

}  // namespace
}  // namespace chess::sim
