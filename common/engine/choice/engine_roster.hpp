#pragma once

#include <optional>
#include <string>

#include "common/engine/uci/uci_text.hpp"

namespace chess {

/// The engine programs that are there to be asked. Any may be missing, or all: the built-in search is always there.
struct EngineRoster {
    std::optional<EngineCommand> named;      ///< By the user.
    std::optional<EngineCommand> stockfish;  ///< Only if none is named.
    std::optional<EngineCommand> fairy_stockfish;

    /// The arguments are as for `EngineCommand::find`, and the options go to the engine for standard chess. It is an
    /// error, in a sentence, if the options cannot be read or an engine that is named is not there.
    static Result<EngineRoster, std::string> find(const std::string& command, const std::string& options);

    /// The one that plays standard chess. Null if that is the built-in search.
    const EngineCommand* for_standard_chess() const;
};

}  // namespace chess
