#include "common/board/square_set.hpp"

#include <ostream>

namespace board {

std::ostream& operator<<(std::ostream& out, SquareSet squares) {
    out << '{';
    for (const Square square : squares) out << (square == squares.first() ? "" : " ") << square;
    return out << '}';
}

}  // namespace board
