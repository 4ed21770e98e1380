#pragma once

#include <compare>
#include <functional>
#include <ostream>
#include <string>
#include <utility>

namespace chess {

/// A string that names one kind of thing, and cannot be mixed up with one that names another.
template <class Tag>
class Label {
public:
    Label() = default;
    explicit Label(std::string text) : text_(std::move(text)) {}

    const std::string& str() const { return text_; }

    struct Hash {
        std::size_t operator()(const Label& label) const noexcept { return std::hash<std::string>()(label.text_); }
    };

    friend auto operator<=>(const Label&, const Label&) = default;
    friend std::ostream& operator<<(std::ostream& out, const Label& label) { return out << label.text_; }

private:
    std::string text_;
};

}  // namespace chess
