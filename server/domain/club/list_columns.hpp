#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chess::server {

/// What a column of a list of members may hold.
enum class ListColumn : std::uint8_t { name, first_name, last_name, real_name, rating };

/// A row, read as the header of a list of members.
class ListColumns {
public:
    explicit ListColumns(std::vector<std::string> headings);

    /// How many columns have a meaning. It is 0, and the row no header, unless they can name a member.
    int count_known() const;

    bool has(ListColumn column) const { return !places_of(column).empty(); }

    /// Empty if there is no such column, or the row stops short of it.
    std::string cell(ListColumn column, const std::vector<std::string>& row) const;

    /// Says which columns could be meant, if the header leaves that open.
    std::optional<std::string> ambiguity() const;

    std::vector<std::string> unread() const;
    const std::vector<std::string>& headings() const { return headings_; }

private:
    using Places = std::vector<std::size_t>;

    Places& places_of(ListColumn column) { return places_.at(static_cast<std::size_t>(column)); }
    const Places& places_of(ListColumn column) const { return places_.at(static_cast<std::size_t>(column)); }

    std::vector<std::string> headings_;
    std::array<Places, 5> places_;  ///< By column.
};

}  // namespace chess::server
