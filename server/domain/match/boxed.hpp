#pragma once

#include <memory>
#include <optional>
#include <utility>

namespace chess::server {

/// An optional value that is large and mostly absent, and so is kept on the heap. It can be replaced, but not changed.
template <class Value>
class Boxed {
public:
    Boxed() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): it is given a value as an optional is.
    Boxed(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}

    explicit operator bool() const { return value_ != nullptr; }
    const Value& operator*() const { return *value_; }
    const Value* operator->() const { return value_.get(); }
    std::optional<Value> unboxed() const { return value_ ? std::optional(*value_) : std::nullopt; }

    /// For the `fields` of its owner. It is written and read as an optional is.
    void as_field(auto& writer, const char* name) const { writer(name, unboxed()); }
    void as_field(auto& reader, const char* name) {
        std::optional<Value> read;
        reader(name, read);
        if (read) *this = Boxed(std::move(*read));
    }

private:
    std::shared_ptr<const Value> value_;
};

}  // namespace chess::server
