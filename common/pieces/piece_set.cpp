#include "common/pieces/piece_set.hpp"

#include <stdexcept>

#include "common/pieces/bishop.hpp"
#include "common/pieces/king.hpp"
#include "common/pieces/knight.hpp"
#include "common/pieces/pawn.hpp"
#include "common/pieces/queen.hpp"
#include "common/pieces/rook.hpp"

namespace chess {

PieceSet PieceSet::orthodox() {
    PieceSet set;
    set.add<King>();
    set.add<Queen>();
    set.add<Rook>();
    set.add<Bishop>();
    set.add<Knight>();
    set.add<Pawn>();
    return set;
}

void PieceSet::add_pair(std::shared_ptr<const Piece> white, std::shared_ptr<const Piece> black) {
    const Kind kind = white->kind();
    if (Kind::parse(kind.letter()) != kind || find(kind, Color::white) != nullptr) {
        throw std::invalid_argument("the " + std::string(white->name()) + " needs a capital letter of its own");
    }
    if (!white->traits().royal && !white->traits().infantry) promotions_.push_back(kind);
    if (white->traits().infantry && !infantry_) infantry_ = kind;
    entries_.white.push_back({.kind = kind, .piece = white.get()});
    entries_.black.push_back({.kind = kind, .piece = black.get()});
    by_kind_[kind.index()] = {.white = std::move(white), .black = std::move(black)};
}

const Piece* PieceSet::find_symbol(char symbol) const {
    const auto kind = Kind::parse(symbol);
    if (!kind) return nullptr;
    return find(*kind, symbol == kind->letter() ? Color::white : Color::black);
}

const Piece* PieceSet::find_glyph(char32_t glyph) const {
    for (const Color color : both_colors) {
        for (const Entry& entry : of(color)) {
            if (entry.piece->glyph(color) == glyph) return entry.piece;
        }
    }
    return nullptr;
}

const PieceSet& orthodox_pieces() {
    static const PieceSet set = PieceSet::orthodox();
    return set;
}

}  // namespace chess
