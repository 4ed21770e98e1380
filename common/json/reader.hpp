#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "common/base/enums.hpp"
#include "common/base/time.hpp"
#include "common/json/value.hpp"

namespace chess::json {

/// A field is missing or has the wrong type or range. The message names it.
class FieldError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What to do with a name that an enumeration does not have. A newer peer may know more of them.
enum class UnknownNames : std::uint8_t { refuse, ignore };

/// Fills the fields of a struct from an object, and checks each type and range. Throws `FieldError`.
class Reader {
public:
    Reader(const Value& object, UnknownNames unknown_names, std::string path = {});

    template <class T>
    void operator()(const char* name, T& target) const {
        read(required(name), path_ + name, target);
    }
    template <class T>
    void operator()(const char* name, std::optional<T>& target) const {
        T value{};
        if (const Value* found = find(name); found != nullptr && read(*found, path_ + name, value)) {
            target = std::move(value);
        }
    }
    template <class T>
    void or_null(const char* name, std::optional<T>& target) const {
        (*this)(name, target);
    }
    template <class T>
    void or_default(const char* name, T& target) const {
        if (const Value* found = find(name)) read(*found, path_ + name, target);
    }
    void if_set(const char* name, bool& target) const { or_default(name, target); }
    void within(const char* name, Millis& target, Millis least, Millis most) const;
    void within(const char* name, int& target, int least, int most) const;

private:
    /// Null if the field is absent or null.
    const Value* find(const char* name) const;
    const Value& required(const char* name) const;

    [[noreturn]] static void expected(const std::string& path, std::string_view what);
    static const std::string& string_of(const Value& value, const std::string& path);
    static std::int64_t integer_of(const Value& value, const std::string& path, std::int64_t least, std::int64_t most);

    /// Returns false if it ignored an unknown name and left the target alone.
    template <class T>
    bool read(const Value& value, const std::string& path, T& target) const {
        if constexpr (Described<T>) {
            if (!value.is_object()) expected(path, "an object");
            const Reader reader(value, unknown_names_, path + '.');
            T::fields(target, reader);
        } else if constexpr (NamedEnum<T>) {
            return read_name(value, path, target);
        } else if constexpr (Labelled<T> || std::same_as<T, std::string>) {
            target = T(string_of(value, path));
        } else if constexpr (std::same_as<T, bool>) {
            if (!value.is_boolean()) expected(path, "true or false");
            target = value.get<bool>();
        } else if constexpr (std::same_as<T, Millis>) {
            target = Millis(integer_of(value, path, 0, Millis(std::chrono::years(100)).count()));
        } else if constexpr (std::same_as<T, WallTime>) {
            target = WallTime(Millis(integer_of(value, path, 0, Millis(std::chrono::years(8000)).count())));
        } else if constexpr (std::signed_integral<T>) {
            target = static_cast<T>(integer_of(value, path, 0, std::numeric_limits<T>::max()));
        } else {
            if (!value.is_array()) expected(path, "an array");
            for (const Value& element : value) {
                if (!read(element, path, target.emplace_back())) target.pop_back();
            }
        }
        return true;
    }

    template <NamedEnum T>
    bool read_name(const Value& value, const std::string& path, T& target) const {
        if (const auto known = value.is_string() ? from_name<T>(string_of(value, path)) : std::nullopt) {
            target = *known;
            return true;
        }
        if (unknown_names_ == UnknownNames::ignore) return false;
        std::string names;
        for (const T choice : values_of(T{})) names.append(names.empty() ? "one of " : ", ").append(name_of(choice));
        expected(path, names);
    }

    const Value& object_;
    UnknownNames unknown_names_;
    std::string path_;
};

/// Reads the alternative whose `type` the object names, or nothing if there is no such alternative.
template <class Tagged, std::size_t Index = 0>
std::optional<Tagged> read_tagged(const Reader& reader, std::string_view type) {
    if constexpr (Index == std::variant_size_v<Tagged>) {
        return std::nullopt;
    } else {
        using T = std::variant_alternative_t<Index, Tagged>;
        if (type != T::type) return read_tagged<Tagged, Index + 1>(reader, type);
        std::optional<Tagged> tagged(std::in_place, std::in_place_index<Index>);
        T::fields(std::get<Index>(*tagged), reader);
        return tagged;
    }
}

}  // namespace chess::json
