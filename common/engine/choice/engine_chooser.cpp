#include "common/engine/choice/engine_chooser.hpp"

namespace chess {
namespace {

std::unique_ptr<UciEngine> program_from(io::Loop& loop, const std::optional<EngineCommand>& command) {
    return command ? std::make_unique<UciEngine>(loop, *command, UciEngine::Timeouts()) : nullptr;
}

}  // namespace

EngineChooser::EngineChooser(io::Loop& loop, const EngineRoster& roster)
    : named_(program_from(loop, roster.named)),
      stockfish_(program_from(loop, roster.stockfish)),
      fairy_stockfish_(program_from(loop, roster.fairy_stockfish)),
      built_in_(loop) {}

void EngineChooser::search(Search search, Handlers handlers) {
    cancel();
    pending_ = {std::move(search), std::move(handlers)};
    hand_over();
}

void EngineChooser::cancel() {
    pending_.reset();
    awaited_ = nullptr;
    if (chosen_ != nullptr) std::exchange(chosen_, nullptr)->cancel();
}

std::vector<UciEngine*> EngineChooser::programs_for(const Position& position) const {
    const Variant& variant = position.variant();
    if (is_played_by_every_engine(variant) && named_) return {named_.get()};
    if (variant.engine_name().empty() || has_too_many_pieces(position)) return {};
    std::vector programs{is_played_by_every_engine(variant) ? stockfish_.get() : named_.get(), fairy_stockfish_.get()};
    std::erase(programs, nullptr);
    return programs;
}

void EngineChooser::hand_over() {
    if (!pending_) return;
    const Position& position = pending_->search.game.position();
    Engine* engine = &built_in_;
    for (UciEngine* program : programs_for(position)) {
        const std::optional<bool> plays = program->plays(position.variant());
        if (!plays) return ask_what_it_plays(*program);
        if (!*plays) continue;
        engine = program;
        break;
    }
    Pending job = std::move(*pending_);
    pending_.reset();
    chosen_ = engine;
    engine->search(std::move(job.search), std::move(job.handlers));
}

void EngineChooser::ask_what_it_plays(UciEngine& program) {
    awaited_ = &program;
    program.identify([this, &program](const Result<EngineTraits, std::string>& traits) {
        if (awaited_ != &program) return;
        awaited_ = nullptr;
        if (traits) return hand_over();
        if (const auto job = std::exchange(pending_, std::nullopt)) job->handlers.on_done(traits.error());
    });
}

}  // namespace chess
