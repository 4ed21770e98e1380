// Typed moves, played one after another from positions with every special move in reach.

#include <string>
#include <string_view>

#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/move_command.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"
#include "common/variants/built_in.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

namespace {

void try_move(Position& position, std::string_view typed) {
    const MoveResult move = read_move(position, typed);
    if (const auto quick = read_plain_san(position, typed))
        require(legal_moves(position).contains(*quick), "the quick reader gives a legal move");
    if (!move) return require(text::printable(move.error().message) == move.error().message, "the cause is printable");

    require(legal_moves(position).contains(*move), "a move that is read is legal");
    for (const std::string& written : {to_san(position, *move), to_uci(*move, position.variant())}) {
        const MoveResult again = read_move(position, written);
        require(again && *again == *move, "a move survives SAN and UCI");
    }
    position = after(position, *move);
}

}  // namespace

void try_input(std::string_view input) {
    for (Position position :
         {standard_start(), *parse_fen("r3k2r/1P4P1/2N1N3/2Pp4/Q6Q/2b5/1p1B2pQ/R3K2R w KQkq d6 0 9"),
          *parse_fen("1rk3r1/p4P1p/8/8/8/8/P2p3P/1R3KR1 b GBgb - 0 9", Variant::chess960),
          *parse_fen("r3k2r/1P6/8/2Q~5/8/8/6p1/R3K2R[NPbp] w KQkq -", *built_in_named("crazyhouse"))}) {
        try_move(position, input);
        for (const std::string_view word : text::split(input)) try_move(position, word);
    }
}

}  // namespace chess::fuzz
