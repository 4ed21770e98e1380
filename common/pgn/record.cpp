#include "common/pgn/record.hpp"

#include "common/base/text.hpp"

namespace chess::pgn {
namespace {

auto named(std::string_view name) {
    return [name](const Tags::Pair& pair) {
        return std::ranges::equal(pair.first, name, {}, text::to_lower, text::to_lower);
    };
}

std::string termination_of(const std::optional<Outcome>& outcome) {
    if (!outcome) return "unterminated";
    if (outcome->reason == Reason::timeout) return "time forfeit";
    return outcome->reason == Reason::abandonment || outcome->reason == Reason::aborted ? "abandoned" : "normal";
}

}  // namespace

void Tags::set(std::string_view name, std::string value) {
    if (const auto found = std::ranges::find_if(pairs_, named(name)); found != pairs_.end()) {
        found->second = std::move(value);
    } else {
        pairs_.emplace_back(name, std::move(value));
    }
}

std::optional<std::string> Tags::find(std::string_view name) const {
    const auto found = std::ranges::find_if(pairs_, named(name));
    return found != pairs_.end() ? std::optional(found->second) : std::nullopt;
}

std::string Tags::value_or(std::string_view name, std::string_view otherwise) const {
    const std::string value = find(name).value_or("");
    return value.empty() ? std::string(otherwise) : value;
}

Record Record::of(const Game& game, Tags tags) {
    Record record{.tags = std::move(tags), .moves = MoveTree(game.position_at(0))};
    record.tags.set("Result", std::string(result_of(game.outcome())));
    record.tags.set("Termination", termination_of(game.outcome()));
    for (MoveTree::Id last = MoveTree::root; const MoveCommand& command : game.history())
        last = record.moves.add(last, command.move());
    return record;
}

}  // namespace chess::pgn
