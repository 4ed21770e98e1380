#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/enums.hpp"
#include "server/doors/http/http_message.hpp"

namespace chess::server {

/// Undoes the %XX escapes of a URL. A percent sign that starts none stays. Nothing unless the result is text.
std::optional<std::string> percent_decoded(std::string_view encoded);

/// What a request says by name: in its query, and in a body that is a form or a JSON object. The body's value wins, and
/// {"a":{"b":1}} gives "a.b". An empty value counts as none.
///
/// A value that is wrong reads as none too, and the first such fault is kept: read them all, and then ask for it.
class Parameters {
public:
    explicit Parameters(const HttpRequest& request);

    std::optional<std::string> text(std::string_view name) const;

    /// True, yes, on or 1, or their opposites, in any letter case.
    std::optional<bool> flag(std::string_view name);

    template <class Integer>
    std::optional<Integer> integer(std::string_view name, Integer least, Integer most) {
        const auto value = whole_number(name, least, most);
        return value ? std::optional(static_cast<Integer>(*value)) : std::nullopt;
    }

    /// A number from 0 to `most` that may have a fraction, as so many thousandths.
    std::optional<std::int64_t> thousandths(std::string_view name, int most);

    template <NamedEnum Enum>
    std::optional<Enum> choice(std::string_view name) {
        const auto given = text(name);
        const auto chosen = given ? from_name<Enum>(*given) : std::nullopt;
        if (!given || chosen) return chosen;
        std::string names;
        for (const Enum value : values_of(Enum{}))
            names.append(names.empty() ? "one of " : ", ").append(name_of(value));
        expect(name, names);
        return std::nullopt;
    }

    /// Adds a name and value from elsewhere, such as the path.
    void set(std::string name, std::string value) { values_.insert_or_assign(std::move(name), std::move(value)); }

    /// These record a fault. The first says that the parameter must be that.
    void expect(std::string_view name, std::string_view what);
    void object(std::string sentence);

    /// A sentence for a person.
    const std::optional<std::string>& fault() const { return fault_; }

private:
    void read_form(std::string_view form);
    void read_json(std::string_view body);
    std::optional<std::int64_t> whole_number(std::string_view name, std::int64_t least, std::int64_t most);

    std::map<std::string, std::string, std::less<>> values_;
    std::optional<std::string> fault_;
};

}  // namespace chess::server
