#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/base/result.hpp"

// A club's list of members, as a spreadsheet has it.
namespace chess::server {

/// A row that is not empty.
struct SheetRow {
    int line = 0;  ///< Where it starts in the file.
    std::vector<std::string> cells;
};

struct ListedMember {
    int line = 0;
    std::string name;       ///< What the list knows them by, and what their account's name is made from.
    std::string real_name;  ///< The same, unless other columns give it.
    std::optional<int> rating;

    friend bool operator==(const ListedMember&, const ListedMember&) = default;
};

struct MemberList {
    static constexpr std::size_t most_members = 5000;
    static constexpr int lowest_rating = 100;
    static constexpr int highest_rating = 3500;

    std::vector<ListedMember> members;
    std::vector<std::string> unread_columns;  ///< By their headings.
};

/// Each is a sentence, which starts with its line if it has one.
using ListProblems = std::vector<std::string>;

/// How many columns of the header have a meaning here; 0 if there is no header. It tells which delimiter a file has.
int count_known_columns(std::span<const SheetRow> rows);

/// All the members, or all that is wrong. Rows above the header are a title.
Result<MemberList, ListProblems> read_member_list(std::span<const SheetRow> rows);

}  // namespace chess::server
