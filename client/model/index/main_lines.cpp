#include "client/model/index/main_lines.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/variants/house/house_rules.hpp"

namespace chess::client {
namespace {

const Position& usual_start() {
    static const Position start = standard_start();
    return start;
}

/// Each game of a house variant has rules of its own, read from its tags.
bool have_same_rules(const Variant& one, const Variant& other) {
    if (one.house_rules() == nullptr || other.house_rules() == nullptr) return one == other;
    return *one.house_rules() == *other.house_rules();
}

}  // namespace

MainLine MainLine::of(const pgn::MoveTree& tree) {
    MainLine line{.start = tree.start()};
    line.moves.reserve(std::min(tree.size(), most_plies));
    for (auto id = pgn::MoveTree::root; !tree[id].children.empty() && line.moves.size() < most_plies;) {
        id = tree[id].children.front();
        const pgn::Step& step = tree[id].step;
        if (!step) break;
        line.moves.push_back(*step);
    }
    return line;
}

const Opening* MainLine::opening_in(const OpeningBook& book, std::size_t plies) const {
    if (book.empty() || start.variant() != Variant::standard) return nullptr;
    Position position = start;
    const Opening* latest = book.at(position);
    const std::size_t depth = std::min({plies, moves.size(), std::size_t{OpeningBook::deepest_ply}});
    for (const Move move : std::span(moves).first(depth)) {
        MoveCommand(move).execute(position);
        if (const Opening* opening = book.at(position)) latest = opening;
    }
    return latest;
}

void MainLines::add(const MainLine& line) {
    if (size() < most_games) games_.push_back(keep(line));
}

void MainLines::replace(std::size_t game, const MainLine& line) {
    if (game < size()) games_[game] = keep(line);
}

MainLines::Kept MainLines::keep(const MainLine& line) {
    Kept kept{.first_step = static_cast<std::uint32_t>(steps_.size())};
    if (line.start != usual_start()) {
        const auto variant = variants_.try_emplace(std::string(line.start.variant().name()), line.start).first;
        kept.start = std::make_unique<const Start>(Start{&variant->second, to_fen(line.start)});
        // Two house variants in one file may share a name, and the moves of one mean nothing in the other.
        if (!have_same_rules(variant->second.variant(), line.start.variant())) return kept;
    }
    for (const Move move : line.moves) {
        const auto number = number_of(move);
        if (!number) break;
        steps_.push_back(*number);
        ++kept.plies;
    }
    return kept;
}

MainLine MainLines::at(std::size_t game) const {
    const Kept& kept = games_[game];
    MainLine line{.start = usual_start()};
    if (kept.start) {
        const Variant& variant = kept.start->of_variant->variant();
        auto start = parse_fen(kept.start->fen, variant);
        if (!start) return {.start = Position(variant)};
        line.start = *std::move(start);
    }
    line.moves.reserve(kept.plies);
    for (const MoveNumber number : std::span(steps_).subspan(kept.first_step, kept.plies))
        line.moves.push_back(moves_[number]);
    return line;
}

std::vector<MainLine> MainLines::range(std::size_t first, std::size_t count) const {
    std::vector<MainLine> lines;
    lines.reserve(count);
    for (std::size_t game = first; game < first + count; ++game) lines.push_back(at(game));
    return lines;
}

std::optional<Move> MainLines::move_at(std::size_t game, std::size_t ply) const {
    const Kept& kept = games_[game];
    return ply < kept.plies ? std::optional(moves_[steps_[kept.first_step + ply]]) : std::nullopt;
}

std::optional<MainLines::MoveNumber> MainLines::number_of(Move move) {
    const auto bits = std::bit_cast<std::uint64_t>(move);
    if (const auto known = numbers_.find(bits); known != numbers_.end()) return known->second;
    if (moves_.size() > std::numeric_limits<MoveNumber>::max()) return std::nullopt;
    const auto number = static_cast<MoveNumber>(moves_.size());
    moves_.push_back(move);
    numbers_.emplace(bits, number);
    return number;
}

}  // namespace chess::client
