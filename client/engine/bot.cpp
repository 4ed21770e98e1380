#include "client/engine/bot.hpp"

#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/wording/game_text.hpp"

namespace chess::client {

Bot::Bot(ClientLoop& loop, const Config& config, Policy policy, Host& host)
    : EnginePlayer(loop, config),
      server_(config.server),
      name_(config.identity.name),
      at_once_(config.engines),
      policy_(std::move(policy)),
      host_(host),
      next_poll_(loop) {}

void Bot::on_welcomed(const Identity& identity) {
    host_.keep(identity);
    if (policy_.password && !me().account) return log_in();
    const proto::VariantName& sought = policy_.seeks.front().variant;
    if (!sought.is_known_to_all() && std::ranges::count(servers_variants(), sought.str()) == 0) {
        return host_.on_finished(fmt::format("{} has no variant {}{}{}", server_.str(), text::quoted(sought.str()),
                                             servers_variants().empty() ? "" : ". It has: ",
                                             text::printable(fmt::to_string(fmt::join(servers_variants(), ", ")))));
    }
    online_ = must_look_ = true;
    last_reported_ = {};
    host_.report(fmt::format("connected to {} as {}", server_.str(), me().name));
    // Its unfinished games come first, and count.
    next_poll_.set(Millis(300), [this] { poll(); });
}

void Bot::on_lost(LinkFailure failure) {
    online_ = seeking_ = false;
    promised_.clear();
    opponent_away_.clear();
    next_poll_.cancel();
    if (is_news(failure)) host_.report(explain(failure, server_) + " Trying again.");
}

void Bot::on_game(const KnownGame& game) {
    const proto::GameCode& code = game.code();
    promised_.erase(code);
    if (game.is_active() && under_way_.insert(code).second) {
        seeking_ = false;
        host_.report(fmt::format("game {}: {} - {}, {}", code.str(), game.name_of(Color::white),
                                 game.name_of(Color::black), describe(game.kind())));
        next_poll_.set(Millis::zero(), [this] { poll(); });
    }
    if (game.is_finished() && under_way_.erase(code) > 0) {
        opponent_away_.erase(code);
        host_.report(fmt::format("game {} ended {}: {}", code.str(), game.state().result, game.verdict()));
        if (game.state().result != "*" && ++finished_ == policy_.games_in_all) return host_.on_finished(std::nullopt);
    }
    if (const auto offer = offer_in(game)) {
        const bool agrees = offer == proto::OfferKind::rematch && has_room();
        if (agrees) promised_.insert(code);
        send(agrees ? proto::Request(proto::Accept{{code, *offer}}) : proto::Decline{{code, *offer}});
    }
}

void Bot::on_event(const proto::Notice& event) {
    if (const auto* challenge = std::get_if<proto::Challenged>(&event); challenge != nullptr && challenge->open)
        on_challenged(*challenge);
    if (const auto* presence = std::get_if<proto::Presence>(&event)) on_presence(*presence);
    if (const auto* page = std::get_if<proto::TournamentPage>(&event)) on_tournament(*page);
    if (const auto* news = std::get_if<proto::TournamentNews>(&event)) host_.report(news->text);
}

void Bot::on_refused(const proto::Request& request, const proto::Error& refusal) {
    using proto::ErrorCode;
    if (const auto* join = std::get_if<proto::Join>(&request)) promised_.erase(join->game);
    if (const auto* accept = std::get_if<proto::Accept>(&request)) promised_.erase(accept->game);
    if (std::holds_alternative<proto::Seek>(request)) seeking_ = false;
    if (std::holds_alternative<proto::Seek>(request) && refusal.code == ErrorCode::unsupported_variant)
        return host_.on_finished(refusal.message);
    if (std::holds_alternative<proto::Hello>(request) || std::holds_alternative<proto::LogIn>(request)) {
        if (refusal.code == ErrorCode::login_required && policy_.password) return log_in();
        // For these the server closes the connection in time, and the next one tries again.
        if (refusal.code != ErrorCode::unavailable && refusal.code != ErrorCode::server_full)
            return host_.on_finished(refusal.message);
    }
    if (std::holds_alternative<proto::LookAtTournament>(request) ||
        std::holds_alternative<proto::EnterTournament>(request)) {
        must_look_ = refusal.code == ErrorCode::unavailable || refusal.code == ErrorCode::rate_limited;
        if (!must_look_ && !was_present_) return host_.on_finished(refusal.message);
    }
    const bool is_routine = refusal.code == ErrorCode::stale || refusal.code == ErrorCode::game_over;
    if (!is_routine && is_news(refusal.code)) host_.report(refusal.message);
}

void Bot::on_engine_failure(const KnownGame& game, const std::string& sentence) {
    give_up(game.code(), game.state().ply < 2 && !game.tournament(), sentence);
}

void Bot::on_unplayable(const proto::State& state) {
    promised_.erase(state.game);
    give_up(state.game, state.ply < 2 && !state.tournament,
            fmt::format("The variant {} is not one that this program plays.", text::quoted(state.variant.str())));
}

void Bot::give_up(const proto::GameCode& game, bool may_abort, const std::string& sentence) {
    host_.report(fmt::format("game {} is given up. {}", game.str(), sentence));
    send(may_abort ? proto::Request(proto::Abort{game}) : proto::Resign{game});
}

void Bot::on_challenged(const proto::Challenged& challenge) {
    if (!has_room() || (challenge.kind.variant == Variant::chess960 && !policy_.plays_chess960))
        return send(proto::DeclineChallenge{challenge.game});
    promised_.insert(challenge.game);
    send(proto::Join{challenge.game});
}

void Bot::on_presence(const proto::Presence& presence) {
    opponent_away_.erase(presence.game);
    if (presence.away.empty() || !under_way_.contains(presence.game)) return;
    const auto& wait = presence.away.front().claim_in;
    opponent_away_[presence.game] = wait ? std::optional(std::chrono::steady_clock::now() + *wait) : std::nullopt;
}

void Bot::on_tournament(const proto::TournamentPage& page) {
    const proto::TournamentSummary& event = page.summary;
    const bool is_present = page.you && page.you->attendance == proto::Attendance::present;
    const bool is_no_show = page.you && page.you->attendance == proto::Attendance::no_show;
    if (event.status == proto::TournamentStatus::finished) {
        is_event_over_ = true;
    } else if (is_present && !std::exchange(was_present_, true)) {
        host_.report(fmt::format("entered {}", event.terms.name));
    } else if (!is_present && (is_no_show || !was_present_) && std::exchange(may_enter_, false)) {
        send(proto::EnterTournament{event.tournament});
    }
}

void Bot::log_in() {
    send(proto::LogIn{name_, policy_.password.value_or("")});
}

void Bot::poll() {
    next_poll_.set(poll_interval, [this] { poll(); });
    for (const auto& [game, claimable_from] : opponent_away_) {
        if (claimable_from && *claimable_from <= std::chrono::steady_clock::now()) send(proto::Claim{game});
    }
    if (const auto& tournament = policy_.tournament) {
        if (is_event_over_ && under_way_.empty()) return host_.on_finished(std::nullopt);
        if (!std::exchange(must_look_, false)) return;
        may_enter_ = true;
        send(proto::LookAtTournament{*tournament});
    } else if (!has_room()) {
        if (std::exchange(seeking_, false)) send(proto::CancelSeek{});
    } else if (const auto& rival = policy_.rival) {
        send(proto::Challenge{*rival, policy_.seeks.front()});
    } else if (!std::exchange(seeking_, true)) {
        for (const proto::Seek& seek : policy_.seeks) send(seek);
    }
}

bool Bot::has_room() const {
    const auto busy = std::ssize(promised_) + std::ranges::count_if(games(), [this](const auto& entry) {
                          return entry.second.time_control() || !opponent_away_.contains(entry.first);
                      });
    return online_ && !policy_.tournament && busy < at_once_ &&
           finished_ + busy < policy_.games_in_all.value_or(std::numeric_limits<int>::max());
}

}  // namespace chess::client
