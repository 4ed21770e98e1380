#pragma once

#include <cassert>
#include <ostream>

#include "common/board/square_set.hpp"

namespace board {

/// Which token stands where. Tokens are shared and immutable, and must outlive the board.
template <class Token>
class Board {
public:
    /// Null on an empty square.
    const Token* at(Square square) const { return tokens_[square]; }
    SquareSet occupied() const { return occupied_; }

    /// The square must be empty.
    void put(Square square, const Token& token) {
        assert(tokens_[square] == nullptr);
        tokens_[square] = &token;
        occupied_ |= square;
    }

    /// The square must be occupied.
    const Token& take(Square square) {
        assert(tokens_[square] != nullptr);
        const Token& token = *tokens_[square];
        tokens_[square] = nullptr;
        occupied_ -= square;
        return token;
    }

    friend bool operator==(const Board&, const Board&) = default;

private:
    BySquare<const Token*> tokens_;
    SquareSet occupied_;
};

/// A diagram, for tokens that have a one-character `symbol()`.
template <class Token>
std::ostream& operator<<(std::ostream& out, const Board<Token>& board) {
    for (int rank = side_length - 1; rank >= 0; --rank) {
        out << '\n' << Square(0, rank).rank_digit();
        for (int file = 0; file < side_length; ++file) {
            const Token* token = board.at({file, rank});
            out << ' ' << (token != nullptr ? token->symbol() : '.');
        }
    }
    return out << "\n  a b c d e f g h\n";
}

}  // namespace board
