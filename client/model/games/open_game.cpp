#include "client/model/games/open_game.hpp"

namespace chess::client {

OpenGame::OpenGame(KnownGame game, proto::PlayerId viewer) : game_(std::move(game)), viewer_(std::move(viewer)) {
    face(own_color().value_or(Color::white));
}

const proto::PlayerInfo* OpenGame::bot() const {
    for (const Color color : both_colors) {
        if (const auto& seat = game_.state().seats[color]; seat && seat->bot) return &*seat;
    }
    return nullptr;
}

bool OpenGame::plays_both_sides() const {
    const auto& [white, black] = game_.state().seats;
    return white && black && white->id == viewer_ && black->id == viewer_;
}

bool OpenGame::update(const proto::State& state, Instant now) {
    const std::string position_before = game_.state().fen;
    const int ply_before = game_.state().ply;
    const std::optional<Color> color_before = own_color();
    if (!game_.update(state, now)) return false;
    // A server may draw the colours only when the game begins.
    if (const auto color = own_color(); color && color != color_before && !plays_both_sides()) face(*color);
    if (game_.is_finished()) absences_ = {};
    if (game_.state().fen != position_before || !game_.is_active()) {
        pending_.reset();
        advice_.reset();
    }

    if (game_.state().ply < ply_before || !game_.is_active()) premove_.reset();
    if (looking_back_to_) look_at(*looking_back_to_);

    const auto in_hand = hand();
    const Piece* held = in_hand ? piece_at(in_hand->origin) : nullptr;
    if (held == nullptr || held->color() != own_color() || !game_.is_active()) set_hand({});
    return true;
}

void OpenGame::set_absences(const std::vector<proto::Absence>& away, Instant now) {
    absences_ = {};
    if (game_.is_correspondence()) return;  // There, to be away is the rule.
    for (const proto::Absence& absence : away) {
        absences_[absence.color] = {.claimable_from =
                                        absence.claim_in ? std::optional(now + *absence.claim_in) : std::nullopt};
    }
}

void OpenGame::add_chat(std::string line) {
    if (chat_.size() == most_chat_lines) chat_.erase(chat_.begin());
    chat_.push_back(std::move(line));
}

bool OpenGame::may_go_berserk() const {
    const auto color = own_color();
    const auto& event = game_.tournament();
    const proto::State& state = game_.state();
    return color && event && event->arena && game_.is_active() && !state.berserk[*color] && !pending_ &&
           state.ply < (color == Color::white ? 1 : 2);
}

bool OpenGame::may_offer_rematch() const {
    const proto::State& state = game_.state();
    return own_color() && game_.is_finished() && state.seats.white && state.seats.black && !state.rematch &&
           !game_.tournament();
}

Position OpenGame::present_position() const {
    const Position& confirmed = game_.game().position();
    return pending_ ? after(confirmed, pending_->move) : confirmed;
}

Position OpenGame::shown_position() const {
    return looking_back_to_ ? game_.game().position_at(*looking_back_to_) : present_position();
}

std::optional<MoveCommand> OpenGame::shown_move() const {
    if (pending_ && !looking_back_to_) return as_played(game_.game().position(), pending_->move);
    if (shown_ply() == 0) return std::nullopt;
    return game_.game().history()[static_cast<std::size_t>(shown_ply() - 1)];
}

void OpenGame::look_at(int ply) {
    const int last = game_.game().ply();
    if (!looking_back_to_) ply_when_looked_back_ = last;
    looking_back_to_ = std::max(ply, 0) < last ? std::optional(std::max(ply, 0)) : std::nullopt;
}

std::vector<Move> OpenGame::moves_from(const Origin& origin) const {
    const Piece* piece = piece_at(origin);
    if (!is_playing() || piece == nullptr || piece->color() != own_color()) return {};
    const Position position = present_position();
    if (may_move()) return legal_moves_from(position, origin);
    const auto* square = std::get_if<Square>(&origin);
    return square != nullptr ? conceivable_moves(position, *square) : conceivable_drops(position, *piece);
}

}  // namespace chess::client
