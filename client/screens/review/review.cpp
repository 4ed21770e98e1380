#include "client/screens/review/review.hpp"

#include "common/engine/search/annotation.hpp"
#include "common/notation/fen.hpp"
#include "common/pgn/editing.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {
namespace {

using Work = EditedRecord::Work;

std::optional<Review::Id> child_by(const pgn::MoveTree& tree, Review::Id parent, pgn::Step step, std::size_t skipped) {
    const std::vector<Review::Id>& choices = tree[parent].children;
    for (std::size_t i = skipped; i < choices.size(); ++i) {
        if (tree[choices[i]].step == step) return choices[i];
    }
    return std::nullopt;
}

}  // namespace

Review::Review(pgn::Record record, Color bottom)
    : edits_(std::move(record)),
      name_(std::to_string(std::hash<std::string>()(pgn::write(edits_.record())))),
      came_without_moves_(tree().size() == 1) {
    face(bottom);
    go_to(pgn::MoveTree::root);
    on_record_changed();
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
    engine_.start_on(line_.position());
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
    const std::vector<Id> line = main_line_of(tree());
    for (auto index = static_cast<std::ptrdiff_t>(main_line_ply()) - 1 + direction;
         index >= 0 && index < std::ssize(line); index += direction) {
        const Id id = line[static_cast<std::size_t>(index)];
        if (!mistakes_.contains(id)) continue;
        go_to(id);
        return true;
    }
    return false;
}

Review::Id Review::end() const {
    // After a takeback the main line goes on past the game's end.
    if (!played_ || !is_as_played()) return tree().end_of_line(pgn::MoveTree::root);
    return played_->empty() ? pgn::MoveTree::root : main_line_of(tree())[played_->size() - 1];
}

std::size_t Review::main_line_ply() const {
    const std::vector<Id> path = tree().path_to(current_);
    return static_cast<std::size_t>(
        std::ranges::find_if(path, [this](Id id) { return tree()[tree()[id].parent].children.front() != id; }) -
        path.begin());
}

void Review::play(Move move) {
    const pgn::MoveTree::Node last = tree()[current_];
    const bool repeats_last = current_ != pgn::MoveTree::root && (played_ || !came_without_moves_) &&
                              current_ == tree().end_of_line(pgn::MoveTree::root);
    const std::optional<Id> from = repeats_last ? child_by(tree(), last.parent, last.step, 1) : current_;
    if (const auto known = from ? child_by(tree(), *from, move, 0) : std::nullopt) return go_to(*known);
    Id added = current_;
    edits_.edit(Work::moves, current_, [&](pgn::Record& record) {
        added = record.moves.add(from ? *from : record.moves.add(last.parent, last.step), move);
    });
    go_to(added);
    on_record_changed();
}

void Review::edit(const EditedRecord::Change& change) {
    edits_.edit(Work::notes, current_, change);
    on_record_changed();
}

void Review::extend_edit(const EditedRecord::Change& change) {
    edits_.extend(Work::notes, change);
    on_record_changed();
}

void Review::remove_current() {
    const Id removed = current_;
    edit([removed](pgn::Record& record) { pgn::remove_line(record.moves, removed); });
    go_to(tree()[removed].parent);
}

bool Review::undo() {
    const auto place = edits_.undo();
    if (!place) return false;
    go_to(*place);
    on_record_changed();
    return true;
}

void Review::follow(const Game& game, const std::string& result) {
    // A house variant that was read twice is two objects, so the positions themselves would differ.
    const Position start = game.position_at(0);
    if (start.variant().name() != tree().start().variant().name() || to_fen(start) != to_fen(tree().start())) return;
    const bool moves_along = current_ == end() && !hand();
    std::vector<pgn::Step>& steps = played_.emplace();
    for (const MoveCommand& played : game.history()) steps.emplace_back(played.move());
    edits_.amend([&](pgn::Record& record) {
        // After a takeback, what was the main line becomes a variation.
        for (Id last = pgn::MoveTree::root; const pgn::Step& step : steps) {
            last = record.moves.find_or_add(last, step);
            pgn::promote(record.moves, last);
        }
        record.tags.set("Result", result);
    });
    if (moves_along && current_ != end()) go_to(end());
    on_record_changed();
}

void Review::on_saved(EditedRecord::Version version) {
    edits_.on_saved(version);
    has_unsaved_pass_ = false;
}

void Review::set_engine(bool on) {
    engine_.turn(on);
    is_analysing_ = is_analysing_ && on;
}

void Review::set_engine_lines(int lines) {
    engine_.set_lines(lines);
    engine_.start_on(line_.position());
}

void Review::set_analysing(bool on) {
    is_analysing_ = false;
    if (!on) return;
    const bool is_own = analysis_ && analysis_->source() == LineAnalysis::Source::own_engine;
    if (!analysis_ || !is_own || (analysis_->is_complete() && analysis_->plies() < tree().path_to(end()).size()))
        analysis_ = LineAnalysis::by_own_engine(tree());
    is_analysing_ = !analysis_->is_complete();
    engine_.turn(true);
}

void Review::take_report(const proto::GameReport& report) {
    is_analysing_ = has_unsaved_pass_ = false;
    const LineAnalysis& analysis = analysis_.emplace(LineAnalysis::from_report(tree(), report));
    edits_.amend([&](pgn::Record& record) {
        if (analysis.fits(record.moves)) annotate(record.moves, analysis);
    });
    on_record_changed();
}

std::optional<EngineQuery> Review::query() const {
    if (is_analysing_ && analysis_) return EngineQuery{analysis_->line(), name_, EngineQuery::Purpose::analysis};
    return engine_.query(line_, name_);
}

void Review::take(const Evaluation& evaluation, bool is_final) {
    if (!is_analysing_ || !analysis_) return engine_.take(evaluation, is_final);
    if (!is_final) return;
    LineAnalysis& analysis = *analysis_;
    analysis.take(evaluation);
    is_analysing_ = has_unsaved_pass_ = !analysis.is_complete();
    if (is_analysing_) return;
    edits_.edit(Work::analysis, current_, [&](pgn::Record& record) { annotate(record.moves, analysis); });
    on_record_changed();
}

std::optional<Evaluation> Review::evaluation() const {
    std::optional<Evaluation> live = engine_.is_on() ? engine_.evaluation() : std::nullopt;
    const std::size_t ply = main_line_ply();
    if (!analysis_ || ply >= analysis_->evaluations().size() || ply != tree().path_to(current_).size()) return live;
    const Evaluation& analysed = analysis_->evaluations()[ply];
    const bool says_more = live && (live->depth >= analysed.depth || analysed.line.empty() || !live->others.empty());
    return says_more ? live : analysed;
}

std::vector<Review::Mistake> Review::mistakes_of(std::optional<Color> side) const {
    std::vector<Mistake> found;
    for (const auto& [id, mistake] : mistakes_) {
        if (!side || mistake.by == side) found.push_back(mistake);
    }
    std::ranges::sort(found, {}, &Mistake::ply);
    return found;
}

void Review::on_record_changed() {
    if (!analysis_ || !analysis_->fits(tree()) || analysis_->source() == LineAnalysis::Source::comments) {
        analysis_ = LineAnalysis::from_comments(tree());
        is_analysing_ = has_unsaved_pass_ = false;
    }
    phrases_ = pgn::phrases_of(tree(), [](const std::string& comment) { return pgn::without_commands(comment); });
    find_mistakes();
}

void Review::find_mistakes() {
    mistakes_.clear();
    Color mover = tree().start().turn();
    for (std::size_t ply = 0; const Id id : main_line_of(tree())) {
        const std::vector<pgn::Nag>& nags = tree()[id].nags;
        pgn::Nag mark = analysis_ ? analysis_->implied_mark(ply).value_or(pgn::Nag::good) : pgn::Nag::good;
        if (const auto own = std::ranges::find_if(nags, pgn::judges_the_move); own != nags.end()) mark = *own;
        if (is_a_mistake(mark)) mistakes_.emplace(id, Mistake{id, ply, mover, mark});
        mover = opposite(mover);
        ++ply;
    }
}

}  // namespace chess::client
