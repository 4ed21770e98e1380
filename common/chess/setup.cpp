#include "common/chess/setup.hpp"

#include <array>
#include <stdexcept>
#include <string_view>

#include <fmt/core.h>

#include "common/chess/legality.hpp"

namespace chess {
namespace {

Position start_with(std::string_view back_rank, Variant variant) {
    Position position(variant);
    PositionState state;
    for (const Color color : both_colors) {
        for (int file = 0; const char letter : back_rank) {
            const Square square(file++, home_rank(color));
            const Piece& piece = *position.piece_set().find(Kind(letter), color);
            position.put(square, piece);
            position.put({square.file(), square.rank() + forward(color)}, *position.piece_set().find(Kind('P'), color));
            if (piece.traits().castling_partner) state.castling_rights |= square;
        }
    }
    position.set_state(state);
    return position;
}

}  // namespace

Position standard_start() {
    return start_with("RNBQKBNR", Variant::standard);
}

Position chess960_start(int number) {
    if (number < 0 || number >= chess960_start_count) throw std::out_of_range("no such Chess960 start");
    // The number's digits, in mixed radix, place each bishop, then the queen, then the other five.
    constexpr std::array<std::string_view, 10> last_five{"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR",
                                                         "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"};
    const auto digits = static_cast<std::size_t>(number);
    const std::size_t light_bishop = digits % 4 * 2 + 1;
    const std::size_t dark_bishop = digits / 4 % 4 * 2;

    std::string rank(last_five.at(digits / 96));
    rank.insert(digits / 16 % 6, 1, 'Q');
    rank.insert(std::min(light_bishop, dark_bishop), 1, 'B');
    rank.insert(std::max(light_bishop, dark_bishop), 1, 'B');
    return start_with(rank, Variant::chess960);
}

std::optional<std::string> find_flaw(const Position& position) {
    for (const Color color : both_colors) {
        const int kings = position.royals(color).size();
        if (kings != 1) return fmt::format("{} has {} king", title_of(color), kings == 0 ? "no" : "more than one");
    }
    const SquareSet end_ranks = SquareSet::rank(home_rank(Color::white)) | SquareSet::rank(home_rank(Color::black));
    for (const Square square : position.occupied() & end_ranks) {
        const Piece& piece = *position.at(square);
        if (piece.traits().infantry) return fmt::format("a {} cannot stand on {}", piece.name(), square.name());
    }
    const Color waiting = opposite(position.turn());
    if (is_attacked(position, position.king(waiting), position.turn())) {
        return fmt::format("{} is in check but is not to move", title_of(waiting));
    }
    return std::nullopt;
}

}  // namespace chess
