#include "common/pieces/color.hpp"

#include <ostream>

namespace chess {

std::ostream& operator<<(std::ostream& out, Color color) {
    return out << name_of(color);
}

}  // namespace chess
