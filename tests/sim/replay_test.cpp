// The positions of a game, for a client that holds no rules.
#include <random>

#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/json/value.hpp"
#include "common/notation/fen.hpp"
#include "proto/core/line_framer.hpp"
#include "scripted_client.hpp"
#include "server/domain/match/report.hpp"
#include "tests/support/schema.hpp"

namespace chess::sim {
namespace {

using Replay = ScriptedGame;

TEST_F(Replay, ShowsEachPositionWithTheMoveThatLedToIt) {
    white_.must(proto::PlayMove{game_, "Qh5"});
    black_.must(proto::PlayMove{game_, "Nc6"});
    white_.must(proto::PlayMove{game_, "Qxf7"});
    const proto::ReplayReply reply = ScriptedClient(world_, "olga").must(proto::GetReplay{game_});
    ASSERT_EQ(reply.positions.size(), 6U);
    EXPECT_FALSE(reply.next);
    EXPECT_EQ(reply.positions.front().fen, to_fen(standard_start()));
    EXPECT_FALSE(reply.positions.front().move);
    EXPECT_FALSE(reply.positions[4].check);
    EXPECT_TRUE(reply.positions[5].check);
    EXPECT_EQ(reply.positions[5].fen, white_.last<proto::State>().fen);
    EXPECT_EQ(reply.positions[5].move.value().uci, "h5f7");
    EXPECT_EQ(reply.positions[5].move.value().san, "Qxf7+");
    EXPECT_EQ(test::schema_objections(json::Value::parse(proto::encode(reply, 1))), "");
    EXPECT_EQ(test::schema_objections(json::Value::parse(encode(proto::Request(proto::GetReplay{game_, 2})))), "");
}

TEST_F(Replay, OfAFinishedGameStartsWhereItIsAskedTo) {
    black_.must(proto::Resign{game_});
    wait(5s);
    const auto positions = white_.must(proto::GetReplay{game_, 2}).positions;
    ASSERT_EQ(positions.size(), 1U);
    EXPECT_EQ(positions.front().move.value().san, "e5");
    EXPECT_EQ(white_.ask(proto::GetReplay{game_, 3}), "bad_request");
}

TEST_F(Replay, CountsTowardTheLimitOnWrongCodes) {
    ScriptedClient guesser(world_, "gus");
    for (int i = 0; i < 30; ++i)
        EXPECT_EQ(guesser.ask(proto::GetReplay{proto::GameCode(std::to_string(i))}), "no_such_game");
    EXPECT_EQ(guesser.ask(proto::GetReplay{game_}), "rate_limited");
}

/// Random moves, few of them captures or pawns' moves, and none that ends the game.
Game drawn_out_game(int plies) {
    std::mt19937 luck(1);
    Game game(standard_start());
    while (game.ply() < plies) {
        const bool may_progress = game.position().state().reversible_plies > 40 || in_check(game.position());
        const MoveList moves = legal_moves(game.position());
        game.play_unchecked(moves[luck() % moves.size()]);
        if (game.outcome() || (game.position().state().reversible_plies == 0 && !may_progress)) game.undo();
    }
    return game;
}

TEST(ReplayOfALongGame, ComesInPagesThatFitTheOutbox) {
    const Game game = drawn_out_game(1010);
    const proto::ReplayReply first = *server::replay_of(game, 0);
    EXPECT_EQ(first.positions.size(), 1000U);
    EXPECT_LT(proto::encode(first, 1).size(), proto::longest_notice / 4);
    const proto::ReplayReply second = *server::replay_of(game, first.next.value());
    ASSERT_EQ(second.positions.size(), 11U);
    EXPECT_EQ(second.positions.front().fen, to_fen(game.position_at(1000)));
    EXPECT_EQ(second.positions.back().fen, to_fen(game.position()));
    EXPECT_FALSE(second.next);
    EXPECT_FALSE(server::replay_of(game, 11)->next);
}

}  // namespace
}  // namespace chess::sim
