#include "common/board/square.hpp"

#include <ostream>

namespace board {

std::ostream& operator<<(std::ostream& out, Square square) {
    return out << square.name();
}

}  // namespace board
