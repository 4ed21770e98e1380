#include "common/engine/search/search.hpp"

namespace chess {
namespace {

int army_size(const Position& position, Color color) {
    return position.squares_of(color).size() + position.extras().pockets[color].size();
}

}  // namespace

bool has_too_many_pieces(const Position& position) {
    const Position start = position.variant().start();
    const auto gain = [&](Color color) { return army_size(position, color) - army_size(start, color); };
    // With pockets, what one side loses the other gains.
    if (position.variant().traits().pockets) return gain(Color::white) + gain(Color::black) > 0;
    return gain(Color::white) > 0 || gain(Color::black) > 0;
}

}  // namespace chess
