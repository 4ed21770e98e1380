#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/text.hpp"
#include "common/json/value.hpp"

// For this layer's sources alone, since it brings the JSON library.
namespace chess::client::lichess {

/// Null if the text is not JSON.
inline json::Value document_of(std::string_view text) {
    auto parsed = json::parse(text);
    return parsed ? *std::move(parsed) : json::Value();
}

/// A place in JSON from a server that changes its shapes without notice. What is missing, or of another type than is
/// asked for, reads as nothing. The document must outlive it.
class Field {
public:
    explicit Field(const json::Value* value) : value_(value != nullptr && !value->is_null() ? value : nullptr) {}

    bool exists() const { return value_ != nullptr; }

    Field operator[](const std::string& name) const {
        return Field(exists() && value_->is_object() && value_->contains(name) ? &value_->at(name) : nullptr);
    }

    /// Those of an array, or the values of an object.
    std::vector<Field> elements() const {
        std::vector<Field> all;
        if (!exists() || !value_->is_structured()) return all;
        for (const json::Value& element : *value_) all.emplace_back(&element);
        return all;
    }

    std::string text() const { return exists() && value_->is_string() ? value_->get<std::string>() : ""; }

    /// Fit for a terminal, and of at most so many characters.
    std::string shown(std::size_t longest) const {
        return text::printable(text::encode(text::decode(text()).substr(0, longest)));
    }

    bool flag(bool otherwise = false) const {
        return exists() && value_->is_boolean() ? value_->get<bool>() : otherwise;
    }

    /// Brought into the range.
    template <class Integer>
    std::optional<Integer> number(Integer least, Integer most) const {
        if (!exists() || !value_->is_number()) return std::nullopt;
        return static_cast<Integer>(
            std::clamp(value_->get<double>(), static_cast<double>(least), static_cast<double>(most)));
    }

private:
    const json::Value* value_;
};

}  // namespace chess::client::lichess
