#include "common/engine/choice/engine_pool.hpp"

namespace chess {

EnginePool::EnginePool(io::Loop& loop, const EngineRoster& roster, int count) {
    for (int i = 0; i < count; ++i) slots_.emplace_back(loop, roster);
}

bool EnginePool::play(const std::string& game, Job job) {
    cancel(game);
    // The engine that had this game last still knows much about it.
    auto idle = std::ranges::find_if(slots_, [&](const Slot& slot) { return !slot.job && slot.game == game; });
    if (idle == slots_.end()) idle = std::ranges::find_if(slots_, [](const Slot& slot) { return !slot.job; });
    if (idle == slots_.end()) return false;
    idle->game = game;
    begin(*idle, idle->job.emplace(std::move(job)), 0);
    return true;
}

void EnginePool::cancel(const std::string& game) {
    for (Slot& slot : slots_) {
        if (!slot.job || slot.game != game) continue;
        slot.engine.cancel();
        slot.pause.cancel();
        slot.job.reset();
    }
}

bool EnginePool::is_thinking_about(const std::string& game, const Position& position) const {
    return std::ranges::any_of(
        slots_, [&](const Slot& slot) { return slot.job && slot.game == game && slot.position == position; });
}

void EnginePool::begin(Slot& slot, const Job& job, int failures) {
    Search search = job.plan();
    search.game_name = slot.game;
    const Position& position = slot.position.emplace(search.game.position());
    const auto on_done = [this, &slot, &job, &position, failures](const SearchResult& answer) {
        if (answer) return finish(slot, random_move_at(job.level, position, random_).value_or(*answer));
        if (failures == retries) return finish(slot, answer);
        if (job.on_retry) job.on_retry(answer.error());
        slot.pause.set(Millis(100), [this, &slot, &job, failures] { begin(slot, job, failures + 1); });
    };
    // The engine is asked even before a random move, so that one that cannot play this game says so at once.
    slot.engine.search(std::move(search), {.on_done = on_done, .on_progress = job.on_progress});
}

void EnginePool::finish(Slot& slot, const SearchResult& answer) {
    if (const auto job = std::exchange(slot.job, std::nullopt)) job->on_done(answer);
}

}  // namespace chess
