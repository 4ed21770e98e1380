#include "server/full/member_file.hpp"

#include <algorithm>
#include <ostream>
#include <stdexcept>
#include <utility>

#include <csv.h>
#include <fmt/format.h>

#include "common/base/encoding.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "server/domain/club/texts.hpp"

namespace chess::server {
namespace {

struct Sheet {
    std::vector<SheetRow> rows;
    std::optional<int> line_of_open_quote;
};

/// Gives libcsv one line at a time, so as to know where each row starts.
class SheetReader {
public:
    explicit SheetReader(char delimiter) {
        csv_init(&parser_, CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
    }
    SheetReader(const SheetReader&) = delete;
    SheetReader& operator=(const SheetReader&) = delete;
    ~SheetReader() { csv_free(&parser_); }

    Sheet read(std::string_view content) && {
        for (; !content.empty(); ++line_) {
            const std::size_t length = std::min(content.find('\n'), content.size() - 1) + 1;
            if (csv_parse(&parser_, content.data(), length, on_cell, on_row_end, this) != length)
                throw std::runtime_error(csv_strerror(csv_error(&parser_)));
            content.remove_prefix(length);
        }
        // Only now strict: a quote within a bare cell, as around a nickname, is just text.
        csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&parser_, on_cell, on_row_end, this) != 0) sheet_.line_of_open_quote = row_.line;
        return std::move(sheet_);
    }

private:
    static void on_cell(void* bytes, std::size_t size, void* reader) {
        static_cast<SheetReader*>(reader)->row_.cells.emplace_back(std::string_view(static_cast<char*>(bytes), size));
    }

    static void on_row_end(int /*terminator*/, void* reader) {
        SheetReader& self = *static_cast<SheetReader*>(reader);
        SheetRow row = std::exchange(self.row_, {.line = self.line_ + 1});
        if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !tidied(cell).empty(); }))
            self.sheet_.rows.push_back(std::move(row));
    }

    csv_parser parser_{};
    Sheet sheet_;
    int line_ = 1;
    SheetRow row_{.line = 1};
};

/// With a header of one column all delimiters do as well, and the semicolon leaves "Schmidt, Anna" whole.
Sheet sheet_with_best_header(std::string_view content) {
    Sheet best;
    std::pair<int, bool> best_score(-1, false);
    for (const char delimiter : {';', ',', '\t', '|'}) {
        Sheet sheet = SheetReader(delimiter).read(content);
        const std::pair score(count_known_columns(sheet.rows), !sheet.line_of_open_quote);
        if (score <= best_score) continue;
        best = std::move(sheet);
        best_score = score;
    }
    return best;
}

std::string bytes_of_member_file(const std::filesystem::path& file) {
    try {
        if (auto bytes = files::read_small(file)) return std::move(*bytes);
    } catch (const std::system_error& failure) {
        if (failure.code() != std::errc::file_too_large) throw;
        throw std::runtime_error(file.string() + " is larger than 1 MiB; split it, or remove columns");
    }
    throw std::runtime_error("there is no file " + file.string());
}

}  // namespace

Result<MemberList, ListProblems> parse_member_file(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        return ListProblems{"This is a spreadsheet's own format. Save it as CSV."};
    const std::string content = text::from_file(bytes);
    const Sheet sheet = sheet_with_best_header(text::without_byte_order_mark(content));
    if (sheet.line_of_open_quote)
        return ListProblems{fmt::format("line {}: A quote is never closed.", *sheet.line_of_open_quote)};
    return read_member_list(sheet.rows);
}

MemberList read_member_file(const std::filesystem::path& file, std::ostream& problems_out) {
    auto list = parse_member_file(bytes_of_member_file(file));
    if (list) return *std::move(list);
    for (const std::string& problem : list.error()) problems_out << text::printable(problem) << '\n';
    throw std::runtime_error("nothing was imported from " + file.string());
}

}  // namespace chess::server
