#include "common/pgn/game_builder.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/san.hpp"

namespace chess::pgn {

GameBuilder::GameBuilder(Tags tags, std::int64_t line)
    : entry_{.record = {std::move(tags), MoveTree(Position())}, .final_position = Position()}, line_(line) {
    const auto start = start_of(entry_.record.tags);
    entry_.record.moves = MoveTree(start ? *start : standard_start());
    lines_.push_back({.position = entry_.record.moves.start()});
    if (!start) break_line(start.error());
}

void GameBuilder::add_move(std::string_view move) {
    if (is_passing_over()) return;
    Line& line = lines_.back();
    MoveTree& tree = entry_.record.moves;
    const auto step = read_step(line.position, move);
    if (!step) return break_line(fmt::format("move {}: {}", numbered(line.position, text::quoted(move)), step.error()));
    if (tree.size() > most_moves) return break_line(fmt::format("A game may have {} moves.", most_moves));

    line.last = tree.add(line.last, *step);
    tree[line.last].preface = std::exchange(line.preface, {});
    line.before = line.position.state();
    line.has_moved = true;
    line.undo.reset();
    if (const Step& made = *step) {
        line.undo.emplace(*made).execute(line.position);
    } else {
        play(line.position, std::nullopt);
    }
    if (lines_.size() == 1) ++entry_.plies;
}

void GameBuilder::add_nag(Nag nag) {
    constexpr std::size_t most = 8;
    auto& nags = entry_.record.moves[lines_.back().last].nags;
    if (!is_passing_over() && lines_.back().has_moved && nags.size() < most) nags.push_back(nag);
}

void GameBuilder::add_comment(std::string_view raw) {
    if (is_passing_over()) return;
    if (comment_bytes_ += raw.size() + 1; comment_bytes_ > most_comment_bytes)
        return note_flaw("A game may have 4 MiB of comments.", false);
    Line& line = lines_.back();
    std::string& comment = line.has_moved || lines_.size() == 1 ? entry_.record.moves[line.last].comment : line.preface;
    comment.append(comment.empty() ? "" : " ").append(plain_line(raw));
}

void GameBuilder::open_variation() {
    if (!is_passing_over() && lines_.size() > deepest_nesting)
        note_flaw(fmt::format("Variations may be nested {} deep.", deepest_nesting), false);
    if (is_passing_over() || lines_.size() > deepest_nesting || !lines_.back().has_moved) {
        ++passed_over_;
        return;
    }
    const Line& outer = lines_.back();
    Line inner{.last = entry_.record.moves[outer.last].parent, .position = outer.position};
    if (outer.undo) outer.undo->undo(inner.position);
    inner.position.set_state(outer.before);
    lines_.push_back(std::move(inner));
}

void GameBuilder::close_variation() {
    if (passed_over_ > 0) {
        --passed_over_;
    } else if (lines_.size() > 1) {
        lines_.pop_back();
    }
}

void GameBuilder::note_flaw(std::string message, bool is_fatal) {
    if (!entry_.flaw || (is_fatal && !entry_.flaw->is_fatal))
        entry_.flaw = {.line = line_, .message = std::move(message), .is_fatal = is_fatal};
}

Entry GameBuilder::finish() && {
    // What was meant as the rest of the main line may be inside it.
    if (is_in_variation()) note_flaw("A variation is never closed.", true);
    entry_.final_position = lines_.front().position;
    return std::move(entry_);
}

void GameBuilder::break_line(std::string message) {
    lines_.back().is_broken = true;
    note_flaw(std::move(message), lines_.size() == 1);
}

}  // namespace chess::pgn
