// The names of openings in states, replays, PGN and a player's results.
#include "learning_fixture.hpp"
#include "tests/support/chess.hpp"

namespace chess::sim {
namespace {

class NamedOpenings : public WithAnalysis {
protected:
    NamedOpenings() {
        world_.openings.add(test::game_after("e4 c5").position(), sicilian_);
        world_.openings.add(test::game_after("e4 c5 Nf3 d6").position(), modern_);
    }

    Opening sicilian_{"B20", "Sicilian"};
    Opening modern_{"B50", "Sicilian: Modern"};
};

TEST_F(NamedOpenings, AreInStatesReplaysAndPgnByAnyOrderOfMoves) {
    EXPECT_THAT(boris_greeting_.features, testing::Not(testing::Contains("openings")));
    EXPECT_THAT(ScriptedClient(world_, "new").last_reply<proto::HelloReply>().features, testing::Contains("openings"));

    const proto::GameCode game = play(wilma_, boris_, "Nf3 d6 e4 c5", {.clock = proto::TimeControl{5min, 0s}});
    wait(1s);
    EXPECT_EQ(wilma_.last<proto::State>().opening, modern_);
    wilma_.must(proto::PlayMove{game, "d4"});
    onlooker_.must(proto::Watch{game});
    wait(1s);
    EXPECT_FALSE(wilma_.last<proto::State>().opening);
    EXPECT_EQ(onlooker_.last<proto::State>().opening, modern_);

    const auto positions = onlooker_.must(proto::GetReplay{game, 4}).positions;
    EXPECT_EQ(positions.at(0).opening, modern_);
    EXPECT_FALSE(positions.at(1).opening);
    EXPECT_EQ(positions.at(1).clock, wilma_.last<proto::State>().clock.value().left.white);

    boris_.must(proto::Resign{game});
    const auto is_tagged = testing::HasSubstr("[ECO \"B50\"]\n[Opening \"Sicilian: Modern\"]");
    EXPECT_THAT(boris_.must(proto::GetPgn{game}).pgn, is_tagged);
    EXPECT_THAT(boris_.must(proto::ExportGames{}).pgn, is_tagged);
}

TEST_F(NamedOpenings, SumUpAPlayersResultsByFamilyAndColour) {
    for (const char* moves : {"e4 c5 Nf3 d6", "e4 c5 Nf3 d6 d4", "e4 c5", "d4 d5"}) finish(wilma_, boris_, moves);
    finish(boris_, wilma_, "e4 c5");
    finish(boris_, boris_, "e4 c5");

    using testing::FieldsAre;
    EXPECT_THAT(boris_.must(proto::GetOpeningResults{}).results,
                testing::ElementsAre(FieldsAre(Opening{"B50", "Sicilian"}, Color::black, FieldsAre(0, 0, 3)),
                                     FieldsAre(sicilian_, Color::white, FieldsAre(1, 0, 0))));
}

}  // namespace
}  // namespace chess::sim
