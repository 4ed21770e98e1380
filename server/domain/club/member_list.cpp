#include "server/domain/club/member_list.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "proto/club/members.hpp"
#include "server/domain/club/list_columns.hpp"
#include "server/domain/club/texts.hpp"

namespace chess::server {
namespace {

constexpr std::size_t most_title_rows = 50;

/// The first of the rows with the most known columns, so that a title which has the word "Name" is passed over.
std::span<const SheetRow> from_the_header_on(std::span<const SheetRow> rows) {
    const auto top = rows.first(std::min(rows.size(), most_title_rows + 1));
    const auto header =
        std::ranges::max_element(top, {}, [](const SheetRow& row) { return ListColumns(row.cells).count_known(); });
    return rows.subspan(static_cast<std::size_t>(header - top.begin()));
}

/// No rating is below 100, so a mark before three digits can only set off the thousands: "1.650" is 1650.
std::optional<int> whole_number_in(std::string cell) {
    constexpr std::string_view digits = "0123456789";
    if (cell.size() > 1 && text::to_integer<int>(cell.substr(0, 1))) {
        const std::size_t group = cell.find_first_of(digits, 1);
        const bool has_mark = group != std::string::npos && text::decode(cell.substr(1, group - 1)).size() == 1 &&
                              letters_of(cell.substr(1, group - 1)).empty();
        if (has_mark && std::min(cell.find_first_not_of(digits, group), cell.size()) == group + 3)
            cell.erase(1, group - 1);
    }
    const std::size_t point = cell.find_first_of(".,");
    const auto whole = text::to_integer<std::uint16_t>(cell.substr(0, point));
    if (!whole) return std::nullopt;
    if (point == std::string::npos) return *whole;
    if (cell.find_first_not_of(digits, point + 1) != std::string::npos) return std::nullopt;
    return *whole + (cell[point + 1] >= '5' ? 1 : 0);
}

Result<std::optional<int>, std::string> rating_in_cell(const std::string& cell) {
    const auto number = whole_number_in(cell);
    if (number >= MemberList::lowest_rating && number <= MemberList::highest_rating) return number;
    const std::string word = letters_of(cell);
    if (number == 0 || word.empty() || std::ranges::count(text::split("na none null unrated unr"), word) > 0)
        return std::optional<int>();
    return fmt::format("The rating {} is no number from {} to {}. Leave it empty for a member who has none.",
                       text::quoted(cell), MemberList::lowest_rating, MemberList::highest_rating);
}

std::optional<std::string> flaw_of_name(const std::string& name) {
    const std::string shown = text::quoted(name);
    if (name.empty()) return "There is no name.";
    if (name.find("\uFFFD") != std::string::npos)
        return "The name " + shown + " has a line break, a tab or a character that cannot be read. Type it again.";
    if (text::decode(name).size() > proto::longest_real_name)
        return fmt::format("The name {} is longer than {} characters.", shown, proto::longest_real_name);
    const std::string letters = letters_of(name);
    const std::string_view word = std::string_view(letters).substr(0, letters.find_last_not_of("0123456789") + 1);
    if (word.empty()) return "The name " + shown + " has no letter.";
    if (std::ranges::count(text::split("total totals grandtotal subtotal average"), word) > 0)
        return shown + " looks like a sum, and not a member. Remove the row.";
    // Under a header of one column, nothing shows which delimiter the rows were written with.
    if (const std::size_t mark = name.find_first_of(",;");
        mark != std::string::npos && (name[mark] == ';' || name.find_first_of("0123456789", mark) != std::string::npos))
        return "The name " + shown + " looks like several cells. Give each column a heading, with the same delimiter.";
    return std::nullopt;
}

Result<ListedMember, std::string> member_in(const SheetRow& row, const ListColumns& columns) {
    for (std::size_t place = columns.headings().size(); place < row.cells.size(); ++place) {
        if (tidied(row.cells[place]).empty()) continue;
        return text::quoted(row.cells[place]) + " is under no heading. Put a cell that holds the delimiter in quotes.";
    }
    const auto cell = [&](ListColumn column) { return columns.cell(column, row.cells); };
    ListedMember member{.line = row.line, .name = cell(ListColumn::name), .real_name = cell(ListColumn::real_name)};
    if (member.real_name.empty())
        member.real_name = tidied(cell(ListColumn::first_name) + " " + cell(ListColumn::last_name));
    if (member.real_name.empty()) member.real_name = member.name;
    if (member.name.empty()) member.name = member.real_name;
    for (const std::string& name : {member.name, member.real_name}) {
        if (auto flaw = flaw_of_name(name)) return *flaw;
    }
    const auto rating = rating_in_cell(cell(ListColumn::rating));
    if (!rating) return rating.error();
    member.rating = *rating;
    return member;
}

Result<MemberList, ListProblems> members_under(const ListColumns& columns, std::span<const SheetRow> rows) {
    MemberList list{.unread_columns = columns.unread()};
    ListProblems problems;
    std::map<std::string, int> line_of;
    for (const SheetRow& row : rows) {
        if (row.cells == columns.headings()) continue;  // Lists that were pasted together have it again.
        const auto member = member_in(row, columns);
        if (!member) {
            problems.push_back(fmt::format("line {}: {}", row.line, member.error()));
        } else if (const auto [first, is_new] = line_of.emplace(text::folded(member->name), row.line); !is_new) {
            problems.push_back(
                fmt::format("line {}: {} is on line {} too. Remove one, or tell them apart by an initial.", row.line,
                            text::quoted(member->name), first->second));
        } else {
            list.members.push_back(*member);
        }
    }
    if (!problems.empty()) return problems;
    if (list.members.empty()) return ListProblems{"There is nobody below the header."};
    return list;
}

}  // namespace

int count_known_columns(std::span<const SheetRow> rows) {
    return rows.empty() ? 0 : ListColumns(from_the_header_on(rows).front().cells).count_known();
}

Result<MemberList, ListProblems> read_member_list(std::span<const SheetRow> rows) {
    if (count_known_columns(rows) == 0)
        return ListProblems{R"(There is no header with a column "name", or with "first name" and "last name".)"};
    const auto table = from_the_header_on(rows);
    const ListColumns columns(table.front().cells);
    if (const auto ambiguity = columns.ambiguity())
        return ListProblems{fmt::format("line {}: {}", table.front().line, *ambiguity)};
    if (table.size() - 1 > MemberList::most_members) {
        return ListProblems{fmt::format("There are {} rows, and one import takes {}. Split the file.", table.size() - 1,
                                        MemberList::most_members)};
    }
    return members_under(columns, table.subspan(1));
}

}  // namespace chess::server
