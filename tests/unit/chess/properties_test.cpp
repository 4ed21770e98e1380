#include <algorithm>
#include <cstdlib>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "common/variants/catalog.hpp"
#include "tests/support/chess.hpp"
#include "tests/support/fairy_pieces.hpp"

namespace chess::test {
namespace {

using Property = std::function<void(const Position&)>;

template <class Value>
Value one_of(const std::vector<Value>& values) {
    return values[*rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, values.size()))];
}

/// Checks the property in random games, at every so many plies. The seed is fixed, and a failure shrinks to a short
/// game.
void in_games_from(const std::function<Position()>& choose_start, int stride, const Property& property) {
    const auto play_a_game = [&] {
        Position current = choose_start();
        for (int ply = 0; const std::uint8_t choice : *rc::gen::container<std::vector<std::uint8_t>>(
                              rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint8_t>()))) {
            const MoveList moves = legal_moves(current);
            if (++ply % stride == 0 || moves.empty()) {
                RC_LOG() << current.variant() << ' ' << to_fen(current) << '\n';
                property(current);
            }
            if (moves.empty()) break;
            current = after(current, moves[choice % moves.size()]);
        }
    };
    setenv("RC_PARAMS", "seed=6464 max_success=40", 0);  // NOLINT(concurrency-mt-unsafe): one thread.
    EXPECT_TRUE(rc::check(play_a_game));
}

void in_orthodox_games(const Property& property) {
    const PieceSet fairies = fairy_set();
    const std::vector<Position> starts{
        standard_start(),
        position("r3k2r/1pp1p1pp/8/3P1P2/1p1p4/8/P1P1P1PP/R3K2R w KQkq -"),
        position("1r3kr1/pP4pp/8/2b5/5B2/8/PPp3PP/1R3KR1 w KQkq -", Variant::chess960),
        position("r1v1kv1r/pp1uppup/8/2q5/5B2/8/PP1UPPUP/R1V1KV1R w KQkq -", Variant::standard, fairies),
    };
    const auto choose_start = [&] {
        const auto which = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, starts.size() + 1));
        return which < starts.size() ? starts[which] : chess960_start(*rc::gen::inRange(0, chess960_start_count));
    };
    in_games_from(choose_start, 1, property);
}

/// From each variant's start, and from an open position with castlings, captures and promotions near.
void in_random_games(const Property& property) {
    in_orthodox_games(property);
    for (const VariantCatalog catalog; const Variant* variant : catalog.all().subspan(2)) {
        std::vector starts{variant->start()};
        for (const std::string_view open : {"r3k2r/pP2p1pp/2n5/2bP1P2/1p1p1B2/2N5/P1P1P1pP/R3K2R w KQkq -",
                                            "r3k2r/pP2p1pp/2n5/2bP1P2/1p1p1B2/2N5/P1P1P1pP/RP1P3R w kq -"}) {
            if (const auto parsed = parse_fen(open, *variant)) starts.push_back(*parsed);
        }
        in_games_from([&] { return one_of(starts); }, 11, property);
    }
}

/// Two pieces of one to three random parts each, in the thick of a game.
Position start_with_random_pieces() {
    const auto random_moves = [] {
        std::string moves;
        for (int parts = one_of<int>({1, 2, 3}); parts > 0; --parts) {
            moves += one_of<std::string>({"", "", "m", "c"});
            moves += one_of<std::string>({"W",  "F",  "D",   "N",  "A",  "H",  "C",  "Z",   "G",   "K",   "NN", "DD",
                                          "R2", "B3", "Q",   "fW", "bF", "fR", "bB", "nN",  "nD",  "nA",  "pR", "pB",
                                          "gQ", "gR", "pNN", "N2", "CC", "AA", "K2", "pQ3", "gDD", "fpR", "bgB"});
        }
        return moves;
    };
    const HouseRules rules{.title = "Random",
                           .start = "r1u1k2r/pP1vppup/8/2q5/5B2/8/PP1UPPpP/R2VK1VR w KQkq -",
                           .pieces = {{.letter = "U", .name = "one", .moves = random_moves()},
                                      {.letter = "V", .name = "other", .moves = random_moves()}}};
    RC_LOG() << rules.pieces[0].moves << ' ' << rules.pieces[1].moves << '\n';
    const auto variant = make_house_variant("random", rules);
    RC_PRE(variant.ok());  // With some pieces, Black starts in check.
    return (*variant)->start();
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
    const Property agree = [](const Position& current) {
        RC_ASSERT(legal_uci(current) == legal_uci_by_trial(current));
    };
    in_orthodox_games(agree);
    in_games_from(start_with_random_pieces, 1, agree);
}

TEST(Properties, MovesFromSomeSquaresAreThoseOfAllThatStartThere) {
    in_random_games([](const Position& current) {
        const MoveList all = legal_moves(current);
        const MoveList some = legal_moves(current, SquareSet::light());
        RC_ASSERT(std::ranges::count_if(all, [](Move move) { return move.from().is_light(); }) == std::ssize(some));
        RC_ASSERT(std::ranges::all_of(some, [&](Move move) { return all.contains(move); }));
        RC_ASSERT(has_legal_move(current) == !all.empty());
    });
}

TEST(Properties, FenRoundTrips) {
    in_random_games([](const Position& current) {
        const Position read = position(to_fen(current), current.variant(), current.piece_set());
        RC_ASSERT(to_fen(read) == to_fen(current));
        RC_ASSERT(read.state().castling_rights == current.state().castling_rights);
        RC_ASSERT(read.extras() == current.extras());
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
