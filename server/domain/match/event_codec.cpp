#include "server/domain/match/event_codec.hpp"

#include "common/json/reader.hpp"
#include "common/json/writer.hpp"

namespace chess::server {

std::string encode_change(const Change& change) {
    json::Writer writer;
    writer.tagged(change);
    return std::move(writer).finish();
}

std::optional<Change> decode_change(std::string_view body) {
    const auto object = json::parse(body);
    if (!object) return std::nullopt;
    try {
        const json::Reader reader(*object, json::UnknownNames::refuse);
        std::string type;
        reader("type", type);
        return json::read_tagged<Change>(reader, type);
    } catch (const json::FieldError&) {
        return std::nullopt;
    }
}

}  // namespace chess::server
