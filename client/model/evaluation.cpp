#include "client/model/evaluation.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "common/chess/legality.hpp"
#include "common/chess/move_command.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {

double Advantage::winning_chances() const {
    constexpr int as_good_as_mate = 1000;
    const int capped = std::clamp(mate_in_ ? amount_ * as_good_as_mate : amount_, -as_good_as_mate, as_good_as_mate);
    return 100 / (1 + std::exp(-0.00368208 * capped));
}

std::string Advantage::text() const {
    if (mate_in_) return fmt::format("#{}{}", amount_ < 0 ? "-" : "", *mate_in_);
    return fmt::format("{:+.2f}", amount_ / 100.0);
}

double winning_chances(const std::optional<Evaluation>& evaluation) {
    return evaluation.value_or(Evaluation()).advantage.value_or(Advantage()).winning_chances();
}

std::vector<Move> moves_of(const Evaluation& evaluation, Position position, std::size_t most) {
    std::vector<Move> moves;
    for (const std::string& uci : evaluation.line) {
        const auto request = parse_uci(uci);
        const MoveResult move = resolve(position, request.value_or(MoveRequest()));
        if (!request || !move || moves.size() == most) break;
        position = after(position, moves.emplace_back(*move));
    }
    return moves;
}

std::optional<Evaluation> final_evaluation(const Position& position) {
    if (has_legal_move(position)) return std::nullopt;
    return Evaluation{.advantage =
                          in_check(position) ? Advantage::mate(position.turn() == Color::black, 0) : Advantage()};
}

}  // namespace chess::client
