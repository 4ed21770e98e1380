#pragma once

#include "server/service/ports/learning_records.hpp"
#include "tests/support/club_store_contract.hpp"

namespace chess::test {

/// What any `Store` must do with reports and puzzles. Instantiate it beside `StoreContract`.
template <class Adapter>
class LearningStoreContract : public ClubStoreContract<Adapter> {
protected:
    static Puzzle puzzle(const std::string& id, int rating, const std::vector<std::string>& themes = {}) {
        return {.id = id, .fen = "a FEN", .moves = {"e2e4", "e7e5"}, .rating = rating, .themes = themes};
    }
};

TYPED_TEST_SUITE_P(LearningStoreContract);

TYPED_TEST_P(LearningStoreContract, ReplacesPuzzlesByIdAndKeepsTheirCounts) {
    const Puzzle replaced = this->puzzle("a", 2000, {"pin", "pin"});
    const std::vector batch{this->puzzle("a", 1000, {"fork", "mate"}), this->puzzle("b", 1200, {"mate"}), replaced};
    for (int round = 0; round < 2; ++round)
        this->edit([=](const server::Records& records) { records.puzzles.add_puzzles(batch); });
    this->check([=](const server::Records& records) {
        EXPECT_EQ(records.puzzles.count(), 2);
        EXPECT_THAT(records.puzzles.themes(9),
                    testing::ElementsAre(testing::FieldsAre("mate", 1), testing::FieldsAre("pin", 1)));
        EXPECT_EQ(records.puzzles.nearest({.rating = 1000}).value().id, "b");
        EXPECT_EQ(records.puzzles.nearest({.rating = 0, .theme = "pin"}), replaced);
        EXPECT_FALSE(records.puzzles.nearest({.rating = 1000, .theme = "fork"}));
    });
}

TYPED_TEST_P(LearningStoreContract, GivesEachUnseenPuzzleOnceFromTheNearestOn) {
    const proto::PlayerId ann = this->add_member("ann");
    const std::vector batch{this->puzzle("far", 9000), this->puzzle("one", 1500), this->puzzle("two", 1510),
                            this->puzzle("near", 1400)};
    this->edit([=](const server::Records& records) {
        records.puzzles.add_puzzles(batch);
        std::vector<std::string> ids;
        while (const auto next = records.puzzles.nearest({.rating = 1520, .unseen_by = ann, .luck = 2})) {
            ASSERT_TRUE(records.training.mark_seen(ann, next->id));
            ids.push_back(next->id);
        }
        EXPECT_THAT(ids, testing::ElementsAre("two", "one", "near", "far"));
        EXPECT_FALSE(records.training.mark_seen(ann, "one"));
    });
}

TYPED_TEST_P(LearningStoreContract, BoundsWhatAPlayerKeepsAndHasSeen) {
    using Training = server::TrainingRepository;
    const proto::PlayerId ann = this->add_member("ann");
    this->edit([ann, any = this->puzzle("", 1500)](const server::Records& records) {
        for (int i = 0; i <= Training::most_kept; ++i) {
            server::KeptPuzzle kept{.puzzle = any, .clean_solves = i == 7 ? 1 : 0, .due = WallTime(Millis(1000 - i))};
            kept.puzzle.id = std::to_string(i);
            records.training.keep(ann, kept);
        }
        EXPECT_EQ(std::ssize(records.training.schedule_of(ann)), Training::most_kept);
        EXPECT_EQ(records.training.schedule_of(ann).back().id, "0");
        EXPECT_FALSE(records.training.kept(ann, "7"));

        for (int i = 0; i <= Training::most_seen; ++i) records.training.mark_seen(ann, std::to_string(i));
        EXPECT_FALSE(records.training.has_seen(ann, "0"));
        EXPECT_TRUE(records.training.has_seen(ann, "1"));
    });
}

TYPED_TEST_P(LearningStoreContract, KeepsTrainingForAsLongAsTheGuestAndAReportForGood) {
    const proto::PlayerId guest("guest");
    const proto::GameCode game("game");
    server::KeptPuzzle kept{this->puzzle("own", 1500, {"fork"}), proto::PuzzleOrigin::own_game, game, 2,
                            WallTime(Millis(5))};
    kept.puzzle.variant = "atomic";
    this->edit(this->add_guest("guest"));
    this->edit([=](const server::Records& records) {
        records.training.keep(guest, kept);
        records.training.mark_seen(guest, "seen");
        records.training.set_rating(guest, {{.value = 1234}, {}, 3});
        records.analyses.set_report(game, "a report");
    });
    this->edit([=](const server::Records& records) {
        EXPECT_EQ(records.training.kept(guest, "own"), kept);
        EXPECT_EQ(records.training.rating_of(guest).shown_at({}).value, 1234);
        EXPECT_TRUE(records.players.drop_if_still_idle({.id = guest}));
    });
    this->check([=](const server::Records& records) {
        EXPECT_THAT(records.training.schedule_of(guest), testing::IsEmpty());
        EXPECT_FALSE(records.training.has_seen(guest, "seen"));
        EXPECT_EQ(records.training.rating_of(guest).games(), 0);
        EXPECT_EQ(records.analyses.report_on(game), "a report");
    });
}

REGISTER_TYPED_TEST_SUITE_P(LearningStoreContract, ReplacesPuzzlesByIdAndKeepsTheirCounts,
                            GivesEachUnseenPuzzleOnceFromTheNearestOn, BoundsWhatAPlayerKeepsAndHasSeen,
                            KeepsTrainingForAsLongAsTheGuestAndAReportForGood);

}  // namespace chess::test
