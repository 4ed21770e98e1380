#include "common/pgn/move_tree.hpp"

#include "common/notation/san.hpp"

namespace chess::pgn {
namespace {

/// The first sign of a number is the one that is written.
constexpr std::array<std::pair<int, std::string_view>, 27> signs{
    {{1, "!"},    {2, "?"},    {3, "!!"},  {4, "??"},  {5, "!?"},   {6, "?!"},  {7, "□"},    {10, "="},   {13, "∞"},
     {13, "~"},   {14, "+/="}, {14, "+="}, {14, "⩲"},  {15, "=/+"}, {15, "=+"}, {15, "⩱"},   {16, "+/-"}, {16, "±"},
     {17, "-/+"}, {17, "∓"},   {18, "+-"}, {18, "+−"}, {19, "-+"},  {19, "−+"}, {44, "=/∞"}, {146, "N"},  {146, "TN"}}};

}  // namespace

std::string_view sign_of(Nag nag) {
    for (const auto& [number, sign] : signs) {
        if (number == static_cast<int>(nag)) return sign;
    }
    return {};
}

std::optional<Nag> nag_signed(std::string_view sign) {
    for (const auto& [number, known] : signs) {
        if (known == sign) return static_cast<Nag>(number);
    }
    return std::nullopt;
}

void play(Position& position, Step step) {
    if (step) return MoveCommand(*step).execute(position);
    PositionState state = position.state();
    state.move_number += state.turn == Color::black ? 1 : 0;
    state.turn = opposite(state.turn);
    state.passed.reset();
    ++state.reversible_plies;
    position.set_state(state);
}

std::string san_of(const Position& position, Step step) {
    return step ? to_san(position, *step) : "--";
}

MoveTree::Id MoveTree::add(Id parent, Step step) {
    nodes_[parent].children.push_back(nodes_.size());
    nodes_.push_back({.step = step, .parent = parent});
    return nodes_.size() - 1;
}

MoveTree::Id MoveTree::find_or_add(Id parent, Step step) {
    for (const Id child : nodes_[parent].children) {
        if (nodes_[child].step == step) return child;
    }
    return add(parent, step);
}

std::vector<MoveTree::Id> MoveTree::path_to(Id id) const {
    std::vector<Id> path;
    for (; id != root; id = nodes_[id].parent) path.push_back(id);
    std::ranges::reverse(path);
    return path;
}

MoveTree::Id MoveTree::end_of_line(Id id) const {
    while (!nodes_[id].children.empty()) id = nodes_[id].children.front();
    return id;
}

Position MoveTree::position_at(Id id) const {
    Position position = start_;
    for (const Id step : path_to(id)) play(position, nodes_[step].step);
    return position;
}

}  // namespace chess::pgn
