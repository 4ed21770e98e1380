#include "../client_fixture.hpp"
#include "client/core/narrator.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"
#include "proto/puzzles/requests.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// Black forks king and rook: 1. h3 Nc2+ 2. Kd2 Nxa1.
class PuzzleScreenTest : public ClientFixture {
protected:
    explicit PuzzleScreenTest(Features features = all_features(), Interface interface = Interface::screen)
        : ClientFixture(ServerKind::online, false, std::move(features), interface) {
        welcome({"puzzles"});
    }

    void welcome(std::vector<std::string> features) {
        connect();
        answer(proto::ok_with(proto::HelloReply{.player = me, .token = token, .features = std::move(features)}));
        answer(proto::Ok{});
    }

    static proto::PuzzleReply puzzle_after(std::string_view moves) {
        const Game line = test::game_after(moves, "4k3/p7/8/8/3n4/8/7P/R3K3 w - - 0 1");
        proto::PuzzleView view{.id = "m1", .origin = proto::PuzzleOrigin::engine_games, .color = Color::black};
        view.positions.push_back({.fen = to_fen(line.position_at(0))});
        for (int ply = 1; const MoveCommand& played : line.history()) {
            view.positions.push_back({.fen = to_fen(line.position_at(ply++)),
                                      .move = proto::LastMove{.uci = to_uci(played.move(), Variant::standard)}});
        }
        return {.puzzle = view, .rating = {.value = 1500}};
    }

    static proto::PuzzleReply ending(bool is_failed, int rating) {
        proto::PuzzleReply reply = puzzle_after("h3 Nc2+ Kd2 Nxa1");
        proto::PuzzleView& view = reply.puzzle.value();
        view.is_over = true;
        view.is_failed = is_failed;
        view.rating = 1100;
        view.themes = {"fork", "mateIn2"};
        if (is_failed) view.due_again = std::chrono::hours(3);
        reply.rating.value = rating;
        return reply;
    }

    void judge(proto::PuzzleReply reply, bool was_right) {
        reply.was_right = was_right;
        answer(proto::ok_with(reply));
    }

    void begin() {
        give(TypedLine{"puzzle"});
        answer(proto::ok_with(puzzle_after("h3")));
    }

    void answer_summary() {
        answer(proto::ok_with(proto::PuzzleSummaryReply{.rating = {.value = 1480},
                                                        .due = 2,
                                                        .later = 5,
                                                        .available = 220,
                                                        .themes = {{"mateIn2", 9}, {"fork", 30}}}));
    }

    const Piece* shown_at(Square square) const {
        return dynamic_cast<const BoardScreen&>(context().screens().top()).shown_position().at(square);
    }
};

TEST_F(PuzzleScreenTest, IsSolvedByCursorAndByTyping) {
    begin();
    EXPECT_THAT(screen(),
                AllOf(HasSubstr("Mined from engine games"), HasSubstr("1. h3"), HasSubstr("Find Black's best move.")));
    // The board faces Black, and the cursor starts on e7.
    press({Key::up, Key::up, Key::up, Key::right, Key::enter, Key::up, Key::up, Key::right, Key::enter});
    EXPECT_EQ(asked<proto::PuzzleMove>().move, "d4c2");
    judge(puzzle_after("h3 Nc2+ Kd2"), true);
    EXPECT_THAT(screen(), HasSubstr("Nc2+ is right."));
    EXPECT_EQ(shown_at("d2"_sq), nullptr) << "the answer waits a moment";
    now_ = context().screens().top().next_tick().value();
    take(controller_.on_tick(now_));
    EXPECT_NE(shown_at("d2"_sq), nullptr);

    type(":Nxa1\n");
    judge(ending(false, 1512), true);
    EXPECT_THAT(screen(), AllOf(HasSubstr("Solved!"), HasSubstr("Your rating: 1512 (+12)"),
                                HasSubstr("Rated 1100 (estimated)"), HasSubstr("Fork, mate in 2")));
    press({Key::enter});
    EXPECT_FALSE(asked<proto::NextPuzzle>().only_due);
}

TEST_F(PuzzleScreenTest, AWrongMoveLeavesTheBoardAndAnIllegalOneIsNotSent) {
    begin();
    type(":Nd5\n");
    EXPECT_TRUE(requests_.empty());
    type(":Nf3+\n:Nc2+\n");
    EXPECT_EQ(requests_.size(), 1U) << "the second waits for the verdict";
    judge(puzzle_after("h3"), false);
    EXPECT_THAT(screen(), HasSubstr("Nf3+ is not it. Try again."));
    EXPECT_NE(shown_at("d4"_sq), nullptr);
}

TEST_F(PuzzleScreenTest, TheSolutionIsSteppedThrough) {
    begin();
    type("S");
    EXPECT_TRUE(asked<proto::PuzzleHelp>().solution);
    answer(proto::ok_with(ending(true, 1490)));
    EXPECT_THAT(screen(), AllOf(HasSubstr("(-10)"), HasSubstr("It comes back in 3h")));
    EXPECT_NE(shown_at("c2"_sq), nullptr);
    press({Key::right, Key::right, Key::right});
    EXPECT_EQ(shown_at("a1"_sq)->name(), "knight");
}

TEST_F(PuzzleScreenTest, TheMenuCountsWhatIsDueAndAsksByThemeAndRating) {
    EXPECT_THAT(screen(), HasSubstr("Puzzles"));
    type(":puzzles\n");
    answer_summary();
    EXPECT_THAT(screen(), AllOf(HasSubstr("rating is 1480"), HasSubstr("2 due, 5 later")));
    press({Key::down, Key::down, Key::down, Key::right, Key::right, Key::up, Key::enter, Key::enter});
    EXPECT_EQ(asked<proto::NextPuzzle>().theme, "fork");
    EXPECT_EQ(asked<proto::NextPuzzle>().rating, 800);
    answer(proto::ok_with(proto::PuzzleReply{}));
    EXPECT_THAT(screen(), HasSubstr("No such puzzle is left."));
}

TEST_F(PuzzleScreenTest, AThemeIsTypedAsItIsShown) {
    type(":puzzle Mate in 2 1400\n");
    answer_summary();
    EXPECT_EQ(asked<proto::NextPuzzle>().theme, "mateIn2");
    EXPECT_EQ(asked<proto::NextPuzzle>().rating, 1400);
    answer(proto::ok_with(puzzle_after("h3")));
    type(":puzzle spoon\n");
    answer_summary();
    EXPECT_THAT(screen(), HasSubstr("No puzzle has the theme \"spoon\"."));
}

TEST_F(PuzzleScreenTest, OneThatCannotBeReplayedIsRefused) {
    proto::PuzzleReply reply = puzzle_after("h3");
    reply.puzzle.value().positions.back().move = proto::LastMove{.uci = "h2h8"};
    type(":puzzle\n");
    answer(proto::ok_with(reply));
    EXPECT_THAT(screen(), AllOf(HasSubstr("cannot be read"), Not(HasSubstr("best move"))));
}

TEST_F(PuzzleScreenTest, AfterALostConnectionItAsksAgainUnlessTheServerHasNone) {
    begin();
    take(controller_.resume([](Context& context) { context.session().on_disconnected("gone"); }));
    connect();
    answer(proto::ok_with(proto::HelloReply{.player = me, .token = token}));
    EXPECT_TRUE(context().session().requests().has_any_of<proto::NextPuzzle>());
    type(":puzzles\n");
    EXPECT_THAT(screen(), HasSubstr("This server has no puzzles."));
}

class VisitorsPuzzleInText : public PuzzleScreenTest {
protected:
    VisitorsPuzzleInText() : PuzzleScreenTest(visitor_features(), Interface::text) {}

    std::vector<std::string> heard() { return narrator_.narrate(context()); }

    Narrator narrator_;
};

TEST_F(VisitorsPuzzleInText, TellsThePositionTheHintAndEachMove) {
    begin();
    EXPECT_THAT(heard(), AllOf(Contains("White plays h3: pawn from h2 to h3."), Contains(HasSubstr("d4")),
                               Contains("Find Black's best move.")));
    give(TypedLine{"hint"});
    proto::PuzzleReply hinted = puzzle_after("h3");
    hinted.hint = "d4";
    answer(proto::ok_with(hinted));
    EXPECT_THAT(heard(), testing::ElementsAre("Move the knight on d4."));
    give(TypedLine{"nc2"});
    judge(puzzle_after("h3 Nc2+ Kd2"), true);
    EXPECT_THAT(heard(), testing::ElementsAre("Nc2+ is right.", "White plays Kd2: king from e1 to d2.",
                                              "Find Black's next move."));
}

}  // namespace
}  // namespace chess::client
