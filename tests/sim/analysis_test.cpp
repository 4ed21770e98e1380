// Reports on finished games, second tries, and who may have them.
#include "learning_fixture.hpp"

namespace chess::sim {
namespace {

class Analysis : public WithAnalysis {
protected:
    std::vector<ScriptedEngines::Asked>& asked() { return world_.engines().asked; }
};

TEST_F(Analysis, IsMadeOnceForAllWhoAskAndOutlastsARestart) {
    const proto::GameCode game = finish(wilma_, boris_);
    EXPECT_FALSE(wilma_.must(proto::GetGameReport{{game}}).percent);
    EXPECT_EQ(wilma_.must(proto::Analyse{{game}}).percent, 0);
    EXPECT_TRUE(onlooker_.must(proto::Analyse{{game}}).percent);
    wait(5s);
    EXPECT_EQ(wilma_.last<proto::AnalysisProgress>().percent, 100);
    EXPECT_EQ(onlooker_.last<proto::AnalysisProgress>().percent, 100);
    EXPECT_THAT(wilma_.count<proto::AnalysisProgress>(), testing::AllOf(testing::Ge(2U), testing::Le(4U)));
    EXPECT_EQ(boris_.count<proto::AnalysisProgress>(), 0U);

    restart();
    const proto::GameReport report = ScriptedClient(world_, "later").must(proto::Analyse{{game}}).report.value();
    EXPECT_EQ(asked().size(), 7U) << "six positions and one puzzle";
    ASSERT_EQ(report.positions.size(), 6U);
    EXPECT_EQ(report.positions[3].score, "#-1");
    EXPECT_EQ(report.positions[3].best.at(0).san, "Qh4#");
    EXPECT_EQ(report.positions[4].mark, "??");
    EXPECT_FALSE(report.positions[5].mark);
    EXPECT_EQ(report.sides.black.blunders, 1);
    EXPECT_LT(report.sides.black.accuracy, 50);
}

TEST_F(Analysis, IsRefusedWithoutAFinishedGameOrAnEngine) {
    EXPECT_EQ(onlooker_.ask(proto::Analyse{{play(onlooker_, onlooker_, "e4")}}), "not_allowed");
    EXPECT_EQ(onlooker_.ask(proto::Analyse{{finish(wilma_, boris_, "")}}), "not_allowed");
    const proto::GameCode game = finish(wilma_, boris_);
    EXPECT_THAT(boris_greeting_.features, testing::IsSupersetOf({"analysis", "puzzles"}));

    world_.engines().size = 0;
    ScriptedClient later(world_, "later");
    EXPECT_THAT(later.last_reply<proto::HelloReply>().features, testing::Not(testing::Contains("analysis")));
    EXPECT_EQ(later.ask(proto::Analyse{{game}}), "not_allowed");
    EXPECT_THAT(later.last<proto::Error>().message, testing::HasSubstr("no chess engine"));
}

TEST_F(Analysis, CountsAWrongCodeAsOne) {
    for (int i = 0; i < 30; ++i) EXPECT_EQ(onlooker_.ask(proto::Analyse{{proto::GameCode("nosuch")}}), "no_such_game");
    EXPECT_EQ(onlooker_.ask(proto::GetGameReport{{proto::GameCode("nosuch")}}), "rate_limited");
}

TEST_F(Analysis, OfflineHasAnEngineButNoComputerOfTheServers) {
    world_.limits.offline = true;
    restart();
    ScriptedClient player(world_, "player");
    EXPECT_THAT(player.last_reply<proto::HelloReply>().features,
                testing::AllOf(testing::Contains("analysis"), testing::Not(testing::Contains("computer"))));
    EXPECT_EQ(player.ask(proto::PlayComputer{}), "not_allowed");
}

TEST_F(Analysis, TakesTurnsAndLetsTheComputerGoFirst) {
    const std::array games{finish(wilma_, boris_), finish(wilma_, boris_), finish(wilma_, boris_)};
    world_.engines().delay = 2s;
    wilma_.must(proto::Analyse{{games[0]}});
    wilma_.must(proto::Analyse{{games[1]}});
    EXPECT_EQ(wilma_.ask(proto::Analyse{{games[2]}}), "rate_limited");
    onlooker_.must(proto::PlayComputer{.color = proto::SeatChoice::black});
    ASSERT_EQ(asked().size(), 1U);
    wait(40s);

    EXPECT_EQ(asked().at(1).search.game_name, onlooker_.last<proto::State>().game.str());
    for (std::size_t turn = 2; turn < 8; ++turn)
        EXPECT_THAT(asked().at(turn).search.game_name, testing::EndsWith(games.at((turn + 1) % 2).str()));
    EXPECT_EQ(world_.engines().most_at_once, 1);
    EXPECT_EQ(wilma_.ask(proto::Analyse{{games[2]}}), "ok");
}

TEST_F(Analysis, IsBoundedEvenForATrustedAddress) {
    world_.engines().delay = 1h;
    ScriptedClient trusted(world_, server::Origin{.address = "club", .trusted = true});
    trusted.must(proto::Hello{});
    for (int i = 0; i < server::Analyses::most; ++i) trusted.must(proto::Analyse{{finish(trusted, trusted, "e4")}});
    EXPECT_EQ(trusted.ask(proto::Analyse{{finish(trusted, trusted, "e4")}}), "server_full");
}

TEST_F(Analysis, LosesOnlyTheRunToAFailureOrACrash) {
    const proto::GameCode game = finish(wilma_, boris_);
    world_.engines().failures_to_come = 1;
    wilma_.must(proto::Analyse{{game}});
    wait(1s);
    EXPECT_THAT(wilma_.last<proto::AnalysisProgress>().failure.value(), testing::HasSubstr("stopped unexpectedly"));

    world_.store().failing = true;
    wilma_.must(proto::Analyse{{game}});
    wait(5s);
    EXPECT_THAT(wilma_.last<proto::AnalysisProgress>().failure.value(), testing::HasSubstr("could not save"));
    world_.store().failing = false;

    wilma_.must(proto::Analyse{{game}});
    restart();
    ScriptedClient later(world_, "later");
    EXPECT_FALSE(later.must(proto::GetGameReport{{game}}).percent);
    later.must(proto::Analyse{{game}});
    later.disconnect();
    wait(5s);
    EXPECT_TRUE(ScriptedClient(world_, "last").must(proto::GetGameReport{{game}}).report);
}

TEST_F(Analysis, AndItsPuzzlesGoOnlyToAClientThatKnowsTheVariant) {
    ScriptedClient knowing(world_);
    knowing.must(proto::Hello{.token = boris_greeting_.token, .variants = proto::known_variants()});
    const proto::GameCode game = finish(knowing, knowing, missed_mate, {.variant = proto::VariantName("crazyhouse")});
    EXPECT_EQ(analyse(knowing, game).positions.size(), 6U);
    EXPECT_EQ(knowing.must(proto::NextPuzzle{.only_due = true}).puzzle.value().variant.str(), "crazyhouse");

    EXPECT_EQ(boris_.ask(proto::GetGameReport{{game}}), "unsupported_variant");
    EXPECT_EQ(boris_.ask(proto::Retry{game, 0}), "unsupported_variant");
    EXPECT_FALSE(boris_.must(proto::NextPuzzle{.only_due = true}).puzzle);
    EXPECT_EQ(boris_.must(proto::GetPuzzleSummary{}).due, 0);
}

TEST_F(Analysis, JudgesASecondTryAgainstTheReport) {
    const proto::GameCode game = finish(wilma_, boris_);
    EXPECT_EQ(boris_.ask(proto::Retry{game, 3}), "not_allowed");
    analyse(boris_, game);
    const auto tried = [&](int ply, const char* move) {
        return boris_.must(proto::Retry{game, ply, move}).tried.value();
    };

    EXPECT_THAT(boris_.must(proto::Retry{game, 3}).legal, testing::Contains("d8h4"));
    asked().clear();
    EXPECT_TRUE(tried(3, "Qh4").is_good);
    EXPECT_FALSE(tried(3, "Nc6").is_good);
    EXPECT_THAT(asked(), testing::IsEmpty());
    EXPECT_FALSE(tried(3, "d5").is_good);
    EXPECT_EQ(tried(3, "d5").after.move.value().uci, "d7d5");
    EXPECT_EQ(boris_.ask(proto::Retry{game, 3, "Ke5"}), "illegal_move");
    EXPECT_EQ(boris_.ask(proto::Retry{game, 5}), "bad_request");

    // From level, 54 centipawns are just under five points of winning chances.
    for (const int for_white : {-55, -54, 54, 55}) {
        world_.engines().opinion = [=](const Search&) {
            return Evaluation{.advantage = Advantage::centipawns(for_white)};
        };
        EXPECT_EQ(tried(2, "e4").is_good, for_white != -55);
        EXPECT_EQ(tried(1, "d5").is_good, for_white != 55);
    }

    world_.engines().delay = 12s;
    EXPECT_EQ(boris_.ask(proto::Retry{game, 3, "d5"}), "server_full");
    wait(5s);
    EXPECT_EQ(boris_.ask(proto::Ping{}), "ok");
}

TEST_F(Analysis, GivesNoHelpToOneWhoPlaysAPersonOnTheClock) {
    const proto::GameCode old = finish(wilma_, boris_);
    analyse(boris_, old);
    boris_.must(proto::PlayComputer{.color = proto::SeatChoice::white, .clock = proto::TimeControl{5min, 0s}});
    EXPECT_EQ(boris_.ask(proto::GetGameReport{{old}}), "ok");

    const proto::GameCode game = play(wilma_, boris_, "d4 d5", {.clock = proto::TimeControl{5min, 0s}});
    for (const proto::Request& request : std::initializer_list<proto::Request>{
             proto::Analyse{{old}}, proto::GetGameReport{{old}}, proto::Retry{old, 3, "d5"}})
        EXPECT_EQ(boris_.ask(request), "not_allowed") << encode(request);
    EXPECT_FALSE(boris_.must(proto::NextPuzzle{.only_due = true}).puzzle);
    EXPECT_EQ(onlooker_.ask(proto::GetGameReport{{old}}), "ok");

    boris_.must(proto::Resign{game});
    EXPECT_EQ(boris_.ask(proto::GetGameReport{{old}}), "ok");
    EXPECT_TRUE(boris_.must(proto::NextPuzzle{.only_due = true}).puzzle);
}

TEST_F(Analysis, GivesNoHelpOnACopyOfASlowGame) {
    const std::string moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7";
    const proto::GameCode game = play(wilma_, boris_, moves);
    const auto copy = [&](const std::string& line, const std::optional<std::string>& fen = {}) {
        return wilma_.ask(proto::Analyse{{finish(wilma_, wilma_, line, {.fen = fen})}});
    };

    EXPECT_EQ(copy(moves + " Re1 b5 Bb3"), "not_allowed");
    EXPECT_EQ(copy("d3 d6", "r1bqk2r/1pppbppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQ1RK1 w - - 0 1"), "not_allowed")
        << "less its rights";
    EXPECT_EQ(copy("b5 Bb3", "r1bqk2r/1pppbppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQR1K1 b kq - 0 1"), "not_allowed")
        << "a move ahead";
    EXPECT_EQ(copy("e4 e5 Nf3 Nc6 Bb5 Nf6 O-O"), "ok");
    wilma_.must(proto::Resign{game});
    EXPECT_EQ(copy(moves), "ok");
    wait(10s);

    play(wilma_, boris_, "d4 d5");
    EXPECT_EQ(copy("d4 d5"), "not_allowed");
    EXPECT_EQ(copy("d4 d5 c4 e6 Nc3"), "ok") << "any game may begin so";
}

}  // namespace
}  // namespace chess::sim
