#include "common/notation/fen.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/chess/castling.hpp"
#include "common/chess/legality.hpp"
#include "common/notation/fen_extras.hpp"

namespace chess {
namespace {

using board::side_length;

constexpr int largest_counter = 1'000'000;

Square outermost(SquareSet partners, Wing wing) {
    return wing == Wing::kingside ? partners.last() : partners.first();
}

Flaw read_rank(std::string_view row, int rank, Position& position) {
    int file = 0;
    for (const char symbol : row) {
        if (symbol == '~' && position.variant().traits().pockets) {
            if (Flaw flaw = mark_promoted(Square(0, rank).shifted({.files = file - 1}), position)) return flaw;
        } else if (symbol >= '1' && symbol <= '8') {
            file += symbol - '0';
        } else if (const Piece* piece = position.piece_set().find_symbol(symbol)) {
            if (file < side_length) position.put({file, rank}, *piece);
            ++file;
        } else {
            return fmt::format("{} is not a piece", text::quoted({&symbol, 1}));
        }
    }
    if (file != side_length) return fmt::format("rank {} has {} squares, not 8", rank + 1, file);
    return std::nullopt;
}

Flaw read_board(std::string_view field, Position& position) {
    if (Flaw flaw = take_pockets(field, position)) return flaw;
    const auto rows = text::split(field, "/");
    if (rows.size() != side_length) return fmt::format("the board needs 8 ranks, and has {}", rows.size());
    for (int rank = side_length; const std::string_view row : rows) {
        if (Flaw flaw = read_rank(row, --rank, position)) return flaw;
    }
    return std::nullopt;
}

Flaw read_castling_right(char symbol, const Position& position, SquareSet& rights) {
    const Color color = text::is_upper(symbol) ? Color::white : Color::black;
    const char letter = text::to_lower(symbol);
    const bool by_file = letter >= 'a' && letter <= 'h';
    if (!by_file && letter != 'k' && letter != 'q') {
        return fmt::format("{} is not a castling right", text::quoted({&symbol, 1}));
    }
    if (position.variant().traits().castling == CastlingStyle::none) return "this game has no castling rights";
    if (position.royals(color).empty()) return fmt::format("the castling right {} lacks its king", symbol);
    const Wing named_wing = letter == 'k' ? Wing::kingside : Wing::queenside;
    const Wing wing = by_file ? wing_of(position.king(color), Square(letter - 'a', home_rank(color))) : named_wing;
    const SquareSet on_wing = possible_partners(position, color, wing);
    const SquareSet named = by_file ? on_wing & SquareSet::file(letter - 'a') : on_wing;
    if (named.empty()) return fmt::format("the castling right {} lacks its king or its rook", symbol);
    if (rights.intersects(on_wing)) return fmt::format("the castling right {} is a second one on its side", symbol);
    rights |= outermost(named, wing);
    return std::nullopt;
}

/// Whether an enemy pawn stands as if it had just stepped over the square.
bool was_just_passed(const Position& position, Square square) {
    const Color mover = opposite(position.turn());
    if (square.rank() != home_rank(mover) + 2 * forward(mover)) return false;
    const Piece* passer = position.at({square.file(), square.rank() + forward(mover)});
    return passer != nullptr && passer->color() == mover && passer->traits().infantry &&
           position.at(square) == nullptr && position.at({square.file(), square.rank() - forward(mover)}) == nullptr;
}

Flaw read_counter(std::string_view field, std::string_view what, int& counter) {
    const auto value = text::to_integer<int>(field);
    if (!value || *value < 0 || *value > largest_counter) {
        return fmt::format("the {} must be a number up to {}, not {}", what, largest_counter, text::quoted(field));
    }
    counter = *value;
    return std::nullopt;
}

Flaw read_fields(std::vector<std::string_view> fields, Position& position) {
    if (Flaw flaw = take_checks(fields, position)) return flaw;
    if (fields.size() < 4 || fields.size() > 6) {
        return "it needs the board, the side to move, castling rights, the en passant square and at most two counters";
    }
    if (Flaw flaw = read_board(fields[0], position)) return flaw;
    if (fields[1] != "w" && fields[1] != "b") return "the side to move must be w or b";
    PositionState state{.turn = fields[1] == "w" ? Color::white : Color::black};
    position.set_state(state);
    if (Flaw flaw = position.variant().find_flaw(position)) return flaw;

    for (const char symbol : fields[2] == "-" ? "" : fields[2]) {
        if (Flaw flaw = read_castling_right(symbol, position, state.castling_rights)) return flaw;
    }
    if (fields[3] != "-") {
        const auto square = Square::parse(fields[3]);
        if (!square) return fmt::format("{} is not an en passant square", text::quoted(fields[3]));
        if (was_just_passed(position, *square)) state.passed = square;
    }
    if (fields.size() > 4) {
        if (Flaw flaw = read_counter(fields[4], "half-move clock", state.reversible_plies)) return flaw;
    }
    if (fields.size() > 5) {
        if (Flaw flaw = read_counter(fields[5], "move number", state.move_number)) return flaw;
    }
    state.move_number = std::max(state.move_number, 1);  // Some programs count from 0.
    position.set_state(state);
    return std::nullopt;
}

/// Goes from piece to piece, and not over every square: a server writes one of these for every move.
std::string board_field(const Position& position) {
    BySquare<char> symbols{};
    for (const Color color : both_colors) {
        for (const auto& [kind, piece] : position.piece_set().of(color)) {
            const char symbol = color == Color::white ? kind.letter() : kind.small_letter();
            for (const Square square : position.squares_of(kind) & position.squares_of(color)) symbols[square] = symbol;
        }
    }
    const SquareSet promoted = position.extras().promoted;
    std::string field(static_cast<std::size_t>(side_length * (side_length + 1) + promoted.size()), '/');
    std::size_t size = 0;
    for (int rank = side_length - 1; rank >= 0; --rank, ++size) {
        int next_file = 0;
        const auto skip_to = [&](int file) {
            field[size] = static_cast<char>('0' + file - next_file);
            size += file > next_file ? 1 : 0;
            next_file = file + 1;
        };
        for (const Square square : position.occupied() & SquareSet::rank(rank)) {
            skip_to(square.file());
            field[size++] = symbols[square];
            if (promoted.contains(square)) field[size++] = '~';
        }
        skip_to(side_length);
        field[size] = '/';
    }
    field.resize(size - 1);
    return field;
}

std::string castling_field(const Position& position) {
    if (position.state().castling_rights.empty()) return "-";
    std::string field;
    for (const Color color : both_colors) {
        for (const Wing wing : {Wing::kingside, Wing::queenside}) {
            const SquareSet partners = possible_partners(position, color, wing);
            for (const Square rook : partners& position.state().castling_rights) {
                const char by_wing = wing == Wing::kingside ? 'k' : 'q';
                const char letter = rook == outermost(partners, wing) ? by_wing : rook.file_letter();
                field += color == Color::white ? text::to_upper(letter) : letter;
            }
        }
    }
    return field.empty() ? "-" : field;
}

}  // namespace

Result<Position, FenError> parse_fen(std::string_view fen, const Variant& variant) {
    return parse_fen(fen, variant, variant.pieces());
}

Result<Position, FenError> parse_fen(std::string_view fen, const Variant& variant, const PieceSet& pieces) {
    Position position(variant, pieces);
    if (const Flaw flaw = read_fields(text::split(fen), position)) {
        return FenError{.message = fmt::format("That FEN is not valid: {}.", *flaw), .cause = *flaw};
    }
    return position;
}

std::string to_fen(const Position& position) {
    const auto en_passant = en_passant_square(position);
    std::string fen = board_field(position);
    fen += pockets_field(position);
    fen += position.turn() == Color::white ? " w " : " b ";
    fen += castling_field(position) + ' ' + (en_passant ? en_passant->name() : "-") + ' ' + checks_field(position);
    fen += std::to_string(position.state().reversible_plies) + ' ' + std::to_string(position.state().move_number);
    return fen;
}

}  // namespace chess
