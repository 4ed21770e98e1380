#include "common/notation/move_pattern.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace chess {
namespace {

bool is_file(char c) {
    return c >= 'a' && c <= 'h';
}
bool is_rank(char c) {
    return c >= '1' && c <= '8';
}

/// Keeps letters and digits, with a capital for each figurine. Empty if a character has no place in a move.
std::string essentials(std::string_view typed, const PieceSet& pieces) {
    constexpr std::u32string_view decoration =
        U" \t\r\n-=+#!?.:/()\u00A0\u00D7\u2010\u2011\u2013\u2014\u2212\uFE0E\uFE0F";
    const bool x_is_a_piece = pieces.find_symbol('X') != nullptr;
    std::string kept;
    for (const char32_t c : text::decode(typed)) {
        if (decoration.find(c) != std::u32string_view::npos || c == 'x' || (c == 'X' && !x_is_a_piece)) continue;
        if (c < 0x80) {
            kept += static_cast<char>(c);
        } else if (const Piece* piece = pieces.find_glyph(c)) {
            kept += piece->letter();
        } else {
            return {};
        }
    }
    if (text::lowercase(kept).ends_with("ep")) kept.resize(kept.size() - 2);
    return kept;
}

std::optional<Wing> read_castling(std::string small) {
    std::ranges::replace(small, '0', 'o');
    if (small == "oo") return Wing::kingside;
    if (small == "ooo") return Wing::queenside;
    return std::nullopt;
}

/// Reads nothing, a file, a rank or both.
std::optional<SquareSet> read_origins(std::string_view small) {
    SquareSet origins = SquareSet::all();
    if (!small.empty() && is_file(small.front())) {
        origins &= SquareSet::file(small.front() - 'a');
        small.remove_prefix(1);
    }
    if (small.size() == 1 && is_rank(small.front())) return origins & SquareSet::rank(small.front() - '1');
    return small.empty() ? std::optional(origins) : std::nullopt;
}

/// Reads "n@f3", or "@e4" for a pawn.
std::optional<MoveRequest> read_drop(std::string_view small, const PieceSet& pieces) {
    const std::size_t at = small.find('@');
    if (at > 1) return std::nullopt;
    const auto kind = at == 0 ? pieces.infantry_kind() : Kind::parse(small.front());
    const auto to = Square::parse(small.substr(at + 1));
    return kind && to ? std::optional(MoveRequest::drop(*kind, *to)) : std::nullopt;
}

/// The reading in which no letter names a piece: a pawn's move, or one from a given square.
std::optional<MovePattern> without_piece(std::string_view head, MovePattern pattern, const Piece* infantry) {
    const auto origins = read_origins(head);
    if (!origins || (!head.empty() && !is_file(head.front()))) return std::nullopt;
    pattern.origins = head.empty() ? SquareSet::file(pattern.to.file()) : *origins;
    pattern.piece = pattern.origins.has_several() ? infantry : nullptr;
    return pattern;
}

std::optional<MovePattern> with_piece(std::string_view head, MovePattern pattern, const PieceSet& pieces, Color side) {
    const auto kind = head.empty() ? std::nullopt : Kind::parse(head.front());
    pattern.piece = kind ? pieces.find(*kind, side) : nullptr;
    const auto origins = pattern.piece != nullptr ? read_origins(head.substr(1)) : std::nullopt;
    if (!origins) return std::nullopt;
    pattern.origins = *origins;
    return pattern;
}

}  // namespace

Readings read_patterns(std::string_view typed, const PieceSet& pieces, Color side) {
    const std::string kept = essentials(typed, pieces);
    std::string small = text::lowercase(kept);
    if (const auto wing = read_castling(small)) return {.castling = wing};
    if (const auto drop = read_drop(small, pieces)) return {.drop = drop};

    MovePattern pattern{.promotion = small.empty() ? std::nullopt : Kind::parse(small.back())};
    if (pattern.promotion) small.pop_back();
    const auto to = small.size() >= 2 ? Square::parse(small.substr(small.size() - 2)) : std::nullopt;
    if (!to) return {};
    pattern.to = *to;

    const std::string head = small.substr(0, small.size() - 2);
    const bool by_figurine = static_cast<unsigned char>(text::trim(typed).front()) >= 0x80;
    Readings readings{.case_decides = text::is_lower(kept.front()) || text::is_lower(kept[head.size()])};
    if (const auto plain = without_piece(head, pattern, pieces.infantry(side)); plain && !by_figurine) {
        readings.patterns.push_back(*plain);
    }
    if (const auto named = with_piece(head, pattern, pieces, side)) readings.patterns.push_back(*named);
    if (text::is_upper(kept.front())) std::ranges::reverse(readings.patterns);
    return readings;
}

}  // namespace chess
