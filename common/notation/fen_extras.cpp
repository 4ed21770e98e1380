#include "common/notation/fen_extras.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace chess {
namespace {

/// The letters of the pockets, which it cuts from the field.
std::string_view cut_pocket_letters(std::string_view& field) {
    const std::string_view whole = field;
    if (const std::size_t open = whole.find('['); open != std::string_view::npos && whole.ends_with(']')) {
        field = whole.substr(0, open);
        return whole.substr(open + 1, whole.size() - open - 2);
    }
    if (std::ranges::count(whole, '/') != board::side_length) return {};
    field = whole.substr(0, whole.rfind('/'));
    return whole.substr(field.size() + 1);
}

}  // namespace

Flaw take_pockets(std::string_view& board_field, Position& position) {
    if (!position.variant().traits().pockets) return std::nullopt;
    const std::string_view letters = cut_pocket_letters(board_field);
    if (letters.size() > board::square_count) return "the pockets hold more pieces than the board has squares";
    for (const char symbol : letters == "-" ? "" : letters) {
        const Piece* piece = position.piece_set().find_symbol(symbol);
        if (piece == nullptr || piece->traits().royal)
            return fmt::format("{} cannot be in a pocket", text::quoted({&symbol, 1}));
        position.extras().pockets[piece->color()].add(piece->kind());
    }
    return std::nullopt;
}

Flaw take_checks(std::vector<std::string_view>& fields, Position& position) {
    const int to_win = position.variant().traits().checks_to_win;
    const auto found =
        std::ranges::find_if(fields, [](std::string_view f) { return f.find('+') != std::string_view::npos; });
    if (to_win == 0 || found == fields.end()) return std::nullopt;

    const bool counts_given = found->starts_with('+');
    const auto counts = text::split(*found, "+");
    for (const Color color : both_colors) {
        const auto count =
            counts.size() == 2 ? text::to_integer<int>(counts[color == Color::white ? 0 : 1]) : std::nullopt;
        if (!count || *count < 0 || *count > to_win)
            return fmt::format("the checks must be two numbers up to {0}, such as {0}+{0}, not {1}", to_win,
                               text::quoted(*found));
        position.extras().checks_needed[color] = static_cast<std::uint8_t>(counts_given ? to_win - *count : *count);
    }
    fields.erase(found);
    return std::nullopt;
}

Flaw mark_promoted(std::optional<Square> square, Position& position) {
    const Piece* piece = square ? position.at(*square) : nullptr;
    if (!square || piece == nullptr || piece->traits().royal || piece->traits().infantry)
        return "a ~ must follow a piece that a pawn can become";
    position.extras().promoted |= *square;
    return std::nullopt;
}

std::string pockets_field(const Position& position) {
    if (!position.variant().traits().pockets) return {};
    std::string field = "[";
    for (const Color color : both_colors) {
        for (const auto& [kind, piece] : position.piece_set().of(color))
            field.append(static_cast<std::size_t>(position.extras().pockets[color].count(kind)), piece->symbol());
    }
    return field + ']';
}

std::string checks_field(const Position& position) {
    if (position.variant().traits().checks_to_win == 0) return {};
    const auto& needed = position.extras().checks_needed;
    return fmt::format("{}+{} ", needed.white, needed.black);
}

}  // namespace chess
