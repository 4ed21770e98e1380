#include "common/openings/opening_book.hpp"

#include "common/base/text.hpp"
#include "common/chess/repetition.hpp"

namespace chess {
namespace {

std::string bounded_name(std::string_view name) {
    const std::string_view head = text::trim(name).substr(0, OpeningBook::longest_name);
    return text::printable(head.substr(0, text::valid_length(head)));
}

}  // namespace

void OpeningBook::add(const Position& position, const Opening& opening) {
    openings_.try_emplace(fingerprint(position), Opening{bounded_name(opening.eco), bounded_name(opening.name)});
    const int whole_moves = std::min(position.state().move_number - 1, deepest_ply);
    longest_line_ = std::clamp(2 * whole_moves + (position.turn() == Color::black ? 1 : 0), longest_line_, deepest_ply);
}

const Opening* OpeningBook::at(const Position& position) const {
    if (empty() || position.variant() != Variant::standard) return nullptr;
    const auto found = openings_.find(fingerprint(position));
    return found != openings_.end() ? &found->second : nullptr;
}

const Opening* OpeningBook::of(const Game& game) const {
    const int last = empty() ? 0 : std::min(game.ply(), deepest_ply);
    Position position = game.position_at(last);
    for (auto ply = static_cast<std::size_t>(last); ply > 0; --ply) {
        if (const Opening* opening = at(position)) return opening;
        game.history()[ply - 1].undo(position);
    }
    return at(position);
}

const Opening* OpeningBook::of(const pgn::MoveTree& tree, pgn::MoveTree::Id node) const {
    if (empty()) return nullptr;
    Position position = tree.start();
    const Opening* latest = at(position);
    for (int ply = 0; const pgn::MoveTree::Id id : tree.path_to(node)) {
        if (++ply > deepest_ply) break;
        pgn::play(position, tree[id].step);
        if (const Opening* opening = at(position)) latest = opening;
    }
    return latest;
}

void OpeningBook::tag(pgn::Record& record) const {
    if (record.tags.find("ECO") || record.tags.find("Opening")) return;
    const Opening* opening = of(record.moves, record.moves.end_of_line(pgn::MoveTree::root));
    if (opening == nullptr) return;
    record.tags.set("ECO", opening->eco);
    record.tags.set("Opening", opening->name);
}

}  // namespace chess
