#include "server/storage/sql/puzzle_columns.hpp"

#include "common/base/text.hpp"

namespace chess::server {
namespace {

std::vector<std::string> words_of_column(const std::string& column) {
    const std::vector<std::string_view> words = text::split(column);
    return {words.begin(), words.end()};
}

}  // namespace

std::string word_column(const std::vector<std::string>& words) {
    std::string column;
    for (const std::string& word : words) column.append(column.empty() ? "" : " ").append(word);
    return column;
}

Puzzle puzzle_at(const Query& row) {
    return {.id = row.text(0),
            .fen = row.text(1),
            .moves = words_of_column(row.text(2)),
            .rating = row.integer(3),
            .themes = words_of_column(row.text(4))};
}

}  // namespace chess::server
