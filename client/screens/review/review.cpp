#include "client/screens/review/review.hpp"

#include "common/engine/search/annotation.hpp"
#include "common/notation/fen.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {

Review::Review(pgn::Record record, Color bottom)
    : record_(std::move(record)), name_(std::to_string(std::hash<std::string>()(pgn::write(record_)))) {
    face(bottom);
    go_to(pgn::MoveTree::root);
    rewrite();
}

void Review::go_to(Id id) {
    current_ = id;
    line_ = PlayedLine(tree().start());
    last_move_.reset();
    for (const Id passed : tree().path_to(id)) {
        const pgn::Step move = tree()[passed].step;
        if (passed == id && move) last_move_ = as_played(line_.position(), *move);
        line_.play(move);
    }
    live_ = final_evaluation(line_.position());
    live_is_final_ = live_.has_value();
    set_hand({});
}

bool Review::step(int direction) {
    const pgn::MoveTree::Node& node = tree()[current_];
    if (direction > 0 ? node.children.empty() : current_ == pgn::MoveTree::root) return false;
    go_to(direction > 0 ? node.children.front() : node.parent);
    return true;
}

bool Review::go_to_alternative(int direction) {
    // Deep in a variation, the choice is the one with which it began.
    for (Id id = current_; id != pgn::MoveTree::root; id = tree()[id].parent) {
        const std::vector<Id>& choices = tree()[tree()[id].parent].children;
        const auto count = std::ssize(choices);
        if (count < 2 || (id != current_ && id == choices.front())) continue;
        go_to(choices[static_cast<std::size_t>((std::ranges::find(choices, id) - choices.begin() + direction + count) %
                                               count)]);
        return true;
    }
    return false;
}

bool Review::go_to_mistake(int direction) {
    const auto is_bad = [](pgn::Nag nag) {
        return nag == pgn::Nag::dubious || nag == pgn::Nag::mistake || nag == pgn::Nag::blunder;
    };
    const std::vector<Id> line = tree().path_to(tree().end_of_line(pgn::MoveTree::root));
    for (auto index = static_cast<std::ptrdiff_t>(main_line_ply()) - 1 + direction;
         index >= 0 && index < std::ssize(line); index += direction) {
        const Id id = line[static_cast<std::size_t>(index)];
        if (std::ranges::none_of(tree()[id].nags, is_bad)) continue;
        go_to(id);
        return true;
    }
    return false;
}

void Review::play(Move move) {
    const std::size_t size_before = tree().size();
    Id from = current_;
    if (from != pgn::MoveTree::root && from == tree().end_of_line(pgn::MoveTree::root)) {
        const pgn::MoveTree::Node last = tree()[from];
        const std::vector<Id>& choices = tree()[last.parent].children;
        const auto repeated =
            std::ranges::find_if(choices, [&](Id id) { return id != from && tree()[id].step == last.step; });
        from = repeated != choices.end() ? *repeated : record_.moves.add(last.parent, last.step);
    }
    go_to(record_.moves.find_or_add(from, move));
    has_unsaved_moves_ = has_unsaved_moves_ || tree().size() > size_before;
    rewrite();
}

void Review::follow(const Game& game, const std::string& result) {
    // A house variant that was read twice is two objects, so the positions themselves would differ.
    const Position start = game.position_at(0);
    if (start.variant().name() != tree().start().variant().name() || to_fen(start) != to_fen(tree().start())) return;
    const bool moves_along = current_ == end() && !hand();
    Id last = pgn::MoveTree::root;
    for (const MoveCommand& played : game.history()) {
        const Id parent = std::exchange(last, record_.moves.find_or_add(last, played.move()));
        // After a takeback, what was the main line becomes a variation, and its analysis no longer fits.
        if (std::vector<Id>& choices = record_.moves[parent].children; choices.front() != last) {
            std::iter_swap(choices.begin(), std::ranges::find(choices, last));
            analysis_.reset();
            is_analysing_ = false;
        }
    }
    followed_end_ = last;
    record_.tags.set("Result", result);
    if (moves_along && current_ != last) go_to(last);
    rewrite();
}

std::size_t Review::main_line_ply() const {
    const std::vector<Id> path = tree().path_to(current_);
    return static_cast<std::size_t>(
        std::ranges::find_if(path, [this](Id id) { return tree()[tree()[id].parent].children.front() != id; }) -
        path.begin());
}

void Review::set_engine(bool on) {
    engine_is_on_ = on;
    is_analysing_ = is_analysing_ && on;
}

void Review::set_analysing(bool on) {
    if (analysis_ && analysis_->is_complete() && analysis_->plies() < tree().path_to(end()).size()) analysis_.reset();
    const GameAnalysis& analysis = analysis_ ? *analysis_ : analysis_.emplace(tree());
    is_analysing_ = on && !analysis.is_complete();
    engine_is_on_ = engine_is_on_ || on;
}

std::optional<EngineQuery> Review::query() const {
    if (is_analysing_ && analysis_) return EngineQuery{analysis_->line(), name_, EngineQuery::Purpose::analysis};
    if (!engine_is_on_ || live_is_final_) return std::nullopt;
    return EngineQuery{line_, name_, EngineQuery::Purpose::browse};
}

void Review::take(const Evaluation& evaluation, bool is_final) {
    if (!is_analysing_ || !analysis_) {
        live_ = evaluation;
        live_is_final_ = is_final;
    } else if (is_final) {
        analysis_->take(evaluation);
        has_unsaved_analysis_ = true;
        if (!analysis_->is_complete()) return;
        is_analysing_ = false;
        annotate(record_.moves, *analysis_);
        rewrite();
    }
}

std::optional<Evaluation> Review::evaluation() const {
    if (!engine_is_on_) return std::nullopt;
    const std::size_t ply = main_line_ply();
    if (!analysis_ || ply >= analysis_->evaluations().size() || ply != tree().path_to(current_).size()) return live_;
    const Evaluation& analysed = analysis_->evaluations()[ply];
    return live_ && live_->depth >= analysed.depth ? live_ : analysed;
}

void Review::rewrite() {
    phrases_ = pgn::phrases_of(tree(), [](const std::string& comment) { return pgn::without_commands(comment); });
}

}  // namespace chess::client
