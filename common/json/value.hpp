#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "common/base/result.hpp"

// JSON to and from structs. A struct takes part by listing its members:
//
//     static void fields(auto& self, auto& field) {
//         field("game", self.game);            // required, unless it is a std::optional
//         field.or_null("rev", self.rev);      // an optional that is written as null
//         field.or_default("pgn", self.pgn);   // keeps its value when absent
//         field.if_set("bot", self.bot);       // a flag that is written only when true
//     }
namespace chess::json {

using Value = nlohmann::json;

inline constexpr int deepest_nesting = 16;

struct SyntaxError {
    std::string message;
};

/// Refuses what is nested deeper than `deepest_nesting`, which could overflow the stack later.
Result<Value, SyntaxError> parse(std::string_view text);

/// One line. Text that is not UTF-8 is mended.
std::string dump(const Value& value);

template <class T>
concept Described = requires(T& value, int& field) { T::fields(value, field); };

template <class T>
concept Labelled = requires(const T& value) { T(value.str()); };

}  // namespace chess::json
