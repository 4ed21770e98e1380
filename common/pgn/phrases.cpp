#include "common/pgn/phrases.hpp"

#include <functional>
#include <ranges>

#include "common/base/text.hpp"
#include "common/notation/san.hpp"

namespace chess::pgn {
namespace {

/// Walks a tree in reading order: a move, its alternatives, then what follows it. Only variations recurse.
class PhraseCollector {
public:
    PhraseCollector(const MoveTree& tree, const std::function<std::string(const std::string&)>& edit)
        : tree_(tree), edit_(edit) {}

    std::vector<Phrase> whole() && {
        comment(tree_[MoveTree::root].comment, MoveTree::root);
        line_after(MoveTree::root, tree_.start());
        return std::move(phrases_);
    }

private:
    void line_after(MoveTree::Id id, Position position) {
        while (!tree_[id].children.empty()) {
            const std::vector<MoveTree::Id>& choices = tree_[id].children;
            move(choices.front(), position);
            for (const MoveTree::Id other : choices | std::views::drop(1)) variation(other, position);
            id = choices.front();
            play(position, tree_[id].step);
        }
    }

    void variation(MoveTree::Id id, Position position) {
        phrases_.push_back({Phrase::Kind::open, "(", id, ++depth_});
        move(id, position);
        play(position, tree_[id].step);
        line_after(id, position);
        phrases_.push_back({Phrase::Kind::close, ")", id, depth_--});
    }

    void move(MoveTree::Id id, const Position& before) {
        comment(tree_[id].preface, id);
        const std::string san = san_of(before, tree_[id].step);
        const bool runs_on =
            before.turn() == Color::black && !phrases_.empty() && phrases_.back().kind == Phrase::Kind::move;
        phrases_.push_back({Phrase::Kind::move, runs_on ? san : numbered(before, san), id, depth_});
        comment(tree_[id].comment, id);
    }

    void comment(const std::string& content, MoveTree::Id id) {
        if (const std::string edited = edit_(content); !text::trim(edited).empty())
            phrases_.push_back({Phrase::Kind::comment, std::string(text::trim(edited)), id, depth_});
    }

    const MoveTree& tree_;
    const std::function<std::string(const std::string&)>& edit_;
    std::vector<Phrase> phrases_;
    int depth_ = 0;
};

}  // namespace

std::vector<Phrase> phrases_of(const MoveTree& tree, const std::function<std::string(const std::string&)>& edit) {
    return PhraseCollector(tree, edit).whole();
}

std::string without_commands(std::string comment, std::string_view prefix) {
    for (auto start = comment.find(prefix); start != std::string::npos; start = comment.find(prefix, start)) {
        const std::size_t end = comment.find(']', start);
        comment.erase(start, end == std::string::npos ? end : end + 1 - start);
    }
    return std::string(text::trim(comment));
}

}  // namespace chess::pgn
