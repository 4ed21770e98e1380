#include <cstdlib>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "tests/support/chess.hpp"
#include "tests/support/fairy_pieces.hpp"

namespace chess::test {
namespace {

/// Checks the property in every position of random games. The seed is fixed, and a failure shrinks to a short game.
void in_random_games(const std::function<void(const Position&)>& property) {
    const PieceSet fairies = fairy_set();
    const std::vector<Position> starts{
        standard_start(),
        position("r3k2r/1pp1p1pp/8/3P1P2/1p1p4/8/P1P1P1PP/R3K2R w KQkq -"),
        position("1r3kr1/pP4pp/8/2b5/5B2/8/PPp3PP/1R3KR1 w KQkq -", Variant::chess960),
        position("r1v1kv1r/pp1uppup/8/2q5/5B2/8/PP1UPPUP/R1V1KV1R w KQkq -", Variant::standard, fairies),
    };
    const auto play_a_game = [&] {
        const auto which = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, starts.size() + 1));
        Position current =
            which < starts.size() ? starts[which] : chess960_start(*rc::gen::inRange(0, chess960_start_count));
        for (const std::uint8_t choice : *rc::gen::container<std::vector<std::uint8_t>>(
                 rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint8_t>()))) {
            RC_LOG() << to_fen(current) << '\n';
            property(current);
            const MoveList moves = legal_moves(current);
            if (moves.empty()) break;
            current = after(current, moves[choice % moves.size()]);
        }
    };
    setenv("RC_PARAMS", "seed=6464 max_success=40", 0);  // NOLINT(concurrency-mt-unsafe): one thread.
    EXPECT_TRUE(rc::check(play_a_game));
}

TEST(Properties, PlayThenUndoIsTheIdentity) {
    in_random_games([](const Position& before) {
        Position current = before;
        for (const Move move : legal_moves(before)) {
            MoveCommand command(move);
            command.execute(current);
            RC_ASSERT_FALSE(current == before);
            command.undo(current);
            RC_ASSERT(current == before);
        }
    });
}

TEST(Properties, FastLegalityEqualsPlayTestUndo) {
    in_random_games([](const Position& current) { RC_ASSERT(legal_uci(current) == legal_uci_by_trial(current)); });
}

TEST(Properties, FenRoundTrips) {
    in_random_games([](const Position& current) {
        const Position read = position(to_fen(current), current.variant(), current.piece_set());
        RC_ASSERT(to_fen(read) == to_fen(current));
        RC_ASSERT(read.state().castling_rights == current.state().castling_rights);
        RC_ASSERT(legal_uci(read) == legal_uci(current));
    });
}

TEST(Properties, SanAndUciRoundTrip) {
    in_random_games([](const Position& current) {
        for (const Move move : legal_moves(current)) {
            for (const std::string& written : {to_san(current, move), to_uci(move, current.variant())}) {
                const MoveResult read = read_move(current, written);
                if (!read || *read != move) RC_FAIL(written);
            }
        }
    });
}

}  // namespace
}  // namespace chess::test
