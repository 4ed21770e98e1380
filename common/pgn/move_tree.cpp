#include "common/pgn/move_tree.hpp"

#include "common/notation/san.hpp"

namespace chess::pgn {
namespace {

/// The first sign of a number is the one that is written.
constexpr auto usual_signs = std::to_array<std::pair<int, std::string_view>>(
    {{1, "!"},    {2, "?"},    {3, "!!"},   {3, "‼"},    {4, "??"},   {4, "⁇"},     {5, "!?"},   {5, "⁉"},
     {6, "?!"},   {6, "⁈"},    {7, "□"},    {7, "◻"},    {10, "="},   {13, "∞"},    {13, "~"},   {14, "+/="},
     {14, "+="},  {14, "⩲"},   {15, "=/+"}, {15, "=+"},  {15, "⩱"},   {16, "+/-"},  {16, "±"},   {16, "+/−"},
     {16, "+/–"}, {17, "-/+"}, {17, "∓"},   {17, "−/+"}, {17, "–/+"}, {18, "+-"},   {18, "+−"},  {18, "+–"},
     {18, "+—"},  {19, "-+"},  {19, "−+"},  {19, "–+"},  {19, "—+"},  {20, "+--"},  {21, "--+"}, {21, "-++"},
     {22, "⨀"},   {22, "⊙"},   {22, "ʘ"},   {26, "○"},   {32, "⟳"},   {32, "↻"},    {36, "↑"},   {32, "↑↑"},
     {40, "→"},   {40, "->"},  {44, "=/∞"}, {44, "=∞"},  {44, "∞="},  {44, "∞/="},  {44, "=/~"}, {44, "~/="},
     {44, "~="},  {44, "⯹"},   {44, "©"},   {132, "⇆"},  {132, "⇄"},  {132, "<=>"}, {138, "⊕"},  {138, "⨁"},
     {140, "∆"},  {140, "Δ"},  {140, "△"},  {141, "∇"},  {142, "⌓"},  {142, "≥"},   {142, ">="}, {143, "≤"},
     {143, "<="}, {145, "RR"}, {146, "N"},  {146, "TN"}, {220, "D"},  {239, "⇔"},   {240, "⇗"},  {241, "⊞"},
     {242, "⟫"},  {243, "⟪"},  {244, "✕"},  {245, "⊥"}});

}  // namespace

std::string_view sign_of(Nag nag) {
    for (const auto& [number, sign] : usual_signs) {
        if (number == static_cast<int>(nag)) return sign;
    }
    return {};
}

std::optional<Sign> leading_sign(std::string_view text) {
    // This is asked of every move that gives check.
    if (text.empty() || (text.front() >= 'a' && text.front() <= 'z') || text == "+") return std::nullopt;
    std::optional<Sign> longest;
    for (const auto& [number, sign] : usual_signs) {
        if (sign.front() == text.front() && text.starts_with(sign) && (!longest || sign.size() > longest->text.size()))
            longest = {static_cast<Nag>(number), sign};
    }
    return longest;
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
    // Moving nodes to a larger vector is a large part of the cost of reading a game.
    constexpr std::size_t usual_game = 160;
    nodes_.reserve(usual_game);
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
