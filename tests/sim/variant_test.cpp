// Variants wherever standard chess is played, for clients that know them.
#include "variant_fixture.hpp"

namespace chess::sim {
namespace {

using proto::Category;
using proto::State;
using proto::VariantName;
using testing::HasSubstr;

using Variants = WithVariants;

TEST_F(Variants, EachCanBeSoughtAndPlayed) {
    for (const Variant* variant : world_.variants.all()) {
        for (ScriptedClient* client : {alice_, bob_}) client->must(proto::Seek{.clock = blitz, .variant = *variant});
        wait(200ms);
        const auto state = alice_->last<State>();
        EXPECT_EQ(state.variant.str(), variant->name());
        EXPECT_EQ(state.rules.has_value(), !state.variant.is_known_to_all());
        ScriptedClient* white = state.seats.white.value().name == "alice" ? alice_ : bob_;
        white->must(proto::PlayMove{state.game, state.legal.at(0)});
        white->must(proto::Abort{state.game});
    }
}

TEST_F(Variants, OneThatTheServerLacksIsABadRequest) {
    const VariantName shogi("shogi");
    for (const proto::Request& request :
         std::vector<proto::Request>{proto::Create{.variant = shogi}, proto::Seek{.variant = shogi},
                                     proto::Challenge{"bob", {.variant = shogi}}, proto::PlayComputer{.variant = shogi},
                                     proto::CreateTournament{{.name = "Open", .variant = shogi, .rounds = 3}}}) {
        ASSERT_EQ(alice_->ask(request), "bad_request") << encode(request);
        EXPECT_THAT(alice_->last<proto::Error>().message,
                    testing::AllOf(HasSubstr("\"variant\""), HasSubstr("camels")));
    }
    for (const char* category : {"shogi", "standard", "house"}) {
        ASSERT_EQ(alice_->ask(proto::GetLeaders{Category(category)}), "bad_request") << category;
        EXPECT_THAT(alice_->last<proto::Error>().message, HasSubstr("\"category\""));
    }
}

TEST_F(Variants, APositionIsJudgedByItsVariant) {
    const std::string on_the_hill = "k7/p7/8/8/4K3/8/8/8 b - - 0 1";
    EXPECT_EQ(alice_->ask(proto::Create{.fen = on_the_hill}), "ok");
    ASSERT_EQ(alice_->ask(proto::Create{.variant = VariantName("king_of_the_hill"), .fen = on_the_hill}), "bad_fen");
    EXPECT_THAT(alice_->last<proto::Error>().message, HasSubstr("centre"));
    EXPECT_EQ(alice_->ask(proto::PlayComputer{.variant = VariantName("horde")}), "ok");
}

TEST_F(Variants, AGameAndItsRematchKeepTheirDefinitionWhenTheFileChangesOrGoes) {
    const proto::GameCode game = start("camels");
    alice_->must(proto::PlayMove{game, "Lc4"});

    restart_with_camels("N");
    come_back();
    EXPECT_EQ(bob_->last<State>().rules.value().pieces.at(0).definition.moves, "C");
    EXPECT_EQ(bob_->ask(proto::PlayMove{game, "Lc6"}), "illegal_move");
    bob_->must(proto::PlayMove{game, "La5"});
    EXPECT_EQ(alice_->ask(proto::PlayMove{start("camels"), "Lc3"}), "ok");

    restart_with_camels(std::nullopt);
    come_back();
    EXPECT_EQ(alice_->ask(proto::Create{.variant = VariantName("camels")}), "bad_request");
    bob_->must(proto::Resign{game});
    EXPECT_THAT(bob_->must(proto::GetPgn{game}).pgn, testing::AllOf(HasSubstr("camel"), HasSubstr("1. Lc4")));
    EXPECT_EQ(bob_->must(proto::GetReplay{game}).positions.at(2).move.value().san, "La5");
    for (ScriptedClient* client : {alice_, bob_}) client->must(proto::Offer{{game, proto::OfferKind::rematch}});
    wait(1s);
    EXPECT_EQ(bob_->ask(proto::PlayMove{bob_->last<State>().game, "Lc4"}), "ok");
    EXPECT_THAT(world_.warnings(), testing::IsEmpty());
}

TEST_F(Variants, EachHasARatingOfItsOwn) {
    finish("atomic");
    finish("atomic");
    finish("camels");
    const auto standings = alice_->must(proto::GetProfile{}).profile.standings;
    ASSERT_EQ(standings.size(), 2);
    EXPECT_EQ(standings[0].category.str(), "atomic");
    EXPECT_EQ(standings[0].games, 2);
    EXPECT_THAT(standings[1].course, testing::ElementsAre(1500, 1662));
    EXPECT_EQ(bob_->must(proto::GetLeaders{Category("camels")}).leaders.at(0).name, "alice");
    EXPECT_THAT(bob_->must(proto::GetLeaders{Category::blitz}).leaders, testing::IsEmpty());
    EXPECT_EQ(bob_->must(proto::ListMembers{}).members.at(0).category, Category("atomic"));
}

TEST_F(Variants, AnImportedRatingIsTheStartInThemToo) {
    const proto::PlayerId alice = alice_->must(proto::GetProfile{}).profile.player.id;
    dynamic_cast<server::SqlMembers&>(world_.store().records().members).set_imported(alice, "Alice", 1820);
    come_back();
    const proto::GameSummary summary = alice_->must(proto::GetSummary{finish("camels")}).summary;
    EXPECT_EQ(summary.players.white.rating.value().value, 1820);
    EXPECT_EQ(summary.changes.at(0).before, 1820);
    const auto standings = alice_->must(proto::GetProfile{}).profile.standings;
    EXPECT_EQ(standings.front().rating.value, 1820);
    EXPECT_EQ(standings.back().category, Category("camels"));
    EXPECT_EQ(standings.back().rating.value, summary.changes.at(0).after);
}

TEST_F(Variants, ATournamentKeepsItsDefinitionForEveryRound) {
    const proto::TournamentCode code = hold({.format = proto::TournamentFormat::double_round_robin, .clock = blitz});
    for (ScriptedClient* client : {alice_, bob_}) client->must(proto::EnterTournament{code});
    for (const auto& file : {std::optional<std::string>("N"), std::optional<std::string>()}) {
        restart_with_camels(file);
        come_back();
        alice_->must(proto::StartRound{{code}});
        wait(1s);
        const auto state = alice_->last<State>();
        ScriptedClient* white = state.seats.white.value().name == "alice" ? alice_ : bob_;
        white->must(proto::PlayMove{state.game, "Lc4"});
        white->must(proto::Resign{state.game});
        wait(1s);
    }
    const std::string pgn =
        bob_->must(proto::ExportTournament{.tournament = code, .format = proto::ExportFormat::pgn}).text;
    EXPECT_THAT(pgn,
                testing::AllOf(HasSubstr("[Variant \"Camels\"]"), HasSubstr("[Round \"2\"]"), HasSubstr("1. Lc4")));
}

TEST_F(Variants, AGameOverTheBoardIsExportedWithItsVariant) {
    const proto::TournamentCode code = hold({.over_the_board = true, .rounds = 1});
    for (const char* name : {"One", "Two"}) alice_->must(proto::AddEntrant{code, name});
    alice_->must(proto::StartRound{{code}});
    alice_->must(proto::SetResult{code, 1, 1, proto::BoardResult::draw});
    EXPECT_THAT(bob_->must(proto::ExportTournament{.tournament = code, .format = proto::ExportFormat::pgn}).text,
                HasSubstr("[Variant \"Camels\"]"));
}

TEST_F(Variants, TheListLeavesOutDescriptionsPastItsBoundButAGameHasThem) {
    HouseRules wordy{.title = "Wordy", .start = "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1"};
    std::string moves;
    while (moves.size() < 40) moves += "cK";
    for (const char letter : std::string("ACDEFGHIJLMO"))
        wordy.pieces.push_back({.letter = {letter}, .name = "talker", .moves = moves});
    world_.crash();
    for (const char* name : {"first", "second", "third"}) world_.variants.add(*make_house_variant(name, wordy));
    world_.start();
    come_back();

    const auto listed = alice_->must(proto::ListVariants{}).variants;
    ASSERT_EQ(listed.size(), world_.variants.all().size());
    EXPECT_NE(listed.at(listed.size() - 3).pieces.at(0).description, "");
    EXPECT_EQ(listed.back().pieces.at(0).description, "");
    EXPECT_TRUE(listed.back().to_variant());
    start("third");
    wait(1s);
    EXPECT_NE(alice_->last<State>().rules.value().pieces.at(0).description, "");
}

}  // namespace
}  // namespace chess::sim
