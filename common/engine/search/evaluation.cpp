#include "common/engine/search/evaluation.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/move_command.hpp"
#include "common/notation/uci.hpp"

namespace chess {

std::optional<Advantage> Advantage::parse(std::string_view text) {
    const bool is_mate = text.starts_with('#');
    if (is_mate) text.remove_prefix(1);
    const bool for_white = !text.starts_with('-');
    if (!for_white || text.starts_with('+')) text.remove_prefix(1);

    constexpr double largest = 10'000;
    double size = 0;
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    const auto [stop, error] = std::from_chars(begin, end, size, std::chars_format::fixed);
    const bool is_in_range = size >= 0 && size <= largest;  // Also false for what is not a number.
    if (error != std::errc{} || stop != end || !is_in_range) return std::nullopt;
    if (is_mate) return mate(for_white, static_cast<int>(size));
    return centipawns(static_cast<int>(std::lround(for_white ? 100 * size : -100 * size)));
}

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
    const auto ending = ending_of(position);
    if (!ending) return std::nullopt;
    return Evaluation{.advantage = ending->winner ? Advantage::mate(ending->winner == Color::white, 0) : Advantage()};
}

}  // namespace chess
