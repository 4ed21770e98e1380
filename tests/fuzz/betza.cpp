// A piece's moves as anyone may write them, and then that piece in play.

#include "common/variants/house/betza.hpp"

#include <string>
#include <string_view>

#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/move_command.hpp"
#include "common/variants/house/house_variant.hpp"
#include "common/variants/move_diagram.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

void try_input(std::string_view input) {
    const auto parts = parse_betza(input);
    if (!parts) return require(text::printable(parts.error()) == parts.error(), "the cause is printable");

    const auto variant = make_house_variant("fuzzed", {.title = "Fuzzed",
                                                       .start = "r2uk3/1P2p3/2u5/3U1n2/8/2N3U1/3P4/4K2R w Kq -",
                                                       .pieces = {{"U", "piece", std::string(input)}}});
    if (!variant) return require(variant.error().part == HouseFlaw::Part::start, "only the start can be at fault");

    const Position start = (*variant)->start();
    const Piece& piece = *start.piece_set().find_symbol('U');
    require(!piece.description().empty() && MoveDiagram::of(piece).size() == 8, "the piece can be shown");
    const MoveList legal = legal_moves(start);
    for (const Move move : offered_moves(start)) {
        const bool is_safe = !(*variant)->find_flaw(after(start, move));
        require(move.is_castling() || legal.contains(move) == is_safe, "a move is legal if it leaves the king safe");
    }
}

}  // namespace chess::fuzz
