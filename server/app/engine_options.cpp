#include "server/app/engine_options.hpp"

#include "common/base/text.hpp"

namespace chess::server {

std::vector<cli::Option> engine_options(EngineOptions& engines) {
    using Takes = cli::Option::Takes;
    constexpr int most_engines = 256;
    return {
        {"--engines", Takes::value, "N", "Searches at once for the computer and for analysis; 0 for none (default: 1)",
         [&](const std::string& value) { engines.count = cli::integer_in(value, 0, most_engines); }},
        {"--engine", Takes::value, "COMMAND", "A UCI engine, with any arguments (default: stockfish)",
         [&](const std::string& value) { engines.command = text::trim(value); }},
        {"--engine-option", Takes::values, "NAME=VALUE", "One of its options; may be repeated",
         [&](const std::string& value) {
             if (value.find('=') == std::string::npos)
                 throw cli::UsageError("expected NAME=VALUE, not " + text::quoted(value));
             engines.settings += (engines.settings.empty() ? "" : ",") + value;
         }},
    };
}

}  // namespace chess::server
