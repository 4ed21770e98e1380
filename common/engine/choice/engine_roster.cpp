#include "common/engine/choice/engine_roster.hpp"

#include "common/base/text.hpp"

namespace chess {
namespace {

std::optional<EngineCommand> if_installed(const std::string& program, const std::string& options) {
    const auto found = EngineCommand::find(program, options);
    return found ? std::optional(*found) : std::nullopt;
}

}  // namespace

Result<EngineRoster, std::string> EngineRoster::find(const std::string& command, const std::string& options) {
    if (const auto read = read_engine_options(options); !read) return read.error();
    EngineRoster roster;
    if (text::trim(command).empty()) {
        roster.stockfish = if_installed("stockfish", options);
    } else if (const auto named = EngineCommand::find(command, options)) {
        roster.named = *named;
    } else {
        return named.error();
    }
    const EngineCommand* first = roster.for_standard_chess();
    const auto fairy = if_installed("fairy-stockfish", first == nullptr ? options : "");
    if (fairy && (first == nullptr || first->words != fairy->words)) roster.fairy_stockfish = fairy;
    return roster;
}

const EngineCommand* EngineRoster::for_standard_chess() const {
    if (named) return &*named;
    if (stockfish) return &*stockfish;
    return fairy_stockfish ? &*fairy_stockfish : nullptr;
}

}  // namespace chess
