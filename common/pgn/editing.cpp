#include "common/pgn/editing.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/pgn/reader.hpp"

namespace chess::pgn {
namespace {

/// In small letters. The writer makes these from the moves' start.
constexpr auto tags_of_the_start = std::to_array<std::string_view>(
    {"fen", "setup", "variant", "housename", "housestart", "housepieces", "housepromotions"});

bool is_name_for_a_new_tag(std::string_view name) {
    constexpr std::size_t longest = 64;
    const auto is_letter = [](char c) { return text::is_lower(c) || text::is_upper(c); };
    return !name.empty() && name.size() <= longest && is_letter(name.front()) &&
           std::ranges::all_of(name, [&](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '_'; });
}

}  // namespace

void remove_line(MoveTree& tree, MoveTree::Id id) {
    std::erase(tree[tree[id].parent].children, id);
}

std::optional<MoveTree::Id> start_of_variation(const MoveTree& tree, MoveTree::Id id) {
    for (; id != MoveTree::root; id = tree[id].parent) {
        if (tree[tree[id].parent].children.front() != id) return id;
    }
    return std::nullopt;
}

void promote(MoveTree& tree, MoveTree::Id start) {
    std::vector<MoveTree::Id>& choices = tree[tree[start].parent].children;
    const auto place = std::ranges::find(choices, start);
    std::rotate(choices.begin(), place, place + 1);
}

void toggle_mark(MoveTree::Node& node, Nag mark) {
    if (std::erase(node.nags, mark) > 0) return;
    std::erase_if(node.nags, [mark](Nag other) {
        return (judges_the_move(mark) && judges_the_move(other)) ||
               (judges_the_position(mark) && judges_the_position(other));
    });
    if (node.nags.size() >= GameBuilder::most_nags) node.nags.pop_back();
    node.nags.insert(judges_the_move(mark) ? node.nags.begin() : node.nags.end(), mark);
}

std::optional<std::string> obstacle_to_tag(const Tags& tags, std::string_view name, std::string_view value) {
    // The writer may add the seven tags and those of the start, and the reader must still take them all.
    constexpr std::size_t most_tags = Reader::most_tags - 7 - tags_of_the_start.size();
    constexpr std::size_t longest_value = Lexer::longest_tag / 4;
    constexpr auto results = std::to_array<std::string_view>({"1-0", "0-1", "1/2-1/2", "*", ""});
    const std::string key = text::lowercase(name);
    if (std::ranges::count(tags_of_the_start, key) > 0)
        return fmt::format("The tag {} belongs to the moves, and cannot be changed.", name);
    if (key == "result" && std::ranges::count(results, value) == 0) return "A result is 1-0, 0-1, 1/2-1/2 or *.";
    if (value.size() > longest_value) return fmt::format("A tag may be {} bytes long.", longest_value);
    if (tags.find(name)) return std::nullopt;
    if (!is_name_for_a_new_tag(name))
        return text::quoted(name) + " is no name for a tag. One has letters and digits, such as Annotator.";
    if (tags.pairs().size() >= most_tags) return "This game has too many tags.";
    return std::nullopt;
}

void change_tag(Record& record, std::string_view name, const std::string& value) {
    if (text::lowercase(name) == "result") record.marker.clear();
    if (!value.empty()) return record.tags.set(text::capitalized(name), value);
    Tags kept;
    for (const auto& [other, its_value] : record.tags.pairs()) {
        if (text::lowercase(other) != text::lowercase(name)) kept.set(other, its_value);
    }
    record.tags = std::move(kept);
}

}  // namespace chess::pgn
