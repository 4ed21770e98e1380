#include "client/model/table.hpp"

#include "common/chess/legality.hpp"

namespace chess::client {

Table::Table(KnownGame game, proto::PlayerId viewer)
    : game_(std::move(game)),
      viewer_(std::move(viewer)),
      bottom_(own_color().value_or(Color::white)),
      cursor_(4, home_rank(bottom_) + forward(bottom_)) {}

bool Table::update(const proto::State& state, Instant now) {
    const std::string position_before = game_.state().fen;
    if (!game_.update(state, now)) return false;
    if (game_.is_finished()) absences_ = {};
    if (game_.state().fen != position_before || !game_.is_active()) pending_.reset();

    const Piece* held = selected_ ? shown_position().at(*selected_) : nullptr;
    if (held == nullptr || held->color() != own_color() || !game_.is_active()) selected_.reset();
    return true;
}

void Table::set_absences(const std::vector<proto::Absence>& away, Instant now) {
    absences_ = {};
    for (const proto::Absence& absence : away) {
        absences_[absence.color] = {.claimable_from =
                                        absence.claim_in ? std::optional(now + *absence.claim_in) : std::nullopt};
    }
}

bool Table::may_offer_rematch() const {
    const proto::State& state = game_.state();
    return own_color() && game_.is_finished() && state.seats.white && state.seats.black && !state.rematch;
}

std::optional<proto::OfferKind> Table::offer_to_answer() const {
    for (const proto::StandingOffer& offer : game_.state().offers) {
        if (offer.kind && own_color() == opposite(offer.by)) return offer.kind;
    }
    return std::nullopt;
}

Position Table::shown_position() const {
    const Position& confirmed = game_.game().position();
    return pending_ ? after(confirmed, pending_->move) : confirmed;
}

std::optional<Move> Table::shown_move() const {
    if (pending_) return pending_->move;
    const auto& history = game_.game().history();
    return history.empty() ? std::nullopt : std::optional(history.back().move());
}

void Table::move_cursor(Step seen) {
    const int sign = forward(bottom_);
    cursor_ = cursor_.shifted({.files = seen.files * sign, .ranks = seen.ranks * sign}).value_or(cursor_);
}

SquareSet Table::targets() const {
    SquareSet squares;
    if (!selected_ || !may_move()) return squares;
    const Position& position = game_.game().position();
    for (const Move move : legal_moves(position)) {
        if (move.from() == selected_) squares |= request_for(move, position.variant()).to;
    }
    return squares;
}

}  // namespace chess::client
