#include "client/engine/engine_pool.hpp"

namespace chess::client {

EnginePool::EnginePool(ClientLoop& loop, const EngineCommand& command, Level level, int count, Done done)
    : level_(level), done_(std::move(done)) {
    for (int i = 0; i < count; ++i) slots_.emplace_back(loop, command);
}

bool EnginePool::search(const KnownGame& game) {
    for (const Slot& slot : slots_) {
        if (slot.game && slot.game->code() == game.code() && slot.game->state().fen == game.state().fen) return true;
    }
    cancel(game.code());
    // The engine that had this game last still knows much about it.
    auto idle = std::ranges::find_if(
        slots_, [&](const Slot& slot) { return !slot.game && slot.engine.game_name() == game.code().str(); });
    if (idle == slots_.end()) idle = std::ranges::find_if(slots_, [](const Slot& slot) { return !slot.game; });
    if (idle == slots_.end()) return false;
    begin(*idle, idle->game.emplace(game), 0);
    return true;
}

void EnginePool::cancel(const proto::GameCode& game) {
    for (Slot& slot : slots_) {
        if (!slot.game || slot.game->code() != game) continue;
        slot.engine.cancel();
        slot.pause.cancel();
        slot.game.reset();
    }
}

void EnginePool::begin(Slot& slot, const KnownGame& game, int failures) {
    std::optional<Search::Clocks> clocks;
    if (const auto& control = game.time_control()) {
        clocks = {.increment = control->increment};
        for (const Color color : both_colors)
            clocks->left[color] = game.time_left(color, std::chrono::steady_clock::now()).value_or(control->initial);
    }
    Search search = search_at(level_, game.game(), clocks);
    search.game_name = game.code().str();
    // The engine is asked even before a random move, so that one that cannot play this game says so at once.
    slot.engine.search(
        std::move(search), {.on_done = [this, &slot, &game, failures](const Engine::Answer& answer) {
            if (answer) return finish(slot, random_move_at(level_, game.game().position(), random_).value_or(*answer));
            if (failures == retries) return finish(slot, answer);
            slot.pause.set(Millis(100), [this, &slot, &game, failures] { begin(slot, game, failures + 1); });
        }});
}

void EnginePool::finish(Slot& slot, const Engine::Answer& answer) {
    if (const auto game = std::exchange(slot.game, std::nullopt)) done_(game->code(), game->state().rev, answer);
}

}  // namespace chess::client
