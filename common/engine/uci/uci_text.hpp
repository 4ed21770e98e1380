#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"
#include "common/engine/search/evaluation.hpp"

// The lines of the Universal Chess Interface, and the user's words for an engine.

namespace chess {

/// What an engine has said of itself.
class EngineTraits {
public:
    static constexpr std::size_t most_options = 500;

    /// Takes in an `id` or an `option` line, and ignores any other.
    void note(std::string_view line);

    const std::string& name() const { return name_; }
    bool has_option(std::string_view option) const;

    /// Nothing unless the option has a range.
    std::optional<std::pair<int, int>> range_of(std::string_view option) const;

private:
    std::string name_;
    std::map<std::string, std::optional<std::pair<int, int>>> options_;
};

/// The score and first line of an `info`, for the side to move. Nothing if it has no exact score.
std::optional<Evaluation> read_info(std::string_view line);

/// Nothing if the line is not a `bestmove`.
std::optional<std::string> read_best_move(std::string_view line);

/// How to start an engine, and the options to give it.
struct EngineCommand {
    std::vector<std::string> words;
    std::vector<std::pair<std::string, std::string>> options;

    /// `command` is a program and its arguments, with quotes round any that has spaces, or empty for Stockfish.
    /// `options` is such as "Threads=2, Hash=64". The error is a sentence.
    static Result<EngineCommand, std::string> find(const std::string& command, const std::string& options);
};

}  // namespace chess
