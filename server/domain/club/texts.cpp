#include "server/domain/club/texts.hpp"

#include <fmt/format.h>

#include "proto/club/members.hpp"

namespace chess::server {

std::optional<Refusal> objection_to_line(std::string_view line, std::string_view field, std::size_t longest) {
    if (!text::trim(line).empty() && text::printable(line) == line && text::decode(line).size() <= longest)
        return std::nullopt;
    return Refusal{
        ErrorCode::bad_request,
        fmt::format("The field \"{}\" must be 1 to {} characters, without control characters.", field, longest)};
}

std::string tidied(std::string_view words) {
    const std::string normal = text::normalized(text::trim(words));
    return fmt::format("{}", fmt::join(text::split(normal), " "));
}

Result<std::string, Refusal> checked_real_name(std::string_view wanted) {
    const std::string name = tidied(wanted);
    if (name.empty()) return name;
    // Tidying hides control characters, and can make a name longer.
    for (const std::string_view form : {text::trim(wanted), std::string_view(name)}) {
        if (auto objection = objection_to_line(form, "real_name", proto::longest_real_name)) return *objection;
    }
    if (letters_of(name).empty()) return Refusal{ErrorCode::bad_request, "A \"real_name\" needs a letter."};
    return name;
}

std::string letters_of(std::string_view words) {
    std::u32string characters = text::decode(text::unaccented(words));
    std::erase_if(characters, [](char32_t c) { return !text::is_letter_or_digit(c); });
    return text::encode(characters);
}

}  // namespace chess::server
