#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/result.hpp"
#include "common/chess/variant.hpp"
#include "common/engine/search/evaluation.hpp"

// The lines of the Universal Chess Interface, and the user's words for an engine.

namespace chess {

/// Whether the rules are those of standard chess, castling aside, and so need no `UCI_Variant`.
bool is_played_by_every_engine(const Variant& variant);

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

    /// Whether it is a choice in `UCI_Variant`.
    bool lists(const Variant& variant) const { return variants_.contains(variant.engine_name()); }

    /// That option's default, which is its word for standard chess.
    const std::string& usual_variant() const { return usual_variant_; }

private:
    void note_variants(const std::vector<std::string_view>& words);

    std::string name_;
    std::set<std::string> variants_;  ///< From one line, which bounds them.
    std::string usual_variant_ = "chess";
    std::map<std::string, std::optional<std::pair<int, int>>> options_;
};

/// The score and moves of an `info` about the line of that rank, for the side to move. Nothing if it is about another,
/// or has no exact score.
std::optional<Evaluation> read_info(std::string_view line, int rank = 1);

/// Puts together the lines of one search, which an engine gives in an `info` each.
class LineGatherer {
public:
    LineGatherer(int lines, Color to_move) : most_lines_(lines), to_move_(to_move) {}

    /// An evaluation for White, if this `info` completes one. All of its lines are of one depth, and it has no fewer
    /// than any before it: a depth that was cut short is left out.
    std::optional<Evaluation> take(std::string_view info);

private:
    std::optional<Evaluation> read(std::string_view info, int rank) const;
    bool adds_a_move(const Evaluation& next) const;

    int most_lines_;
    Color to_move_;
    Evaluation gathered_;
    std::size_t others_told_ = 0;
};

/// In the case that `parse_uci` reads. Nothing if the line is not a `bestmove`.
std::optional<std::string> read_best_move(std::string_view line);

using EngineOptionValues = std::vector<std::pair<std::string, std::string>>;

/// From such as "Threads=2, Hash=64". The error is a sentence.
Result<EngineOptionValues, std::string> read_engine_options(const std::string& options);

/// How to start an engine, and the options to give it.
struct EngineCommand {
    std::vector<std::string> words;
    EngineOptionValues options;

    /// `command` is a program and its arguments, with quotes round any that has spaces, or empty for Stockfish.
    /// It is looked for on PATH and in /usr/games, or only on CHESS_ENGINE_PATH if that is set. The error is a
    /// sentence.
    static Result<EngineCommand, std::string> find(const std::string& command, const std::string& options);
};

}  // namespace chess
