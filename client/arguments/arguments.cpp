#include "client/arguments/arguments.hpp"

namespace chess::client {

proto::Address address_from(const std::string& value) {
    const auto address = proto::Address::parse(value);
    if (!address)
        throw cli::UsageError("expected HOST or HOST:PORT, with a port from 1 to 65535, not " + text::quoted(value));
    return *address;
}

Pace pace_from(const std::string& value) {
    const auto pace = parse_pace(value);
    if (!pace) throw cli::UsageError(pace.error());
    return *pace;
}

Level level_from(const std::string& value) {
    return Level(cli::integer_in(value, Level::lowest, Level::highest));
}

std::vector<cli::Option> EngineChoice::options() {
    using Takes = cli::Option::Takes;
    return {
        {"--engine", Takes::value, "COMMAND", "A UCI engine, with any arguments (default: stockfish)",
         [this](const std::string& value) { command = value; }},
        {"--engine-option", Takes::values, "NAME=VALUE", "One of its options; may be repeated",
         [this](const std::string& value) {
             if (value.find('=') == std::string::npos)
                 throw cli::UsageError("expected NAME=VALUE, not " + text::quoted(value));
             settings = settings ? *settings + "," + value : value;
         }},
    };
}

}  // namespace chess::client
