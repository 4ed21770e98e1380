#include "common/pgn/game_builder.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/san.hpp"
#include "common/pgn/tag_parsing.hpp"

namespace chess::pgn {

GameBuilder::GameBuilder(Tags tags, std::int64_t line, const PieceLetters& letters)
    : letters_(letters),
      entry_{.record = {std::move(tags), MoveTree(Position())}, .final_position = Position()},
      line_(line) {
    const auto start = start_of(entry_.record.tags);
    entry_.record.moves = MoveTree(start ? *start : standard_start());
    lines_.push_back({.position = entry_.record.moves.start()});
    if (start) return;
    has_start_ = false;
    note_flaw(start.error(), true);
}

void GameBuilder::add_move(std::string_view move) {
    if (is_passing_over()) return;
    Line& line = lines_.back();
    MoveTree& tree = entry_.record.moves;
    line.is_broken = !has_start_;
    if (line.is_broken) return;
    const auto step = read_step(line.position, move, letters_);
    if (!step) {
        if (std::exchange(may_be_chess960_, false) && turn_to_chess960(move)) return add_move(move);
        has_foreign_letter_ = step.error().has_foreign_letter;
        return break_line(
            fmt::format("move {}: {}", numbered(line.position, text::quoted(move)), step.error().sentence));
    }
    if (tree.size() > most_moves) return break_line(fmt::format("A game may have {} moves.", most_moves));

    line.last = tree.add(line.last, *step);
    if (!line.has_moved) {
        line.first = line.last;
        tree[line.last].preface = std::exchange(line.preface, {});
        tree[line.last].nags = std::exchange(line.nags, {});
    }
    line.closed = MoveTree::root;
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
    if (is_passing_over()) return;
    Line& line = lines_.back();
    std::vector<Nag>& nags = line.has_moved || lines_.size() == 1 ? entry_.record.moves[line.last].nags : line.nags;
    if (nags.size() < most_nags) {
        nags.push_back(nag);
    } else {
        entry_.omits_text = true;
    }
}

void GameBuilder::add_comment(std::string_view raw) {
    if (is_passing_over()) return;
    if (comment_bytes_ += raw.size() + 1; comment_bytes_ > most_comment_bytes)
        return note_flaw("A game may have 4 MiB of comments.", false);
    append_comment(open_comment(), raw);
}

void GameBuilder::open_variation() {
    if (!is_passing_over() && lines_.size() > deepest_nesting)
        note_flaw(fmt::format("Variations may be nested {} deep.", deepest_nesting), false);
    if (is_passing_over() || lines_.size() > deepest_nesting || !lines_.back().has_moved) {
        ++passed_over_;
        entry_.omits_text = true;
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
        const Line inner = std::move(lines_.back());
        lines_.pop_back();
        // An alternative to a variation's first move is written after that whole variation, far from here.
        if (Line& outer = lines_.back(); inner.has_moved && (lines_.size() == 1 || outer.last != outer.first))
            outer.closed = inner.first;
        append_comment(open_comment(), inner.preface);
        for (const Nag nag : inner.nags) add_nag(nag);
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

std::string& GameBuilder::open_comment() {
    Line& line = lines_.back();
    if (line.closed != MoveTree::root) return entry_.record.moves[line.closed].afterword;
    return line.has_moved || lines_.size() == 1 ? entry_.record.moves[line.last].comment : line.preface;
}

bool GameBuilder::turn_to_chess960(std::string_view move) {
    if (entry_.record.moves.start().variant() != Variant::standard) return false;
    const auto start = parse_fen(entry_.record.tags.value_or("FEN", ""), Variant::chess960);
    if (!start) return false;
    MoveTree& tree = entry_.record.moves;
    Position here = *start;
    for (const MoveTree::Id id : tree.path_to(lines_.back().last)) play(here, tree[id].step);
    const auto step = read_step(here, move, letters_);
    const Step made = step ? *step : Step();
    if (!made || !made->is_castling()) return false;
    tree.set_start(*start);
    for (Line& line : lines_) {
        line.position = tree.position_at(line.last);
        line.before = tree.position_at(tree[line.last].parent).state();
    }
    return true;
}

void GameBuilder::break_line(std::string message) {
    lines_.back().is_broken = true;
    note_flaw(std::move(message), lines_.size() == 1);
}

}  // namespace chess::pgn
