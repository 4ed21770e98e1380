#pragma once

#include <cstring>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "common/base/enums.hpp"
#include "common/base/time.hpp"
#include "common/json/value.hpp"

namespace chess::json {

/// Writes one object straight into text. Building a tree first would cost a busy server more than the rules of chess
/// do.
class Writer {
public:
    /// It takes room for so many bytes at once, and more if need be.
    explicit Writer(std::size_t likely_length = 100) : text_(likely_length, ' ') { put("{"); }

    /// Closes the object. `end` follows it.
    std::string finish(std::string_view end = "") &&;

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
        if (value) {
            write(*value);
        } else {
            put("null");
        }
    }
    template <class T>
    void or_default(std::string_view name, const T& value) {
        (*this)(name, value);
    }
    void if_set(std::string_view name, bool value) {
        if (value) (*this)(name, value);
    }
    template <class T>
    void within(std::string_view name, T value, T /*least*/, T /*most*/) {
        (*this)(name, value);
    }

private:
    /// Most pieces are a few bytes of a known length, which this copies without a call, as `append` would not.
    [[gnu::always_inline]] void put(std::string_view piece) {
        std::memcpy(room_for(piece.size()), piece.data(), piece.size());
    }
    void grow(std::size_t count);

    [[gnu::always_inline]] char* room_for(std::size_t count) {
        if (size_ + count > text_.size()) grow(count);
        return &text_[std::exchange(size_, size_ + count)];
    }
    void separate() {
        if (text_[size_ - 1] != '{' && text_[size_ - 1] != '[') put(",");
    }

    /// Names are the program's own, and need no escaping.
    [[gnu::always_inline]] void key(std::string_view name) {
        separate();
        put("\"");
        put(name);
        put("\":");
    }
    void quote(std::string_view text);

    /// Writes the text again, over what `quote` has just made of it.
    void escape(std::string_view text);

    template <class T>
    void write(const T& value) {
        if constexpr (Described<T>) {
            put("{");
            T::fields(value, *this);
            put("}");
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
            put(value ? "true" : "false");
        } else if constexpr (std::is_integral_v<T>) {
            put(std::to_string(value));
        } else {
            write_array(value);
        }
    }

    void write_array(const std::ranges::range auto& elements) {
        put("[");
        for (const auto& element : elements) {
            separate();
            write(element);
        }
        put("]");
    }

    std::string text_;
    std::size_t size_ = 0;  ///< How much of that is written.
};

/// One line, without its end.
template <Described T>
std::string to_text(const T& value) {
    Writer writer;
    T::fields(value, writer);
    return std::move(writer).finish();
}

}  // namespace chess::json
