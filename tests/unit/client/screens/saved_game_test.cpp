// A game that is saved back into its file, as the list of that file and the explorer then show it.
#include "../client_fixture.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SavedGame : public ClientFixture {
protected:
    /// Takes any change, and forgets it.
    struct TwoGames final : GameSource {
        static constexpr std::string_view games =
            "[White \"Ann\"][Result \"1-0\"] 1. e4 e5 1-0\n\n[White \"Bea\"][Result \"0-1\"] 1. d4 d5 0-1\n";

        std::string fetch(const GameIndex::Place& place) const override {
            return std::string(games.substr(static_cast<std::size_t>(place.begin)));
        }
        std::optional<std::string> replace(std::int64_t /*begin*/, const std::string& /*before*/,
                                           const std::string& /*after*/) override {
            return std::nullopt;
        }
    };

    SavedGame() {
        GameIndex::Batch batch{.is_last = true};
        pgn::Reader reader([&](const pgn::Entry& game) { batch.entries.push_back(GameIndex::Listing::of(game)); });
        reader.feed(TwoGames::games);
        reader.finish();
        type(":review club.pgn\n");
        take(controller_.resume([&](Context&) {
            file_to_open_.value().on_opened("club.pgn", std::make_shared<TwoGames>());
            file_to_open_.value().on_batch(batch);
        }));
    }

    /// From the list that has Bea's game in that row, and back to it.
    void make_it_cyds_english(const std::string& row) {
        type(":pick " + row + "\n:start\n:c4\n:promote\n:tag White Cyd\nwq");
    }
};

TEST_F(SavedGame, IsListedAndFoundAsItIsNow) {
    make_it_cyds_english("2");
    EXPECT_THAT(screen(), AllOf(HasSubstr("Ann"), HasSubstr("Cyd"), Not(HasSubstr("Bea"))));
    type("/cyd\n");
    EXPECT_THAT(screen(), HasSubstr("1 of 2 games"));
    type("X");
    EXPECT_THAT(screen(), AllOf(HasSubstr("e4"), HasSubstr("c4"), Not(HasSubstr("d4"))));
}

TEST_F(SavedGame, ChangesAnExplorerThatIsOpenBehindIt) {
    type("X");
    EXPECT_THAT(screen(), HasSubstr("d4"));
    type(":list d4\n");
    make_it_cyds_english("1");
    type("q");
    EXPECT_THAT(screen(), AllOf(HasSubstr("c4"), Not(HasSubstr("d4"))));
    type(":c4\n:list\n");
    EXPECT_THAT(screen(), HasSubstr("Cyd"));
}

TEST_F(SavedGame, IsNotLostToIndexingThatBeganBefore) {
    const std::vector<Job> under_way = controller_.on_input(key('X'), now_).jobs;
    type("q");
    make_it_cyds_english("2");
    take({.jobs = under_way});
    type("X:c4\n:list\n");
    EXPECT_THAT(screen(), HasSubstr("Cyd"));
}

}  // namespace
}  // namespace chess::client
