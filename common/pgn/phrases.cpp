#include "common/pgn/phrases.hpp"

#include <functional>
#include <ranges>

#include "common/base/text.hpp"
#include "common/notation/san.hpp"
#include "common/pgn/token_parsing.hpp"

namespace chess::pgn {
namespace {

/// Walks a tree in reading order: a move, its alternatives, then what follows it. Only variations recurse.
class PhraseCollector {
public:
    PhraseCollector(const MoveTree& tree, const std::function<std::string(const std::string&)>& edit, Marks marks)
        : tree_(tree), edit_(edit), marks_(marks) {}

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
            comment(tree_[choices.front()].afterword, choices.front());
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
        comment(tree_[id].afterword, id);
    }

    void move(MoveTree::Id id, const Position& before) {
        comment(tree_[id].preface, id);
        const std::string san = san_of(before, tree_[id].step);
        const bool runs_on = before.turn() == Color::black && !phrases_.empty() &&
                             phrases_.back().kind == Phrase::Kind::move &&
                             (marks_ == Marks::attached || tree_[phrases_.back().node].nags.empty());
        phrases_.push_back({Phrase::Kind::move, runs_on ? san : numbered(before, san), id, depth_});
        comment(tree_[id].comment, id);
    }

    void comment(const std::string& content, MoveTree::Id id) {
        if (content.empty()) return;
        if (const std::string edited = edit_(content); !text::trim(edited).empty())
            phrases_.push_back({Phrase::Kind::comment, std::string(text::trim(edited)), id, depth_});
    }

    const MoveTree& tree_;
    const std::function<std::string(const std::string&)>& edit_;
    Marks marks_;
    std::vector<Phrase> phrases_;
    int depth_ = 0;
};

}  // namespace

std::vector<Phrase> phrases_of(const MoveTree& tree, const std::function<std::string(const std::string&)>& edit,
                               Marks marks) {
    return PhraseCollector(tree, edit, marks).whole();
}

std::string without_commands(std::string_view comment, std::string_view prefix) {
    std::string kept;
    for (auto start = comment.find(prefix); start != std::string_view::npos; start = comment.find(prefix)) {
        kept += comment.substr(0, start);
        const std::size_t end = comment.find(']', start);
        comment.remove_prefix(end == std::string_view::npos ? comment.size() : end + 1);
    }
    return std::string(text::trim(kept.append(comment)));
}

std::string remarks_on(const MoveTree& tree, MoveTree::Id id) {
    std::string remarks = without_commands(tree[id].comment);
    if (const auto& choices = tree[tree[id].parent].children; !choices.empty() && choices.front() == id) {
        for (const MoveTree::Id choice : choices) remarks.append(" ").append(without_commands(tree[choice].afterword));
    }
    return plain_line(remarks);
}

}  // namespace chess::pgn
