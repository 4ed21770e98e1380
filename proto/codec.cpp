#include "proto/codec.hpp"

#include <utility>

#include "common/json/reader.hpp"
#include "common/json/writer.hpp"

namespace chess::proto {
namespace {

/// Every reply goes by the one type `ok`.
struct TaggedReply {
    static constexpr std::string_view type = Ok::type;
    const AnyReply& reply;

    static void fields(auto& self, auto& field) {
        std::visit([&]<class Reply>(const Reply& specific) { Reply::fields(specific, field); }, self.reply);
    }
};

template <class Message>
std::string line_of(const Message& message, const std::optional<RequestId>& id) {
    json::Writer writer;
    writer.tagged(message);
    if (id) std::visit([&](const auto& value) { writer("id", value); }, *id);
    return std::move(writer).finish("\n");
}

/// Every move makes one. Left to itself, the compiler inlines too little in a file of this size.
[[gnu::flatten]] std::string state_line(const State& state) {
    constexpr std::size_t usual_length = 900;
    json::Writer writer(usual_length);
    writer.tagged(state);
    return std::move(writer).finish("\n");
}

std::optional<RequestId> id_of(const json::Value& object) {
    const auto id = object.find("id");
    if (id == object.end() || id->is_null()) return std::nullopt;
    if (id->is_string()) return id->get<std::string>();
    if (!id->is_number_integer()) throw json::FieldError("The field \"id\" must be a whole number or a string.");
    if (id->is_number_unsigned() && !std::in_range<std::int64_t>(id->get<std::uint64_t>())) {
        return id->get<std::uint64_t>();
    }
    return id->get<std::int64_t>();
}

/// A line taken apart as far as is the same in both directions.
template <class Message>
struct Parts {
    std::optional<RequestId> id;
    std::string type;
    std::optional<Message> message;
    std::optional<Error> error;
};

template <class Message>
Parts<Message> take_apart(std::string_view line, json::UnknownNames unknown_names) {
    Parts<Message> parts;
    const auto object = json::parse(line);
    if (!object) {
        parts.error = {ErrorCode::bad_json, object.error().message};
    } else if (!object->is_object()) {
        parts.error = {ErrorCode::bad_request, R"(A message is a JSON object, such as {"type":"ping"}.)"};
    } else {
        try {
            parts.id = id_of(*object);
            const json::Reader reader(*object, unknown_names);
            reader("type", parts.type);
            parts.message = json::read_tagged<Message>(reader, parts.type);
        } catch (const json::FieldError& error) {
            parts.error = {ErrorCode::bad_request, error.what()};
        }
    }
    return parts;
}

}  // namespace

std::string encode(const Request& request, const std::optional<RequestId>& id) {
    return line_of(request, id);
}

std::string encode(const AnyReply& reply, const std::optional<RequestId>& id) {
    return line_of(TaggedReply{reply}, id);
}

std::string encode(const Error& refusal, const std::optional<RequestId>& id) {
    return line_of(refusal, id);
}

std::string encode(const Event& event) {
    if (const auto* state = std::get_if<State>(&event)) return state_line(*state);
    return line_of(event, std::nullopt);
}

DecodedRequest decode_request(std::string_view line) {
    auto parts = take_apart<Request>(line, json::UnknownNames::refuse);
    if (parts.message) return {.id = std::move(parts.id), .request = std::move(*parts.message)};
    return {.id = std::move(parts.id),
            .request = parts.error.value_or(
                Error{ErrorCode::unknown_type, "There is no request of type " + text::quoted(parts.type) + "."})};
}

Result<DecodedNotice, Error> decode_notice(std::string_view line) {
    auto parts = take_apart<Notice>(line, json::UnknownNames::ignore);
    if (parts.error) return *parts.error;
    if (Ok* ok = parts.message ? std::get_if<Ok>(&*parts.message) : nullptr) ok->unread = line;
    return DecodedNotice{.id = std::move(parts.id), .notice = std::move(parts.message)};
}

Result<AnyReply, Error> read_reply_like(AnyReply blank, const Ok& ok) {
    const auto object = json::parse(ok.unread);
    if (!object) return Error{ErrorCode::bad_json, object.error().message};
    try {
        const json::Reader reader(*object, json::UnknownNames::ignore);
        std::visit([&]<class Reply>(Reply& reply) { Reply::fields(reply, reader); }, blank);
    } catch (const json::FieldError& error) {
        return Error{ErrorCode::bad_request, std::string("The server's reply cannot be read. ") + error.what()};
    }
    return blank;
}

}  // namespace chess::proto
