#include "server/domain/club/list_columns.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/domain/club/texts.hpp"

namespace chess::server {
namespace {

struct ColumnSpellings {
    ListColumn column;
    std::string_view own;     ///< Where a column has this heading, no other counts.
    std::string_view others;  ///< As `letters_of` gives them, with blanks between.
};

constexpr std::array<ColumnSpellings, 5> column_spellings{{
    {ListColumn::name, "name", "names fullname player playername membername nom nombre nome naam"},
    {ListColumn::first_name, "first name",
     "first firstnames fname givenname givennames forename forenames christianname vorname prenom voornaam"},
    {ListColumn::last_name, "last name",
     "last lname surname familyname nachname familienname nomdefamille apellido apellidos cognome achternaam"},
    {ListColumn::real_name, "real name", ""},
    {ListColumn::rating, "rating", "elo fideelo elofide rtg dwz"},
}};

bool is_other_spelling(const std::string& heading, const ColumnSpellings& spellings) {
    if (spellings.column == ListColumn::rating && (heading.starts_with("rating") || heading.ends_with("rating")))
        return true;
    return std::ranges::count(text::split(spellings.others), heading) > 0;
}

}  // namespace

ListColumns::ListColumns(std::vector<std::string> headings) : headings_(std::move(headings)) {
    std::vector<std::string> keys;
    keys.reserve(headings_.size());
    for (const std::string& heading : headings_) keys.push_back(letters_of(heading));
    for (const ColumnSpellings& spellings : column_spellings) {
        const std::string own = letters_of(spellings.own);
        const bool has_own = std::ranges::count(keys, own) > 0;
        for (std::size_t place = 0; place < keys.size(); ++place) {
            if (has_own ? keys[place] == own : is_other_spelling(keys[place], spellings))
                places_of(spellings.column).push_back(place);
        }
    }
    // Beside only one half of a name, as in "Name; Vorname", the name is the other half.
    if (has(ListColumn::first_name) != has(ListColumn::last_name)) {
        const ListColumn missing = has(ListColumn::first_name) ? ListColumn::last_name : ListColumn::first_name;
        places_of(missing).swap(places_of(ListColumn::name));
    }
}

int ListColumns::count_known() const {
    if (!has(ListColumn::name) && !(has(ListColumn::first_name) && has(ListColumn::last_name))) return 0;
    return static_cast<int>(std::ranges::count_if(places_, [](const Places& places) { return !places.empty(); }));
}

std::string ListColumns::cell(ListColumn column, const std::vector<std::string>& row) const {
    const Places& places = places_of(column);
    return places.empty() || places.front() >= row.size() ? "" : tidied(row[places.front()]);
}

std::optional<std::string> ListColumns::ambiguity() const {
    for (const ColumnSpellings& spellings : column_spellings) {
        const Places& places = places_of(spellings.column);
        if (places.size() < 2) continue;
        return fmt::format("Both {} and {} could be the column \"{}\". Give only one of them that heading.",
                           text::quoted(headings_[places[0]]), text::quoted(headings_[places[1]]), spellings.own);
    }
    return std::nullopt;
}

std::vector<std::string> ListColumns::unread() const {
    std::vector<std::string> unread_headings;
    for (std::size_t place = 0; place < headings_.size(); ++place) {
        const auto is_here = [place](const Places& places) { return std::ranges::count(places, place) > 0; };
        const std::string heading = tidied(headings_[place]);
        if (!heading.empty() && std::ranges::none_of(places_, is_here)) unread_headings.push_back(heading);
    }
    return unread_headings;
}

}  // namespace chess::server
