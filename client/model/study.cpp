#include "client/model/study.hpp"

#include "client/model/annotation.hpp"
#include "common/notation/fen.hpp"

namespace chess::client {

Study::Study(pgn::Record record, Color bottom) : record_(std::move(record)) {
    face(bottom);
    go_to(pgn::MoveTree::root);
    rewrite();
}

void Study::go_to(Id id) {
    current_ = id;
    position_ = tree().position_at(id);
    live_ = final_evaluation(position_);
    live_is_final_ = live_.has_value();
    set_hand({});
}

bool Study::step(int direction) {
    const pgn::MoveTree::Node& node = tree()[current_];
    if (direction > 0 ? node.children.empty() : current_ == pgn::MoveTree::root) return false;
    go_to(direction > 0 ? node.children.front() : node.parent);
    return true;
}

bool Study::go_to_alternative(int direction) {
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

bool Study::go_to_mistake(int direction) {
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

void Study::play(Move move) {
    Id from = current_;
    if (from != pgn::MoveTree::root && from == tree().end_of_line(pgn::MoveTree::root)) {
        const pgn::MoveTree::Node last = tree()[from];
        const std::vector<Id>& choices = tree()[last.parent].children;
        const auto repeated =
            std::ranges::find_if(choices, [&](Id id) { return id != from && tree()[id].step == last.step; });
        from = repeated != choices.end() ? *repeated : record_.moves.add(last.parent, last.step);
    }
    go_to(record_.moves.find_or_add(from, move));
    rewrite();
}

std::size_t Study::main_line_ply() const {
    const std::vector<Id> path = tree().path_to(current_);
    return static_cast<std::size_t>(
        std::ranges::find_if(path, [this](Id id) { return tree()[tree()[id].parent].children.front() != id; }) -
        path.begin());
}

void Study::set_engine(bool on) {
    engine_is_on_ = on;
    is_surveying_ = is_surveying_ && on;
}

void Study::set_surveying(bool on) {
    const Survey& survey = survey_ ? *survey_ : survey_.emplace(tree());
    is_surveying_ = on && !survey.is_complete();
    engine_is_on_ = engine_is_on_ || on;
}

std::optional<Question> Study::question() const {
    if (is_surveying_ && survey_)
        return Question{to_fen(survey_->position()), position_.variant(), Question::Purpose::survey};
    if (!engine_is_on_ || live_is_final_) return std::nullopt;
    return Question{to_fen(position_), position_.variant(), Question::Purpose::browse};
}

void Study::take(const Evaluation& evaluation, bool is_final) {
    if (!is_surveying_ || !survey_) {
        live_ = evaluation;
        live_is_final_ = is_final;
    } else if (is_final) {
        survey_->take(evaluation);
        if (!survey_->is_complete()) return;
        is_surveying_ = false;
        has_unsaved_analysis_ = true;
        annotate(record_.moves, *survey_);
        rewrite();
    }
}

std::optional<Evaluation> Study::evaluation() const {
    if (!engine_is_on_) return std::nullopt;
    const std::size_t ply = main_line_ply();
    if (!survey_ || ply >= survey_->evaluations().size() || ply != tree().path_to(current_).size()) return live_;
    const Evaluation& surveyed = survey_->evaluations()[ply];
    return live_ && live_->depth >= surveyed.depth ? live_ : surveyed;
}

void Study::rewrite() {
    phrases_ = pgn::phrases_of(tree(), [](const std::string& comment) { return pgn::without_commands(comment); });
}

}  // namespace chess::client
