#include "server/full/puzzle_import.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::server {

void PuzzleImport::run(const std::string& file, std::ostream& out) {
    const int before = records_->records().puzzles.count();
    std::optional<std::string> failure;
    try {
        TextInput input(file, ".csv");
        read(input);
    } catch (const std::runtime_error& cause) {
        failure = cause.what();
    }
    tell_flaws();
    if (stored_ > 0) {
        const int total = records_->records().puzzles.count();
        out << fmt::format("Imported {} puzzle{}: {} new, and {} in all now.{}\n", stored_, stored_ == 1 ? "" : "s",
                           total - before, total, flawed_ > 0 ? fmt::format(" Rows left out: {}.", flawed_) : "");
    } else if (!failure) {
        failure = "it holds no puzzle; expected CSV with the columns PuzzleId, FEN, Moves and Rating";
    }
    if (!failure) return;
    throw std::runtime_error(fmt::format("cannot import {}{}: {}", stored_ > 0 ? "the rest of " : "",
                                         file == "-" ? "standard input" : text::printable(file), *failure));
}

void PuzzleImport::read(TextInput& input) {
    PuzzleCsv csv;
    while (const auto line = input.next_line()) {
        ++line_;
        take(line->size() <= TextInput::longest_line ? csv.read(*line) : PuzzleCsv::Flaw{"it is longer than 16 KiB"});
        if (batch_.size() < batch_size) continue;
        store_batch();
        tell_progress(input.percent_read());
    }
    if (!batch_.empty()) store_batch();
}

void PuzzleImport::take(PuzzleCsv::Row row) {
    if (auto* puzzle = std::get_if<Puzzle>(&row)) {
        batch_.push_back(std::move(*puzzle));
    } else if (const auto* flaw = std::get_if<PuzzleCsv::Flaw>(&row)) {
        if (++flawed_ <= most_flaws_told) first_flaws_.push_back(fmt::format("line {}: {}", line_, flaw->phrase));
    } else if (std::holds_alternative<PuzzleCsv::Header>(row) && stored_ == 0 && batch_.empty()) {
        // What stands above the header is a title.
        first_flaws_.clear();
        flawed_ = 0;
    }
}

void PuzzleImport::store_batch() {
    records_->import_puzzles(batch_);
    stored_ += batch_.size();
    batch_.clear();
}

void PuzzleImport::tell_progress(std::optional<int> percent) {
    constexpr std::size_t puzzles_a_line = 2 * batch_size;
    if (!is_terminal_ && stored_ % puzzles_a_line != 0) return;
    notes_ << fmt::format("{} puzzles{}{}", stored_, percent ? fmt::format(", {}% of the file", *percent) : "",
                          is_terminal_ ? '\r' : '\n')
           << std::flush;
    has_open_line_ = is_terminal_;
}

void PuzzleImport::tell_flaws() {
    if (has_open_line_) notes_ << '\n';
    for (const std::string& flaw : first_flaws_) notes_ << text::printable(flaw) << '\n';
    if (flawed_ > first_flaws_.size()) notes_ << fmt::format("and {} more\n", flawed_ - first_flaws_.size());
}

}  // namespace chess::server
