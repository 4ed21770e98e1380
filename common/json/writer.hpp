#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <variant>

#include "common/base/enums.hpp"
#include "common/base/time.hpp"
#include "common/json/value.hpp"

namespace chess::json {

/// Writes one object straight into text. Building a tree first would cost a busy server more than the rules of chess
/// do.
class Writer {
public:
    /// Opens the object at the end of the text.
    explicit Writer(std::string& text) : text_(text) { text_ += '{'; }
    void close() { text_ += '}'; }

    /// The `type` of the alternative that is held, and then its fields.
    template <class... Types>
    void tagged(const std::variant<Types...>& tagged) {
        std::visit([this]<class T>(const T& value) { this->tagged(value); }, tagged);
    }
    template <Described T>
    void tagged(const T& value) {
        (*this)("type", T::type);
        T::fields(value, *this);
    }

    template <class T>
    void operator()(std::string_view name, const T& value) {
        key(name);
        write(value);
    }
    template <class T>
    void operator()(std::string_view name, const std::optional<T>& value) {
        if (value) (*this)(name, *value);
    }
    template <class T>
    void or_null(std::string_view name, const std::optional<T>& value) {
        key(name);
        value ? write(*value) : void(text_ += "null");
    }
    template <class T>
    void or_default(std::string_view name, const T& value) {
        (*this)(name, value);
    }
    void if_set(std::string_view name, bool value) {
        if (value) (*this)(name, value);
    }
    void within(std::string_view name, Millis value, Millis /*least*/, Millis /*most*/) { (*this)(name, value); }

private:
    /// Names are the program's own, and need no escaping.
    void key(std::string_view name);
    void quote(std::string_view text);

    template <class T>
    void write(const T& value) {
        if constexpr (Described<T>) {
            Writer inner(text_);
            T::fields(value, inner);
            inner.close();
        } else if constexpr (NamedEnum<T>) {
            quote(name_of(value));
        } else if constexpr (Labelled<T>) {
            quote(value.str());
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            quote(value);
        } else if constexpr (std::is_same_v<T, Millis>) {
            write(value.count());
        } else if constexpr (std::is_same_v<T, WallTime>) {
            write(value.time_since_epoch());
        } else if constexpr (std::is_same_v<T, bool>) {
            text_ += value ? "true" : "false";
        } else if constexpr (std::is_integral_v<T>) {
            text_ += std::to_string(value);
        } else {
            write_array(value);
        }
    }

    void write_array(const std::ranges::range auto& elements) {
        text_ += '[';
        for (const auto& element : elements) {
            if (text_.back() != '[') text_ += ',';
            write(element);
        }
        text_ += ']';
    }

    std::string& text_;
};

/// One line, without its end.
template <Described T>
std::string to_text(const T& value) {
    std::string text;
    Writer writer(text);
    T::fields(value, writer);
    writer.close();
    return text;
}

}  // namespace chess::json
