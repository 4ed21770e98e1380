#include "bot.hpp"

namespace chess::sim {

using namespace proto;

void Bot::act() {
    stay_connected();
    if (!greeted_) return;
    if (wants_account_ && !has_account_ && luck_.percent(50))
        return send(Register{.name = id_.str(), .password = "not a secret"});
    std::vector<const State*> unfinished;
    for (const auto& [code, state] : games_) {
        if (state.status == Status::active) unfinished.push_back(&state);
        if (state.status == Status::finished && !state.rematch && luck_.percent(state.offers.empty() ? 2 : 30)) {
            return send(Offer{{code, OfferKind::rematch}});
        }
    }
    if (unfinished.empty() || luck_.percent(2)) return look_for_a_game();
    play_in(*unfinished[luck_.below(static_cast<std::uint32_t>(unfinished.size()))]);
}

void Bot::stay_connected() {
    if (wire_ != nullptr && wire_->is_up()) return;
    greeted_ = false;
    wire_ = world_.connect([this](std::string_view line) { receive(line); });
    send(Hello{.token = token_, .heartbeat = has_heartbeat_, .variants = known_variants()});
    if (pipelines && last_move_) send(*last_move_);
}

void Bot::lose_connection() {
    if (wire_ != nullptr) wire_->cut(!has_heartbeat_ || luck_.percent(50));
}

void Bot::send(const Request& request) {
    if (wire_ == nullptr) return;
    const std::int64_t id = std::ssize(sent_);
    const Millis arrived = wire_->to_server(encode(request, id));
    if (const auto* move = std::get_if<proto::PlayMove>(&request)) attempts_[id] = {move->game, move->rev, arrived};
    if (const auto* accept = std::get_if<Accept>(&request)) attempts_[id] = {accept->game, std::nullopt, arrived};
    sent_.push_back(request);
}

void Bot::receive(std::string_view line) {
    const DecodedNotice decoded = *decode_notice(line);
    const Notice& notice = decoded.notice.value();
    if (const auto* state = std::get_if<State>(&notice)) on_state(*state);
    if (const auto* probe = std::get_if<Probe>(&notice)) send(Pong{probe->probe});
    if (!decoded.id) return;

    const auto id = std::get<std::int64_t>(*decoded.id);
    if (!answered_.insert(id).second) complaints_.insert("a request was answered twice");
    const Request request = sent_.at(static_cast<std::size_t>(id));
    if (const auto attempt = attempts_.find(id); attempt != attempts_.end()) {
        const auto* refusal = std::get_if<Error>(&notice);
        attempt->second.answered = luck_.time();
        attempt->second.found_game_over = refusal != nullptr && refusal->code == ErrorCode::game_over;
    }
    if (const auto* reply = std::get_if<Ok>(&notice)) return on_accepted(request, *reply);
    if (std::get<Error>(notice).code == ErrorCode::bad_token) {
        // The reply to a registration may be lost, and the token with it. The password is not.
        if (wants_account_) return send(LogIn{.name = id_.str(), .password = "not a secret"});
        complaints_.insert("lost: a token");
    }
    if (std::holds_alternative<Hello>(request)) wire_->cut(true);
}

void Bot::on_accepted(const Request& request, const Ok& ok) {
    if (std::holds_alternative<Create>(request)) invitations_.push_back(read_reply<CreateReply>(ok)->game);
    if (const auto* move = std::get_if<proto::PlayMove>(&request))
        accepted_.push_back({move->game, move->rev.value(), move->move});
    const auto reply = read_reply<LoginReply>(ok);
    if (!reply) return;
    has_account_ = reply->player.account;
    if (!std::holds_alternative<Hello>(request)) {
        token_ = reply->token;
        if (!greeted_) wire_->cut(true);
        return;
    }
    greeted_ = true;
    id_ = reply->player.id;
    token_ = reply->token;
    // As the real client does: the move that may not have arrived, and games that may have changed without a word.
    if (last_move_) send(*last_move_);
    for (const auto& [code, state] : games_) {
        if (!state.rematch) send(Join{code});
    }
}

void Bot::on_state(const State& state) {
    if (games_.contains(state.game) && state.rev < games_[state.game].rev) complaints_.insert("a revision went back");
    games_[state.game] = state;
    told_.push_back(state);
    told_.back().legal.clear();
}

void Bot::look_for_a_game() {
    const auto clock = luck_.percent(85)
                           ? std::optional(TimeControl{luck_.percent(50) ? 8s : 30s, luck_.percent(50) ? 0s : 1s})
                           : std::nullopt;
    if (!invitations_.empty() && luck_.percent(60)) {
        send(Join{invitations_.back()});
        invitations_.pop_back();
    } else if (luck_.percent(50)) {
        const VariantName variant(luck_.percent(20) ? "plusser" : "standard");
        send(Seek{.clock = TimeControl{20s, 1s}, .variant = variant, .rated = has_account_ && luck_.percent(70)});
    } else if (games_.size() < 4) {
        const auto all = world_.variants.all();
        const std::size_t drawn = luck_.percent(60) ? luck_.below(static_cast<std::uint32_t>(all.size())) : 0;
        send(Create{.clock = clock, .variant = *all[drawn]});
    }
}

void Bot::send_something_slow(const GameCode& game) {
    if (has_account_ && luck_.percent(30)) return send(LogIn{.name = id_.str(), .password = "not a secret"});
    send(std::array<Request, 4>{GetProfile{}, GetPgn{game}, ExportGames{}, Offer{{game, OfferKind::draw}}}.at(
        luck_.below(4)));
}

void Bot::play_in(const State& state) {
    const GameCode& game = state.game;
    if (goes_berserk && state.ply < 3 && luck_.percent(30)) return send(proto::GoBerserk{game});
    if (!state.offers.empty() && luck_.percent(60)) {
        const AboutOffer offer{game, state.offers.front().kind.value()};
        return send(luck_.percent(offer.kind == OfferKind::draw ? 15 : 70) ? Request(Accept{offer}) : Decline{offer});
    }
    if (luck_.percent(10)) return send(Offer{{game, luck_.percent(60) ? OfferKind::takeback : OfferKind::draw}});
    if (luck_.percent(2))
        return send(
            std::array<Request, 3>{proto::Resign{game}, proto::Abort{game}, proto::Claim{game}}.at(luck_.below(3)));
    if (state.seats[state.turn].value().id != id_) return;
    while (pipelines && luck_.percent(40)) send_something_slow(game);
    last_move_ = {game, state.legal[luck_.below(static_cast<std::uint32_t>(state.legal.size()))], state.rev};
    send(*last_move_);
    if (luck_.percent(15)) send(*last_move_);
}

}  // namespace chess::sim
