#include "common/chess/outcome.hpp"

#include <ostream>

#include <fmt/core.h>

namespace chess {
namespace {

/// A reason as the protocol names it, and as a sentence tells it.
struct Wording {
    std::string_view name;
    std::string_view phrase;
};

Wording wording_of(Reason reason) {
    switch (reason) {
        case Reason::checkmate: return {"checkmate", "by checkmate"};
        case Reason::stalemate: return {"stalemate", "by stalemate"};
        case Reason::resignation: return {"resignation", "by resignation"};
        case Reason::timeout: return {"timeout", "on time"};
        case Reason::agreement: return {"agreement", "by agreement"};
        case Reason::insufficient_material: return {"insufficient_material", "by insufficient material"};
        case Reason::threefold_repetition: return {"threefold_repetition", "by threefold repetition"};
        case Reason::fifty_moves: return {"fifty_moves", "by the fifty-move rule"};
        case Reason::abandonment: return {"abandonment", "by abandonment"};
        case Reason::variant_end: return {"variant_end", "by the variant's rule"};
        case Reason::aborted: break;
    }
    return {"aborted", ""};
}

}  // namespace

std::string_view name_of(Reason reason) {
    return wording_of(reason).name;
}

std::string_view result_of(const std::optional<Outcome>& outcome) {
    if (!outcome || outcome->reason == Reason::aborted) return "*";
    if (!outcome->winner) return "1/2-1/2";
    return outcome->winner == Color::white ? "1-0" : "0-1";
}

std::string describe(const Outcome& outcome) {
    const std::string_view phrase = wording_of(outcome.reason).phrase;
    if (outcome.winner) return fmt::format("{} wins {}", title_of(*outcome.winner), phrase);
    if (outcome.reason == Reason::aborted) return "Game aborted";
    if (outcome.reason == Reason::timeout) return "Draw: time ran out against a side that cannot mate";
    if (outcome.reason == Reason::resignation) return "Draw: resigned against a side that cannot mate";
    return fmt::format("Draw {}", phrase);
}

std::ostream& operator<<(std::ostream& out, const Outcome& outcome) {
    return out << describe(outcome);
}

}  // namespace chess
