#include "client/screens/explorer/exploration.hpp"

#include <algorithm>
#include <utility>

#include "client/model/wording/opening_text.hpp"
#include "common/chess/legality.hpp"
#include "common/notation/san.hpp"

namespace chess::client {
namespace {

std::string text_of(const MainLine& line) {
    std::string text;
    Position position = line.start;
    for (const Move move : line.moves) {
        const std::string san = to_san(position, move);
        const bool has_number = text.empty() || position.turn() == Color::white;
        text.append(text.empty() ? "" : " ").append(has_number ? numbered(position, san) : san);
        MoveCommand(move).execute(position);
    }
    return text;
}

MainLine way_from(const Position& root, const std::vector<MoveCommand>& played) {
    MainLine line{.start = root};
    for (const MoveCommand& command : played) line.moves.push_back(command.move());
    return line;
}

}  // namespace

void ResultTally::add(std::string_view result) {
    ++games;
    if (result == "1-0") ++wins.white;
    if (result == "0-1") ++wins.black;
    if (result == "1/2-1/2") ++draws;
}

Exploration::Exploration(std::shared_ptr<GameCollection> collection, const OpeningBook& book, const Position& root)
    : collection_(std::move(collection)), book_(book), root_(root), position_(root) {
    collection_->index_positions();
}

const Survey& Exploration::survey() const {
    const std::pair games(collection_->positions().games(), collection_->replacements());
    if (std::exchange(surveyed_games_, games) == games) return survey_;

    const GameIndex& index = collection_->index();
    const std::vector<PositionIndex::Visit> found = visits();
    survey_ = {.opening = opening_text(found)};
    for (const Move move : legal_moves(position_)) survey_.moves.push_back({.move = move});
    for (const auto [game, ply] : found) {
        const std::string& result = index.entries()[game].result;
        survey_.all.add(result);
        const auto move = index.lines().move_at(game, ply);
        if (!move) continue;
        const auto row = std::ranges::find(survey_.moves, *move, &Survey::Continuation::move);
        if (row != survey_.moves.end()) row->results.add(result);
    }
    std::erase_if(survey_.moves, [](const Survey::Continuation& row) { return row.results.games == 0; });
    for (Survey::Continuation& row : survey_.moves) row.san = to_san(position_, row.move);
    std::ranges::sort(survey_.moves, [](const Survey::Continuation& a, const Survey::Continuation& b) {
        return a.results.games != b.results.games ? a.results.games > b.results.games : a.san < b.san;
    });
    return survey_;
}

bool Exploration::follow(Move move) {
    if (line_.size() == MainLine::most_plies) return false;
    line_.emplace_back(move).execute(position_);
    on_moved(std::nullopt);
    return true;
}

bool Exploration::go_back() {
    if (line_.empty()) return false;
    const Move undone = line_.back().move();
    line_.back().undo(position_);
    line_.pop_back();
    on_moved(undone);
    return true;
}

void Exploration::restart_from(const Position& root) {
    root_ = position_ = root;
    line_.clear();
    on_moved(std::nullopt);
}

std::size_t Exploration::row() const {
    const auto& moves = survey().moves;
    const auto found = std::ranges::find_if(moves, [this](const auto& row) { return row.move == highlighted_; });
    return found == moves.end() ? 0 : static_cast<std::size_t>(found - moves.begin()) + 1;
}

void Exploration::set_row(std::size_t row) {
    const auto& moves = survey().moves;
    highlighted_.reset();
    if (row > 0 && !moves.empty()) highlighted_ = moves[std::min(row, moves.size()) - 1].move;
}

void Exploration::set_side(std::optional<Color> side) {
    side_ = side;
    surveyed_games_.reset();
}

GameSelection Exploration::selection() const {
    const std::optional<Move> move = row() > 0 ? highlighted_ : std::nullopt;
    MainLine way = way_from(root_, line_);
    if (move) way.moves.push_back(*move);
    GameSelection selection{.collection = collection_,
                            .title = title() + (way.moves.empty() ? "" : ": " + text_of(way)),
                            .position = move ? after(position_, *move) : position_};
    for (const auto [game, ply] : visits()) {
        if (!move || collection_->index().lines().move_at(game, ply) == move) selection.games.push_back(game);
    }
    return selection;
}

std::string Exploration::title() const {
    const std::string& file = collection_->index().file();
    const std::string name = file.substr(file.rfind('/') + 1);
    return side_ ? name + ", as " + std::string(title_of(*side_)) : name;
}

std::string Exploration::line_text() const {
    return text_of(way_from(root_, line_));
}

std::vector<PositionIndex::Visit> Exploration::visits() const {
    std::vector<PositionIndex::Visit> found = collection_->positions().visits(position_);
    const auto& entries = collection_->index().entries();
    if (side_) std::erase_if(found, [&](const auto& visit) { return entries[visit.game].own_side != side_; });
    return found;
}

std::string Exploration::opening_text(const std::vector<PositionIndex::Visit>& visits) const {
    if (const Opening* opening = way_from(root_, line_).opening_in(book_)) return label_of(*opening);
    if (visits.empty()) return "";
    // The root may lie deep in a game, past its last named position.
    const GameIndex& index = collection_->index();
    const auto [game, ply] = visits.front();
    if (const Opening* opening = index.lines().at(game).opening_in(book_, ply)) return label_of(*opening);

    // Tags name a whole game, so they say only where a position led.
    const Opening& tagged = index.entries()[game].tagged;
    const bool all_agree =
        std::ranges::all_of(visits, [&](const auto& visit) { return index.entries()[visit.game].tagged == tagged; });
    return book_.empty() && all_agree && tagged != Opening() ? "Led to " + label_of(tagged) : "";
}

void Exploration::on_moved(std::optional<Move> highlighted) {
    highlighted_ = highlighted;
    surveyed_games_.reset();
    set_hand({});
}

}  // namespace chess::client
