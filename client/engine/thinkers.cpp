#include "client/engine/thinkers.hpp"

namespace chess::client {

Thinkers::Thinkers(Reactor& reactor, const EngineCommand& command, Level level, int count, Done done)
    : level_(level), done_(std::move(done)) {
    for (int i = 0; i < count; ++i) thinkers_.emplace_back(reactor, command);
}

bool Thinkers::think(const KnownGame& game) {
    for (const Thinker& thinker : thinkers_) {
        if (thinker.game && thinker.game->code() == game.code() && thinker.game->state().fen == game.state().fen)
            return true;
    }
    drop(game.code());
    const auto idle = std::ranges::find_if(thinkers_, [](const Thinker& thinker) { return !thinker.game; });
    if (idle == thinkers_.end()) return false;
    begin(*idle, idle->game.emplace(game), 0);
    return true;
}

void Thinkers::drop(const proto::GameCode& game) {
    for (Thinker& thinker : thinkers_) {
        if (!thinker.game || thinker.game->code() != game) continue;
        thinker.engine.cancel();
        thinker.pause.cancel();
        thinker.game.reset();
    }
}

void Thinkers::begin(Thinker& thinker, const KnownGame& game, int failures) {
    std::optional<Search::Clocks> clocks;
    if (const auto& control = game.time_control()) {
        clocks = {.increment = control->increment};
        for (const Color color : both_colors)
            clocks->left[color] = game.time_left(color, std::chrono::steady_clock::now()).value_or(control->initial);
    }
    // The engine is asked even before a lapse, so that one that cannot play this game says so at once.
    thinker.engine.search(
        search_at(level_, game.game(), clocks),
        {.on_done = [this, &thinker, &game, failures](const Engine::Answer& answer) {
            if (answer) return finish(thinker, lapse_at(level_, game.game().position(), luck_).value_or(*answer));
            if (failures == retries) return finish(thinker, answer);
            thinker.pause.set(Millis(100), [this, &thinker, &game, failures] { begin(thinker, game, failures + 1); });
        }});
}

void Thinkers::finish(Thinker& thinker, const Engine::Answer& answer) {
    if (const auto game = std::exchange(thinker.game, std::nullopt)) done_(game->code(), game->state().rev, answer);
}

}  // namespace chess::client
