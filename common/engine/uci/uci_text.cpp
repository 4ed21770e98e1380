#include "common/engine/uci/uci_text.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include <fmt/format.h>

#include "common/base/environment.hpp"
#include "common/base/text.hpp"
#include "common/io/child_process.hpp"

namespace chess {
namespace {

using UciWords = std::vector<std::string_view>;

std::optional<int> number_after(const UciWords& words, std::string_view key) {
    const auto found = std::ranges::find(words, key);
    if (words.end() - found < 2) return std::nullopt;
    constexpr int largest = 1'000'000;
    const auto number = text::to_integer<int>(found[1].substr(found[1].starts_with('+') ? 1 : 0));
    return number ? std::optional(std::clamp(*number, -largest, largest)) : std::nullopt;
}

std::vector<std::string> split_command(const std::string& command) {
    if (std::error_code ignored;
        command.find('/') != std::string::npos && std::filesystem::is_regular_file(with_home(command), ignored))
        return {command};
    std::vector<std::string> words;
    std::istringstream stream(command);
    for (std::string word; stream >> std::ws >> std::quoted(word, stream.peek() == '\'' ? '\'' : '"');)
        words.push_back(word);
    return words;
}

std::optional<std::string> find_engine_program(const std::string& name) {
    const auto folders = environment("CHESS_ENGINE_PATH");
    if (!folders || name.find('/') != std::string::npos) return io::find_program(name, {"/usr/games"});
    for (const std::string_view folder : text::split(*folders, ":")) {
        if (std::string path = std::filesystem::path(folder) / name; io::is_program(path)) return path;
    }
    return std::nullopt;
}

}  // namespace

bool is_played_by_every_engine(const Variant& variant) {
    return variant.engine_name() == Variant::standard.engine_name();
}

void EngineTraits::note(std::string_view line) {
    const UciWords words = text::split(line);
    if (words.size() < 3 || words[1] != "name") return;
    const auto type = std::find(words.begin() + 2, words.end(), "type");
    const std::string name = fmt::format("{}", fmt::join(words.begin() + 2, type, " "));
    constexpr std::size_t longest_name = 40;
    if (words[0] == "id") name_ = text::printable(name.substr(0, longest_name));
    if (words[0] != "option" || options_.size() >= most_options) return;
    if (text::lowercase(name) == "uci_variant") note_variants(words);
    const auto least = number_after(words, "min");
    const auto most = number_after(words, "max");
    options_[text::lowercase(name)] = least && most ? std::optional(std::pair(*least, *most)) : std::nullopt;
}

void EngineTraits::note_variants(const UciWords& words) {
    variants_.clear();
    for (std::size_t at = 1; at < words.size(); ++at) {
        if (words[at - 1] == "var") variants_.emplace(words[at]);
        if (words[at - 1] == "default") usual_variant_ = text::printable(words[at]);
    }
}

bool EngineTraits::has_option(std::string_view option) const {
    return options_.contains(text::lowercase(option));
}

std::optional<std::pair<int, int>> EngineTraits::range_of(std::string_view option) const {
    const auto found = options_.find(text::lowercase(option));
    return found != options_.end() ? found->second : std::nullopt;
}

std::optional<Evaluation> read_info(std::string_view line, int rank) {
    UciWords words = text::split(line);
    words.erase(std::ranges::find(words, "string"), words.end());
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    if (!has("score") || words.front() != "info" || has("lowerbound") || has("upperbound") ||
        number_after(words, "multipv").value_or(1) != rank)
        return std::nullopt;

    Evaluation evaluation{.depth = number_after(words, "depth").value_or(0)};
    if (const auto moves = number_after(words, "mate")) {
        evaluation.advantage = Advantage::mate(*moves > 0, std::abs(*moves));
    } else if (const auto amount = number_after(words, "cp")) {
        evaluation.advantage = Advantage::centipawns(*amount);
    } else {
        return std::nullopt;
    }
    constexpr std::ptrdiff_t longest = 24;
    if (const auto line_start = std::ranges::find(words, "pv"); line_start != words.end()) {
        evaluation.line.assign(line_start + 1, line_start + std::min(words.end() - line_start, longest + 1));
    }
    return evaluation;
}

std::optional<Evaluation> LineGatherer::take(std::string_view info) {
    if (auto first = read(info, 1)) {
        gathered_ = std::move(*first);
    } else {
        const int rank = static_cast<int>(gathered_.others.size()) + 2;
        auto next = rank <= most_lines_ ? read(info, rank) : std::nullopt;
        if (!next || next->depth != gathered_.depth || !adds_a_move(*next)) return std::nullopt;
        gathered_.others.push_back(std::move(*next));
    }
    if (gathered_.others.size() < others_told_) return std::nullopt;
    others_told_ = gathered_.others.size();
    return gathered_;
}

std::optional<Evaluation> LineGatherer::read(std::string_view info, int rank) const {
    auto evaluation = read_info(info, rank);
    if (!evaluation) return std::nullopt;
    if (auto& score = evaluation->advantage; score && to_move_ == Color::black) score = score->reversed();
    return evaluation;
}

bool LineGatherer::adds_a_move(const Evaluation& next) const {
    const auto differs = [&](const Evaluation& known) {
        return !known.line.empty() && known.line.front() != next.line.front();
    };
    return !next.line.empty() && differs(gathered_) && std::ranges::all_of(gathered_.others, differs);
}

std::optional<std::string> read_best_move(std::string_view line) {
    const UciWords words = text::split(line);
    if (words.empty() || words.front() != "bestmove") return std::nullopt;
    const std::string move = words.size() > 1 ? text::lowercase(words[1]) : "";
    const bool is_drop = move.find('@') == 1;
    return is_drop ? text::capitalized(move) : move;
}

Result<EngineOptionValues, std::string> read_engine_options(const std::string& options) {
    EngineOptionValues values;
    for (const std::string_view option : text::split(options, ",")) {
        const std::size_t equals = option.find('=');
        if (equals == std::string_view::npos)
            return fmt::format("An engine's option is NAME=VALUE, not {}.", text::quoted(text::trim(option)));
        values.emplace_back(text::printable(text::trim(option.substr(0, equals))),
                            text::printable(text::trim(option.substr(equals + 1))));
    }
    return values;
}

Result<EngineCommand, std::string> EngineCommand::find(const std::string& command, const std::string& options) {
    std::vector<std::string> words = split_command(command);
    if (words.empty()) words = {"stockfish"};
    const auto path = find_engine_program(words.front());
    if (!path) {
        return fmt::format("There is no engine {} on {}.", text::quoted(words.front()),
                           environment("CHESS_ENGINE_PATH") ? "CHESS_ENGINE_PATH" : "PATH or in /usr/games");
    }
    words.front() = *path;
    const auto values = read_engine_options(options);
    if (!values) return values.error();
    return EngineCommand{.words = std::move(words), .options = *values};
}

}  // namespace chess
