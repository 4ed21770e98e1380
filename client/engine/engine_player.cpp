#include "client/engine/engine_player.hpp"

#include "common/notation/uci.hpp"

namespace chess::client {
namespace {

std::optional<Search::Clocks> clocks_now(const KnownGame& game) {
    const auto& control = game.time_control();
    if (!control) return std::nullopt;
    Search::Clocks clocks{.increment = control->increment};
    for (const Color color : both_colors)
        clocks.left[color] = game.time_left(color, std::chrono::steady_clock::now()).value_or(control->initial);
    return clocks;
}

}  // namespace

EnginePlayer::EnginePlayer(ClientLoop& loop, const Config& config)
    : link_(loop, config.server, config.encrypted, *this),
      engines_(loop, config.roster, config.engines),
      level_(config.level),
      retry_(loop),
      identity_(config.identity) {
    link_.connect();
}

void EnginePlayer::send(proto::Request request) {
    link_.send(proto::encode(request, ++last_id_));
    unanswered_.emplace(last_id_, std::move(request));
}

void EnginePlayer::move_where_due() {
    // Those with a clock first.
    for (const bool timed : {true, false}) {
        for (const auto& [code, game] : games_) {
            if (game.time_control().has_value() != timed) continue;
            const bool is_due = game.is_active() && !game.game().outcome() &&
                                color_in(game.state(), me_.id) == game.state().turn && !answered_.contains(code) &&
                                should_move_in(game);
            if (is_due) {
                think_about(game);
            } else {
                engines_.cancel(code.str());
            }
        }
    }
}

std::optional<proto::OfferKind> EnginePlayer::offer_in(const KnownGame& game) const {
    for (const proto::StandingOffer& offer : game.state().offers) {
        if (color_in(game.state(), me_.id) == opposite(offer.by)) return offer.kind;
    }
    return std::nullopt;
}

void EnginePlayer::on_connected(const std::optional<PeerCertificate>& certificate) {
    if (!certificate || accepts(*certificate)) say_hello();
}

void EnginePlayer::on_notice(const proto::DecodedNotice& decoded) {
    if (!decoded.notice) return;
    const proto::Notice& notice = *decoded.notice;
    if (const auto* id = decoded.id ? std::get_if<std::int64_t>(&*decoded.id) : nullptr) {
        if (const auto sent = unanswered_.extract(*id)) on_reply(sent.mapped(), notice);
    } else if (const auto* probe = std::get_if<proto::Probe>(&notice)) {
        send(proto::Pong{probe->probe});
    } else if (const auto* state = std::get_if<proto::State>(&notice)) {
        on_state(*state);
    } else {
        on_event(notice);
    }
}

void EnginePlayer::on_disconnected(LinkFailure failure) {
    unanswered_.clear();
    answered_.clear();
    for (const auto& [code, game] : games_) engines_.cancel(code.str());
    link_.connect(backoff_.next(Millis(games_.empty() ? 5000 : 2000)));
    on_lost(failure);
}

void EnginePlayer::say_hello() {
    const auto& tokens = identity_.tokens;
    send(proto::Hello{.name = identity_.name,
                      .token = tokens.empty() ? std::nullopt : std::optional(tokens.front()),
                      .heartbeat = true,
                      .bot = true,
                      .variants = proto::known_variants()});
}

void EnginePlayer::on_reply(const proto::Request& request, const proto::Notice& reply) {
    const bool is_hello = std::holds_alternative<proto::Hello>(request);
    if (const auto* refusal = std::get_if<proto::Error>(&reply)) {
        if (is_hello && refusal->code == proto::ErrorCode::bad_token && !std::exchange(identity_.tokens, {}).empty())
            return say_hello();
        if (const auto* join = std::get_if<proto::Join>(&request)) games_.erase(join->game);
        if (const auto* move = std::get_if<proto::PlayMove>(&request)) {
            answered_.erase(move->game);
            retry_.set(std::chrono::seconds(1), [this] { move_where_due(); });
        }
        return on_refused(request, *refusal);
    }
    const auto* ok = std::get_if<proto::Ok>(&reply);
    if (ok == nullptr || !(is_hello || std::holds_alternative<proto::LogIn>(request) ||
                           std::holds_alternative<proto::Register>(request)))
        return;
    const auto accepted = proto::read_reply<proto::LoginReply>(*ok);  // A hello's reply begins as a login's does.
    if (!accepted) return on_refused(request, accepted.error());
    identity_.tokens = {accepted->token};
    if (!is_hello) return link_.connect();  // It has logged in.
    me_ = accepted->player;
    if (const auto hello = proto::read_reply<proto::HelloReply>(*ok)) servers_variants_ = hello->variants;
    backoff_.reset();
    // A game may have ended meanwhile, which only asking shows.
    for (const auto& [code, game] : games_) send(proto::Join{code});
    on_welcomed(identity_);
}

void EnginePlayer::on_state(const proto::State& state) {
    const Instant now = std::chrono::steady_clock::now();
    auto known = games_.find(state.game);
    if (state.moves || known == games_.end() || known->second.state().fen != state.fen) answered_.erase(state.game);
    if (known == games_.end() || !known->second.update(state, now)) {
        const auto game = read_game(state, now);
        if (!game) return;
        known = games_.insert_or_assign(state.game, *game).first;
    }
    const KnownGame game = known->second;
    if (game.is_finished()) {
        engines_.cancel(state.game.str());
        answered_.erase(state.game);
        games_.erase(known);
    }
    on_game(game);
    move_where_due();
}

std::optional<KnownGame> EnginePlayer::read_game(proto::State state, Instant now) {
    const bool is_finished = state.status == proto::Status::finished;
    if (state.rules) {
        if (rules_.size() == most_rules_kept) rules_.clear();
        rules_.insert_or_assign(state.variant, *state.rules);
    } else if (const auto seen = rules_.find(state.variant); seen != rules_.end() && is_finished) {
        // A finished game is forgotten, and the offer of a rematch comes without its rules.
        state.rules = seen->second;
    }
    if (const auto game = KnownGame::from(state, now)) return *game;
    if (is_finished) return std::nullopt;
    if (state.moves) {
        on_unplayable(state);
    } else {
        send(proto::Join{state.game});  // Only a full state describes house pieces.
    }
    return std::nullopt;
}

void EnginePlayer::think_about(const KnownGame& game) {
    if (engines_.is_thinking_about(game.code().str(), game.game().position())) return;
    engines_.play(game.code().str(),
                  {.level = level_,
                   .plan = [this, game] { return search_at(level_, game.game(), clocks_now(game)); },
                   .on_done = [this, code = game.code(), revision = game.state().rev](
                                  const SearchResult& answer) { on_engine_answer(code, revision, answer); }});
}

void EnginePlayer::on_engine_answer(const proto::GameCode& code, proto::Revision revision, const SearchResult& answer) {
    if (const auto known = games_.find(code); known != games_.end()) {
        answered_.insert(code);
        if (answer) {
            send(proto::PlayMove{
                .game = code, .move = to_uci(*answer, known->second.game().position().variant()), .rev = revision});
        } else {
            on_engine_failure(known->second, answer.error());
        }
    }
    move_where_due();
}

}  // namespace chess::client
