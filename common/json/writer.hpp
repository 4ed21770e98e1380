#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <variant>

#include "common/base/enums.hpp"
#include "common/base/time.hpp"
#include "common/json/value.hpp"

namespace chess::json {

/// Adds the fields of a struct to an object.
class Writer {
public:
    explicit Writer(Value& object) : object_(object) {}

    template <class T>
    void operator()(const char* name, const T& value) {
        object_[name] = write(value);
    }
    template <class T>
    void operator()(const char* name, const std::optional<T>& value) {
        if (value) (*this)(name, *value);
    }
    template <class T>
    void or_null(const char* name, const std::optional<T>& value) {
        object_[name] = value ? write(*value) : Value();
    }
    template <class T>
    void or_default(const char* name, const T& value) {
        (*this)(name, value);
    }
    void if_set(const char* name, bool value) {
        if (value) (*this)(name, value);
    }
    void within(const char* name, Millis value, Millis /*least*/, Millis /*most*/) { (*this)(name, value); }

    template <class T>
    static Value write(const T& value) {
        if constexpr (Described<T>) {
            Value object = Value::object();
            Writer writer(object);
            T::fields(value, writer);
            return object;
        } else if constexpr (NamedEnum<T>) {
            return std::string(name_of(value));
        } else if constexpr (Labelled<T>) {
            return value.str();
        } else if constexpr (std::is_same_v<T, Millis>) {
            return value.count();
        } else if constexpr (std::is_same_v<T, WallTime>) {
            return value.time_since_epoch().count();
        } else if constexpr (std::ranges::range<T> && !std::is_same_v<T, std::string>) {
            Value array = Value::array();
            for (const auto& element : value) array.push_back(write(element));
            return array;
        } else {
            return value;
        }
    }

private:
    Value& object_;
};

/// An object with the `type` of the alternative that is held, and then its fields.
template <class... Types>
Value write_tagged(const std::variant<Types...>& tagged) {
    return std::visit(
        []<class T>(const T& value) {
            Value object = Value::object();
            object["type"] = std::string(T::type);
            Writer writer(object);
            T::fields(value, writer);
            return object;
        },
        tagged);
}

}  // namespace chess::json
