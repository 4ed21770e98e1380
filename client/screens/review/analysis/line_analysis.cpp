#include "client/screens/review/analysis/line_analysis.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "common/base/text.hpp"
#include "common/pgn/commands.hpp"

namespace chess::client {
namespace {

/// ChessBase writes whole centipawns and a depth. It counts a mate down from 32,767 by plies, and gives "0,1" for a
/// move that was not searched.
std::optional<Advantage> chessbase_score(std::int16_t centipawns, int depth) {
    constexpr int mate = 32'767;
    constexpr int longest_mate = 1000;
    if (centipawns == 0 && depth <= 1) return std::nullopt;
    const int plies_to_mate = std::max(mate - std::abs(centipawns), 0);
    if (plies_to_mate > longest_mate) return Advantage::centipawns(centipawns);
    return Advantage::mate(centipawns > 0, (plies_to_mate + 1) / 2);
}

Evaluation evaluation_in(std::string_view comment) {
    const auto parts = text::split(pgn::command_in(comment, "eval").value_or(""), ", ");
    if (parts.empty()) return {};
    const int depth = parts.size() > 1 ? text::to_integer<std::uint8_t>(parts[1]).value_or(0) : 0;
    const auto centipawns = parts.size() > 1 ? text::to_integer<std::int16_t>(parts[0]) : std::nullopt;
    return {.advantage = centipawns ? chessbase_score(*centipawns, depth) : Advantage::parse(parts[0]), .depth = depth};
}

bool has_centipawns(std::string_view comment) {
    const std::string_view score = pgn::command_in(comment, "eval").value_or("");
    return score.find(',') != std::string_view::npos && score.find_first_of(".#") == std::string_view::npos;
}

/// How far White's chances travel from each score to the next.
double swing_of(const std::vector<Evaluation>& evaluations) {
    double swing = 0;
    for (std::size_t i = 1; i < evaluations.size(); ++i) {
        const auto& before = evaluations[i - 1].advantage;
        const auto& after = evaluations[i].advantage;
        if (before && after) swing += std::abs(after->winning_chances() - before->winning_chances());
    }
    return swing;
}

/// Some programs that run engine matches write each score for the side that moved, and nothing in the file says so.
/// Read for White, such scores swing with every move.
void turn_to_whites_view(std::vector<Evaluation>& evaluations, Color first_mover) {
    std::vector<Evaluation> turned = evaluations;
    for (std::size_t ply = first_mover == Color::black ? 1 : 2; ply < turned.size(); ply += 2) {
        if (auto& score = turned[ply].advantage) score = score->reversed();
    }
    if (swing_of(turned) < swing_of(evaluations)) evaluations = std::move(turned);
}

}  // namespace

std::vector<pgn::MoveTree::Id> main_line_of(const pgn::MoveTree& tree) {
    return tree.path_to(tree.end_of_line(pgn::MoveTree::root));
}

std::vector<pgn::Step> main_steps_of(const pgn::MoveTree& tree) {
    std::vector<pgn::Step> steps;
    for (const pgn::MoveTree::Id id : main_line_of(tree)) steps.push_back(tree[id].step);
    return steps;
}

bool main_line_starts_with(const pgn::MoveTree& tree, const std::vector<pgn::Step>& steps) {
    const std::vector<pgn::Step> line = main_steps_of(tree);
    return std::ranges::mismatch(steps, line).in1 == steps.end();
}

LineAnalysis LineAnalysis::from_report(const pgn::MoveTree& tree, const proto::GameReport& report) {
    std::vector<Evaluation> given;
    for (const proto::JudgedPosition& position : report.positions) {
        given.push_back({.advantage = Advantage::parse(position.score.value_or(""))});
        for (const proto::LastMove& move : position.best) given.back().line.push_back(move.uci);
    }
    LineAnalysis analysis(tree, Source::server);
    analysis.take_all(given);
    return analysis;
}

std::optional<LineAnalysis> LineAnalysis::from_comments(const pgn::MoveTree& tree) {
    std::vector<Evaluation> given{evaluation_in(tree[pgn::MoveTree::root].comment)};
    std::size_t scored = 0;
    std::size_t in_centipawns = 0;
    bool has_marks = false;
    for (const pgn::MoveTree::Id id : main_line_of(tree)) {
        if (given.emplace_back(evaluation_in(tree[id].comment)).advantage) ++scored;
        if (has_centipawns(tree[id].comment)) ++in_centipawns;
        has_marks = has_marks || std::ranges::any_of(tree[id].nags, is_a_mistake);
    }
    if (scored == 0 || 2 * scored < given.size() - 1) return std::nullopt;
    constexpr std::size_t enough_to_tell = 10;
    if (in_centipawns >= enough_to_tell) turn_to_whites_view(given, tree.start().turn());
    LineAnalysis analysis(tree, Source::comments);
    analysis.take_all(given);
    analysis.implies_marks_ = !has_marks;
    return analysis;
}

std::optional<pgn::Nag> LineAnalysis::implied_mark(std::size_t ply) const {
    return implies_marks_ && ply < plies() ? mark_at(ply) : std::nullopt;
}

void LineAnalysis::take_all(const std::vector<Evaluation>& given) {
    while (!is_complete()) take(evaluations().size() < given.size() ? given[evaluations().size()] : Evaluation());
}

}  // namespace chess::client
