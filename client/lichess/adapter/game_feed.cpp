#include "client/lichess/adapter/game_feed.hpp"

#include <utility>

#include "client/lichess/api/calls.hpp"
#include "common/base/overloaded.hpp"

namespace chess::client::lichess {

GameFeed::GameFeed(const Wiring& wiring, GameId id, OnRefused on_failed)
    : wiring_(wiring), id_(std::move(id)), on_failed_(std::move(on_failed)) {
    open();
}

GameFeed::GameFeed(const Wiring& wiring, Snapshot finished)
    : wiring_(wiring), id_(finished.game.id), known_(std::move(finished)) {}

bool GameFeed::is_pressing() const {
    return !failure_ && (!known_ || (known_->game.kind.clock && !known_->game.progress.is_over()));
}

void GameFeed::when_known(OnKnown then, OnRefused otherwise) {
    if (failure_) return otherwise(*failure_);
    if (known_) return then(*this, *known_);
    waiting_.emplace_back(std::move(then), std::move(otherwise));
}

void GameFeed::tell() const {
    if (!known_) return;
    proto::State state = state_of(known_->game, known_->replay, elapsed(known_->at, now()));
    state.rematch = rematch_;
    wiring_.outlet.tell(std::move(state));
    if (absence_) tell_of_presence();
}

void GameFeed::stop(const proto::Error& reason) {
    failure_ = reason;
    stream_.reset();
    reopening_.reset();
    for (const auto& waiter : std::exchange(waiting_, {})) waiter.second(reason);
}

void GameFeed::open() {
    stream_ = std::make_unique<Stream>(wiring_.api, calls::game_stream(id_),
                                       Stream::Handlers{.on_open = [this] { backoff_.on_opened(now()); },
                                                        .on_line = std::bind_front(&GameFeed::on_line, this),
                                                        .on_end = std::bind_front(&GameFeed::on_end, this),
                                                        .on_refused = std::bind_front(&GameFeed::on_refused, this)});
}

void GameFeed::on_line(std::string_view line) {
    std::visit(Overloaded{[](std::monostate /*unknown*/) {},
                          [this](const FullGame& game) {
                              if (game.id != id_) return;
                              // The stream starts afresh, and says so again if the opponent is still away.
                              if (absence_) take(OpponentGone());
                              take(game);
                          },
                          [this](const Progress& progress) {
                              if (!known_) return;
                              FullGame game = known_->game;
                              game.progress = progress;
                              take(std::move(game));
                          },
                          [this](const ChatLine& chat) {
                              if (wiring_.memory.is_muted && chat.name != wiring_.me.name) return;
                              wiring_.outlet.tell(
                                  proto::Said{.game = code_of(id_), .from = {.name = chat.name}, .text = chat.text});
                          },
                          [this](const OpponentGone& news) { take(news); }},
               read_game_event(line));
}

void GameFeed::on_end(const HttpFailure* failure) {
    stream_.reset();
    if (known_ && known_->game.progress.is_over()) return;
    if (++failures_ > most_failures)
        return wiring_.api.lose(failure != nullptr ? *failure : HttpFailure{"it closes the stream of your game"});
    reopening_ = wiring_.api.outside().after(backoff_.next(now()), [this] { open(); });
}

void GameFeed::on_refused(const proto::Error& refusal) {
    if (refusal.code == proto::ErrorCode::rate_limited) return open();
    if (stream_ && stream_->is_site_at_fault()) {
        // That may pass, and the player's clock runs meanwhile.
        const HttpFailure failure{"it fails to stream your game"};
        return on_end(&failure);
    }
    stop(refusal);
    on_failed_(refusal);
}

void GameFeed::take(FullGame game) {
    auto replay = replay_of(game);
    if (!replay) return on_refused({proto::ErrorCode::unsupported_variant, replay.error()});
    failures_ = 0;
    if (game.progress.is_over()) absence_.reset();
    const Snapshot& known = known_.emplace(Snapshot{std::move(game), *std::move(replay), now()});
    tell();
    for (const auto& waiter : std::exchange(waiting_, {})) waiter.first(*this, known);
}

void GameFeed::take(const OpponentGone& news) {
    absence_.reset();
    if (news.is_gone) absence_ = Absence{news.claim_in ? std::optional(now() + *news.claim_in) : std::nullopt};
    tell_of_presence();
}

void GameFeed::tell_of_presence() const {
    if (!known_) return;
    proto::Presence presence{.game = code_of(id_)};
    if (absence_) {
        const auto& from = absence_->claimable_from;
        presence.away = {{.color = known_->game.players.white.id == wiring_.me.id ? Color::black : Color::white,
                          .claim_in = from ? std::optional(elapsed(now(), *from)) : std::nullopt}};
    }
    wiring_.outlet.tell(std::move(presence));
}

}  // namespace chess::client::lichess
