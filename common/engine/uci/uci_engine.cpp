#include "common/engine/uci/uci_engine.hpp"

#include <cmath>
#include <system_error>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/notation/fen.hpp"
#include "common/notation/uci.hpp"

namespace chess {
namespace {

std::string position_command(const PlayedLine& line) {
    Position start = line.start();
    if (start.variant().traits().pockets) {
        // Fairy-Stockfish would call the game drawn after fifty moves, which no game with pockets is.
        PositionState state = start.state();
        state.reversible_plies = 0;
        start.set_state(state);
    }
    std::string command = "position fen " + to_fen(start) + (line.moves().empty() ? "" : " moves");
    for (const Move move : line.moves()) command += " " + to_uci(move, start.variant());
    return command;
}

std::string go_command(const Search& search) {
    const std::string depth = search.depth ? fmt::format(" depth {}", *search.depth) : "";
    const auto& clocks = search.clocks;
    if (!clocks) return fmt::format("go{} movetime {}", depth, search.time.count());
    return fmt::format("go{} wtime {} btime {} winc {} binc {}", depth, clocks->left.white.count(),
                       clocks->left.black.count(), clocks->increment.count(), clocks->increment.count());
}

}  // namespace

void UciEngine::search(Search search, Handlers handlers) {
    cancel();
    job_ = {std::move(search), std::move(handlers)};
    proceed();
}

void UciEngine::cancel() {
    job_.reset();
    if (state_ != State::searching) return;
    state_ = State::discarding;
    ask_to_stop();
}

std::optional<bool> UciEngine::plays(const Variant& variant) const {
    if (is_played_by_every_engine(variant)) return true;
    return identified_ ? std::optional(identified_->lists(variant)) : std::nullopt;
}

void UciEngine::identify(std::function<void(const Result<EngineTraits, std::string>&)> done) {
    on_identified_ = std::move(done);
    if (state_ == State::off) start();
}

void UciEngine::proceed() {
    if (job_ && state_ == State::off) start();
    if (!job_ || state_ != State::idle) return;
    const auto before = std::exchange(game_name_, job_->search.game_name);
    if (!before || before == game_name_) return begin(job_->search);
    state_ = State::starting;
    deadline_.set(timeouts_.to_start, [this] { fail("stopped answering"); });
    send("ucinewgame\nisready");
}

void UciEngine::start() {
    state_ = State::starting;
    traits_ = {};
    rules_ = Variant::standard.engine_name();
    lines_ = 1;
    game_name_.reset();
    deadline_.set(timeouts_.to_start, [this] { fail("did not answer as a UCI engine in time"); });
    try {
        // Our own variables and libpq's may hold passwords.
        process_ = std::make_unique<io::ChildProcess>(
            loop_, io::ChildProcess::Config{.command = command_.words, .withheld_prefixes = {"CHESS_", "PG"}},
            io::ChildProcess::Handlers{.on_line = [this](std::string_view line) { on_line(line); },
                                       .on_end = [this] { fail("stopped unexpectedly"); }});
        send("uci");
    } catch (const std::system_error& cause) {
        fail_soon("cannot be started: " + cause.code().message());
    }
}

void UciEngine::on_line(std::string_view line) {
    if (state_ == State::starting) {
        traits_.note(line);
        if (line == "uciok") configure();
        if (line != "readyok") return;
        state_ = State::idle;
        deadline_.cancel();
        identified_ = traits_;
        if (on_identified_) std::exchange(on_identified_, {})(traits_);
        proceed();
    } else if (const auto best_move = read_best_move(line); best_move && state_ != State::idle) {
        conclude(*best_move);
    } else if (state_ == State::searching && job_ && job_->handlers.on_progress) {
        if (const auto evaluation = gatherer_.take(line)) std::function(job_->handlers.on_progress)(*evaluation);
    }
}

void UciEngine::configure() {
    for (const auto& [name, value] : command_.options) {
        if (!traits_.has_option(name)) return fail_soon("has no option " + text::quoted(name));
        set_option(name, value);
    }
    send("ucinewgame\nisready");
}

void UciEngine::begin(const Search& search) {
    const Variant& variant = search.game.position().variant();
    if (!set_rules(variant)) return fail_soon("does not play " + variant.title());
    set_skill(search.skill);
    const int lines = std::clamp(search.lines, 1, Search::most_lines);
    set_lines(lines);
    if (!process_) return;
    gatherer_ = LineGatherer(lines, search.game.position().turn());
    state_ = State::searching;
    constexpr Millis leeway{100};
    deadline_.set(search.time + leeway, [this] { ask_to_stop(); });
    send(position_command(search.game) + "\n" + go_command(search));
}

bool UciEngine::set_rules(const Variant& variant) {
    const bool castles_anywhere = variant.traits().castling == CastlingStyle::from_anywhere;
    if (traits_.has_option("UCI_Chess960")) {
        set_option("UCI_Chess960", castles_anywhere ? "true" : "false");
    } else if (castles_anywhere) {
        return false;
    }
    const bool is_usual = is_played_by_every_engine(variant);
    if (!is_usual && !traits_.lists(variant)) return false;
    if (std::exchange(rules_, variant.engine_name()) != variant.engine_name())
        set_option("UCI_Variant", is_usual ? traits_.usual_variant() : rules_);
    return true;
}

void UciEngine::set_skill(double skill) {
    const bool user_has_set_it = std::ranges::any_of(
        command_.options, [](const auto& option) { return text::lowercase(option.first) == "skill level"; });
    const auto range = traits_.range_of("Skill Level");
    if (!range || user_has_set_it) return;
    // Below zero Fairy-Stockfish plays at random, which the low levels already see to.
    const int least = std::min(std::max(range->first, 0), range->second);
    set_option("Skill Level", std::to_string(std::lround(std::lerp(least, range->second, skill))));
}

void UciEngine::set_lines(int lines) {
    const auto range = traits_.range_of("MultiPV");
    if (!range || std::exchange(lines_, lines) == lines) return;
    set_option("MultiPV", std::to_string(std::min(lines, range->second)));
}

void UciEngine::conclude(const std::string& best_move) {
    deadline_.cancel();
    if (std::exchange(state_, State::idle) == State::discarding || !job_) return proceed();
    const auto request = parse_uci(best_move);
    const MoveResult move = resolve(job_->search.game.position(), request.value_or(MoveRequest()));
    if (!request || !move) return fail("named the illegal move " + text::quoted(best_move));
    const Handlers handlers = std::move(job_->handlers);
    job_.reset();
    handlers.on_done(*move);
}

void UciEngine::ask_to_stop() {
    deadline_.set(timeouts_.to_stop, [this] { fail("stopped answering"); });
    send("stop");
}

void UciEngine::send(const std::string& line) {
    if (process_ && !process_->send(line)) fail_soon("stopped unexpectedly");
}

void UciEngine::set_option(const std::string& name, const std::string& value) {
    send(fmt::format("setoption name {} value {}", name, value));
}

void UciEngine::fail_soon(const std::string& what) {
    process_.reset();
    state_ = State::starting;
    deadline_.set(Millis::zero(), [this, what] { fail(what); });
}

void UciEngine::fail(const std::string& what) {
    const std::string name = traits_.name().empty() ? text::printable(command_.words.front()) : traits_.name();
    const bool is_the_position = state_ != State::starting && job_ && has_too_many_pieces(job_->search.game.position());
    const std::string sentence =
        fmt::format("The engine {} {}.", name,
                    is_the_position ? "cannot take this position: it has more pieces than a game starts with" : what);
    process_.reset();
    deadline_.cancel();
    state_ = State::off;
    const auto job = std::exchange(job_, std::nullopt);
    if (on_identified_) std::exchange(on_identified_, {})(sentence);
    if (job) job->handlers.on_done(sentence);
}

}  // namespace chess
