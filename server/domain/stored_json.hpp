#pragma once

#include <optional>
#include <string>

#include "common/json/reader.hpp"
#include "common/json/writer.hpp"

// A variant of events as the body that a stream keeps. Only sources include this.
namespace chess::server {

template <class Tagged>
std::string to_stored_json(const Tagged& change) {
    json::Writer writer;
    writer.tagged(change);
    return std::move(writer).finish();
}

/// Nothing if the body is none of the variant's types.
template <class Tagged>
std::optional<Tagged> from_stored_json(std::string_view body) {
    const auto object = json::parse(body);
    if (!object) return std::nullopt;
    try {
        const json::Reader reader(*object, json::UnknownNames::refuse);
        std::string type;
        reader("type", type);
        return json::read_tagged<Tagged>(reader, type);
    } catch (const json::FieldError&) {
        return std::nullopt;
    }
}

}  // namespace chess::server
