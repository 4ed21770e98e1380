#pragma once

#include <utility>
#include <variant>

namespace chess {

/// A value, or the reason why there is none. Refusals travel this way; exceptions are for faults.
template <class Value, class Error>
class [[nodiscard]] Result {
public:
    // NOLINTBEGIN(google-explicit-constructor): `return value;` and `return error;` should both read plainly.
    Result(Value value) : content_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}
    // NOLINTEND(google-explicit-constructor)

    bool ok() const { return content_.index() == 0; }
    explicit operator bool() const { return ok(); }

    /// These throw `std::bad_variant_access` when asked for the half that is not there.
    const Value& operator*() const& { return std::get<0>(content_); }
    Value& operator*() & { return std::get<0>(content_); }
    Value operator*() && { return std::get<0>(std::move(content_)); }
    const Value* operator->() const { return &std::get<0>(content_); }
    Value* operator->() { return &std::get<0>(content_); }
    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<Value, Error> content_;
};

}  // namespace chess
