#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "common/pieces/color.hpp"
#include "common/pieces/move_list.hpp"
#include "common/pieces/surroundings.hpp"
#include "common/pieces/traits.hpp"

namespace chess {

/// Why a piece's own rule does not take it to a square.
enum class Obstacle : std::uint8_t { not_its_move, path_blocked, nothing_to_capture, cannot_capture, needs_hurdle };

/// A kind of piece in one colour. It is immutable and shared: where it stands belongs to the position.
///
/// A new piece supplies `name`, `letter` and `attacks`, and is then correct. The other functions have defaults that
/// hold for any `attacks`; those that take a set of squares handle all pieces of the kind in one virtual call.
class Piece {
public:
    Piece(const Piece&) = delete;
    Piece& operator=(const Piece&) = delete;
    virtual ~Piece() = default;

    Color color() const { return color_; }
    const Traits& traits() const { return traits_; }
    Kind kind() const { return Kind(letter()); }

    /// As in FEN: a capital for White.
    char symbol() const { return color_ == Color::white ? letter() : kind().small_letter(); }

    /// Such as "white knight".
    std::string full_name() const;

    virtual std::string_view name() const = 0;

    /// A capital, unique in its set.
    virtual char letter() const = 0;

    /// The Unicode character for this kind in the given colour. By default, its letter.
    virtual char32_t glyph(Color drawn_as) const;

    /// How it moves, in a sentence or two. Empty for a piece that everyone knows.
    virtual std::string description() const { return {}; }

    /// The squares on which it could capture from `from`, whoever stands there.
    virtual SquareSet attacks(Square from, SquareSet occupied) const = 0;

    /// Adds the moves of the pieces on `origins`, without regard to check.
    virtual void add_moves(SquareSet origins, const Surroundings& around, MoveList& moves) const;

    /// The squares from which it could ever attack the target: all, unless it has said otherwise. Pieces that stand
    /// elsewhere need not be asked the next two questions.
    SquareSet sources(Square target) const { return ~never_from_[target]; }

    /// The same for the target and its neighbours together.
    SquareSet sources_around(Square target) const { return ~never_around_[target]; }

    /// Whether any of the pieces on `origins` attacks the target.
    virtual bool threatens(SquareSet origins, Square target, SquareSet occupied) const;

    /// Given that the pieces on `origins` do not attack the target: the squares from which a move might change that.
    /// Naming too many costs time only, so the default names all.
    virtual SquareSet sensitive_squares(SquareSet origins, Square target, SquareSet occupied) const;

    /// Explains a move that `add_moves` does not offer.
    virtual Obstacle obstacle(Square from, Square to, const Surroundings& around) const;

protected:
    explicit Piece(Color color, const Traits& traits = {}) : color_(color), traits_(traits) {}

    /// For a constructor: `reach(from)` holds every square that it attacks from there on any board.
    void limit_reach(const std::function<SquareSet(Square)>& reach);

private:
    Color color_;
    Traits traits_;
    BySquare<SquareSet> never_from_;  ///< By target.
    BySquare<SquareSet> never_around_;
};

std::ostream& operator<<(std::ostream& out, const Piece& piece);

}  // namespace chess
