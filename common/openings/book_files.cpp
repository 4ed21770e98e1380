#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "common/base/encoding.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/openings/opening_book.hpp"
#include "common/openings/opening_table.hpp"
#include "common/pgn/reader.hpp"

namespace chess {
namespace {

/// Fills a book from one file after another. A mistake is thrown, with its file and line.
class BookReader {
public:
    void read(const std::filesystem::path& file) {
        file_ = file.string();
        const auto bytes = files::read_small(file);
        if (!bytes) throw std::runtime_error("there is no file " + file_);
        const std::string content = text::from_file(*bytes);
        const std::string_view body = text::without_byte_order_mark(content);
        if (const auto table = OpeningTable::parse(body)) return read_table(*table);
        pgn::Reader reader([this](const pgn::Entry& entry) { add_tagged(entry); });
        reader.feed(body);
        reader.finish();
    }

    OpeningBook finish() && { return std::move(book_); }

private:
    [[noreturn]] void refuse(std::int64_t line, std::string_view why) const {
        throw std::runtime_error(fmt::format("{}, line {}: {}", file_, line, why));
    }

    void add(const pgn::Entry& entry, const Opening& opening) {
        if (entry.flaw) refuse(entry.flaw->line, entry.flaw->message);
        if (++count_ > OpeningBook::most_openings)
            refuse(entry.line, fmt::format("a book may have {} openings", OpeningBook::most_openings));
        book_.add(entry.final_position, opening);
    }

    void add_tagged(const pgn::Entry& entry) {
        const pgn::Tags& tags = entry.record.tags;
        Opening opening{.eco = tags.value_or("ECO", ""), .name = tags.value_or("Opening", "")};
        if (opening.eco.empty() || opening.name.empty()) return;
        if (const auto variation = tags.find("Variation")) opening.name += ": " + *variation;
        add(entry, opening);
    }

    void read_table(const OpeningTable& table) {
        for (const OpeningTable::Row& row : table.rows) {
            const bool is_whole = !row.opening.eco.empty() && !row.opening.name.empty() && !row.moves.empty();
            const auto entry =
                is_whole ? pgn::read_game(fmt::format("[Event \"\"] {} *", row.moves), row.line) : std::nullopt;
            if (!entry) refuse(row.line, "a row needs a code, a name and moves, with tabs between them");
            add(*entry, row.opening);
        }
    }

    OpeningBook book_;
    std::string file_;
    std::size_t count_ = 0;
};

std::vector<std::filesystem::path> book_files_at(const std::filesystem::path& path) {
    if (!std::filesystem::is_directory(path)) return {path};
    std::vector<std::filesystem::path> found;
    for (const auto& entry : std::filesystem::directory_iterator(path)) {
        const std::string extension = text::lowercase(entry.path().extension().string());
        if (extension == ".tsv" || extension == ".pgn") found.push_back(entry.path());
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace

Result<OpeningBook, std::string> read_opening_book(const std::filesystem::path& path) {
    try {
        BookReader reader;
        for (const std::filesystem::path& file : book_files_at(path)) reader.read(file);
        OpeningBook book = std::move(reader).finish();
        if (!book.empty()) return book;
        return fmt::format(
            "{} names no opening: it needs PGN with the tags ECO and Opening, or a table whose first line "
            "is eco, name and pgn with tabs between them",
            path.string());
    } catch (const std::runtime_error& error) {
        return text::printable(error.what());
    }
}

OpeningBook installed_opening_book() {
    auto book = read_opening_book("/usr/share/pgn-extract/eco.pgn");
    return book ? *std::move(book) : OpeningBook();
}

}  // namespace chess
