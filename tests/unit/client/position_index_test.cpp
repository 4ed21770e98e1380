#include "client/model/index/position_index.hpp"

#include <map>
#include <random>

#include <gmock/gmock.h>

#include "common/chess/legality.hpp"
#include "common/chess/repetition.hpp"
#include "common/chess/setup.hpp"
#include "tests/support/chess.hpp"

namespace chess::client {
namespace {

MainLine line_played_in(const Game& game) {
    MainLine line{.start = game.position_at(0)};
    for (const MoveCommand& played : game.history()) line.moves.push_back(played.move());
    return line;
}

TEST(PositionIndex, AgreesWithLookingThroughEveryGame) {
    std::mt19937 luck(5);
    PositionIndex index;
    std::map<std::uint64_t, std::pair<Position, std::vector<PositionIndex::Visit>>> expected;
    std::uint32_t number = 0;
    for (const int games : {1, 0, 7, 60}) {
        std::vector<MainLine> lines;
        for (int i = 0; i < games; ++i, ++number) {
            // Lone kings repeat and transpose all the time.
            MainLine& line = lines.emplace_back(MainLine{.start = test::position("7k/8/8/8/8/8/8/K7 w - - 0 1")});
            Position position = line.start;
            for (std::uint32_t ply = 0; ply <= 8; ++ply) {
                auto& visits = expected.try_emplace(fingerprint(position), position, 0).first->second.second;
                if (visits.empty() || visits.back().game != number) visits.push_back({number, ply});
                const MoveList moves = legal_moves(position);
                if (ply < 8) position = after(position, line.moves.emplace_back(moves[luck() % moves.size()]));
            }
        }
        index.add(PositionIndex::Part(lines));
    }
    EXPECT_EQ(index.games(), 68U);
    for (const auto& [print, known] : expected) EXPECT_EQ(index.visits(known.first), known.second);
    EXPECT_THAT(index.visits(standard_start()), testing::IsEmpty());
}

TEST(PositionIndex, KeepsVariantsApart) {
    const Game atomic = test::variant_game("atomic", "e4");
    PositionIndex index;
    index.add(PositionIndex::Part(std::vector{line_played_in(test::game_after("e4")), line_played_in(atomic)}));
    EXPECT_THAT(index.visits(atomic.position()), testing::ElementsAre(PositionIndex::Visit{1, 1}));
}

TEST(MainLines, GiveBackEveryKindOfMoveAndStart) {
    const std::vector games{test::game_after("e4 Nf6 e5 d5 exd6 e6 Nf3 Be7 dxc7 O-O cxb8=N"),
                            test::variant_game("crazyhouse", "e4 d5 exd5 Qxd5 P@e4"), test::game_after(""),
                            test::game_after("Kb2", "7k/7p/8/8/8/8/8/K7 w - - 3 40")};
    MainLines lines;
    for (const Game& game : games) lines.add(line_played_in(game));
    for (std::size_t i = 0; i < games.size(); ++i) {
        EXPECT_EQ(lines.at(i).start, games[i].position_at(0));
        EXPECT_EQ(lines.at(i).moves, line_played_in(games[i]).moves);
        EXPECT_EQ(lines.move_at(i, games[i].history().size()), std::nullopt);
    }
}

}  // namespace
}  // namespace chess::client
