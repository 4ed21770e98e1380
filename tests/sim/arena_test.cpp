#include "tournament_fixture.hpp"

namespace chess::sim {
namespace {

class Arena : public WithTournament {
protected:
    Arena() {
        create({.format = proto::TournamentFormat::arena, .clock = proto::TimeControl{3min, 2s}, .minutes = 10});
        enter({"ann", "ben"});
        organiser_->must(proto::StartRound{{code_}});
    }

    /// Waits for ann and ben to be paired.
    proto::ShownBoard next_game() {
        wait(7s);
        proto::ShownBoard board = page().boards.at(0);
        EXPECT_FALSE(board.result);
        return board;
    }

    void play(const proto::ShownBoard& board, std::string_view moves) {
        bool is_whites = true;
        for (const std::string_view move : text::split(moves)) {
            player(is_whites ? board.white.number : board.black->number)
                .must(proto::PlayMove{board.game.value(), std::string(move)});
            is_whites = !is_whites;
        }
    }

    void draw(const proto::ShownBoard& board) {
        play(board, "e4 e5");
        for (const int number : {1, 2}) player(number).must(proto::Offer{{board.game.value(), proto::OfferKind::draw}});
    }

    void ann_wins(const proto::ShownBoard& board) { player(2).must(proto::Resign{board.game.value()}); }

    std::vector<int> anns_points() {
        wait(2s);
        std::vector<int> points;
        for (const proto::CrosstableCell& cell : row_of(1).cells) {
            if (cell.points) points.push_back(*cell.points);
        }
        return points;
    }
};

TEST_F(Arena, AfterTwoWinsRunningGamesCountDoubleUntilOneIsNotWon) {
    for (int game = 0; game < 3; ++game) ann_wins(next_game());
    const proto::ShownBoard fourth = next_game();
    EXPECT_TRUE(row_of(1).streak);
    draw(fourth);
    ann_wins(next_game());
    draw(next_game());
    EXPECT_EQ(anns_points(), (std::vector{2, 2, 4, 2, 2, 1}));
    EXPECT_EQ(row_of(1).entrant.points, "13");
    EXPECT_EQ(row_of(2).entrant.points, "2");
}

TEST_F(Arena, ColoursAlternate) {
    const proto::ShownBoard first = next_game();
    ann_wins(first);
    EXPECT_EQ(next_game().white.number, first.black->number);
}

TEST_F(Arena, BerserkEarnsAPointOnlyInAWinOfSevenMoves) {
    for (const char* moves : {"a3 a6", "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6"}) {
        const proto::ShownBoard board = next_game();
        player(1).must(proto::GoBerserk{board.game.value()});
        play(board, moves);
        ann_wins(board);
    }
    EXPECT_EQ(anns_points(), (std::vector{2, 3}));
}

TEST_F(Arena, OneWhoPausesOrIsOfflineIsNotPaired) {
    const proto::ShownBoard first = next_game();
    enter({"cem"});
    player(3).disconnect();
    player(1).must(proto::WithdrawFromTournament{.tournament = code_, .pause = true});
    ann_wins(first);
    wait(20s);
    EXPECT_EQ(page().total_boards, 1);
    player(1).must(proto::EnterTournament{code_});
    EXPECT_EQ(next_game().board, 2);
}

TEST_F(Arena, TwoWhoHaveJustMetGiveWayToAThird) {
    const proto::ShownBoard first = next_game();
    enter({"cem"});
    ann_wins(first);
    const proto::ShownBoard second = next_game();
    EXPECT_TRUE(second.white.number == 3 || second.black->number == 3);
}

TEST_F(Arena, AGameThatOutlastsItDoesNotCount) {
    const proto::ShownBoard board = next_game();
    play(board, "e4 e5");
    organiser_->must(proto::EndTournament{{code_}});
    wait(1s);
    EXPECT_THAT(player(1).last<proto::TournamentNews>().text, testing::HasSubstr("it is over"));
    ann_wins(board);
    EXPECT_THAT(anns_points(), testing::IsEmpty());
    EXPECT_EQ(organiser_->ask(proto::ExportTournament{code_, proto::ExportFormat::trf}), "not_allowed");
}

}  // namespace
}  // namespace chess::sim
