#include "common/pieces/move.hpp"

#include <ostream>

namespace chess {

std::ostream& operator<<(std::ostream& out, const Move& move) {
    if (const auto kind = move.dropped()) return out << kind->letter() << '@' << move.to();
    out << move.from() << move.to();
    if (const auto kind = move.promotion()) out << kind->small_letter();
    if (move.is_en_passant()) out << " e.p.";
    if (move.is_castling()) out << " with " << move.partner().from << move.partner().to;
    return out;
}

}  // namespace chess
