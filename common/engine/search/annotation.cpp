#include "common/engine/search/annotation.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "common/notation/san.hpp"
#include "common/pgn/phrases.hpp"

namespace chess {

namespace {

std::string_view word_for(pgn::Nag mark) {
    if (mark == pgn::Nag::blunder) return "Blunder";
    return mark == pgn::Nag::mistake ? "Mistake" : "Inaccuracy";
}

std::string with_evaluation(std::string_view advantage, std::string_view comment) {
    if (advantage.starts_with('+')) advantage.remove_prefix(1);
    return fmt::format("[%eval {}] {}", advantage, comment);
}

}  // namespace

void annotate(pgn::MoveTree& tree, const GameAnalysis& analysis) {
    using pgn::MoveTree;
    constexpr std::size_t longest_variation = 6;
    Position position = tree.start();
    MoveTree::Id parent = MoveTree::root;
    for (std::size_t ply = 0; ply < analysis.plies(); ++ply) {
        const MoveTree::Id id = tree[parent].children.front();
        std::string comment = pgn::without_commands(tree[id].comment, "[%eval");
        const std::vector<Move> better = moves_of(analysis.evaluations()[ply], position, longest_variation);
        if (const auto mark = analysis.mark_at(ply); mark && !better.empty()) {
            // An annotator's own mark stands. With an evaluation beside it, it is from an earlier pass, remark and all.
            const bool was_marked = std::ranges::any_of(tree[id].nags, pgn::judges_the_move);
            if (!was_marked) tree[id].nags.insert(tree[id].nags.begin(), *mark);
            if (!was_marked || tree[id].comment.find("[%eval") == std::string::npos)
                comment += fmt::format("{}{}. {} was best.", comment.empty() ? "" : " ", word_for(*mark),
                                       to_san(position, better.front()));
            for (MoveTree::Id last = parent; const Move move : better) last = tree.find_or_add(last, move);
        }
        pgn::play(position, tree[id].step);
        // Without a score of its own, the pass leaves any that the file had.
        if (const auto& score = analysis.evaluations()[ply + 1].advantage)
            tree[id].comment = final_evaluation(position) ? comment : with_evaluation(score->text(), comment);
        parent = id;
    }
}

}  // namespace chess
