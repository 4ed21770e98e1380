#include "server/storage/event_codec.hpp"

#include "common/json/reader.hpp"
#include "common/json/writer.hpp"

namespace chess::server {

std::string encode_change(const Change& change) {
    std::string body;
    json::Writer writer(body);
    writer.tagged(change);
    writer.close();
    return body;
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
