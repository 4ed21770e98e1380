#include "common/cli/command_line.hpp"

#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "common/base/text.hpp"

namespace chess::cli {
namespace {

CLI::Option* declare(CLI::App& app, const Option& option) {
    if (option.takes == Option::Takes::nothing) return app.add_flag(option.name, option.help)->disable_flag_override();
    CLI::Option* declared = app.add_option(option.name, CLI::callback_t(), option.help)->type_name(option.value_name);
    if (option.takes == Option::Takes::optional_value) declared->expected(0, 1);
    return option.takes == Option::Takes::values ? declared->take_all() : declared->take_last();
}

void apply(const Option& option, const CLI::Option& given) {
    for (const std::string& value : given.results()) {
        try {
            option.apply(option.takes == Option::Takes::nothing ? "" : value);
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("{}: {}", option.name, error.what()));
        }
    }
}

}  // namespace

bool CommandLine::parse(int argc, const char* const* argv) const {
    CLI::App app(summary, program);
    app.footer(examples);
    app.set_version_flag("--version", program + " " CHESS_VERSION);
    std::vector<const CLI::Option*> declared;
    declared.reserve(options.size());
    for (const Option& option : options) declared.push_back(declare(app, option));

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& answered) {
        app.exit(answered);
        return false;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    for (std::size_t i = 0; i < options.size(); ++i) apply(options[i], *declared[i]);
    return true;
}

int integer_in(std::string_view text, int least, int most) {
    const auto value = text::to_integer<int>(text::trim(text));
    if (!value || *value < least || *value > most) {
        throw UsageError(fmt::format("expected a whole number from {} to {}, not {}", least, most, text::quoted(text)));
    }
    return *value;
}

int run_program(std::string_view program, const std::function<int()>& body) {
    try {
        return body();
    } catch (const UsageError& error) {
        std::cerr << program << ": " << text::printable(error.what()) << " (see " << program << " --help)\n";
        return exit_usage;
    } catch (const std::exception& error) {
        std::cerr << program << ": " << text::printable(error.what()) << '\n';
        return exit_failure;
    }
}

}  // namespace chess::cli
