#include "common/cli/command_line.hpp"

#include <algorithm>
#include <iostream>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <fmt/format.h>

#include "common/base/environment.hpp"
#include "common/base/text.hpp"
#include "common/cli/completion.hpp"
#include "common/cli/manual.hpp"
#include "common/cli/toml_file.hpp"

namespace chess::cli {
namespace {

CLI::Option* declare(CLI::App& app, const Option& option) {
    if (option.takes == Option::Takes::nothing) return app.add_flag(option.name, option.help)->disable_flag_override();
    CLI::Option* declared = app.add_option(option.name, CLI::callback_t(), option.help)->type_name(option.value_name);
    if (option.takes == Option::Takes::optional_value) declared->expected(0, 1);
    return option.takes == Option::Takes::values ? declared->take_all() : declared->take_last();
}

/// An option's values, and where they came from, for an error message.
struct Given {
    std::vector<std::string> values;
    std::string source;
    bool is_present = false;  ///< As a variable or a key, even if without a value.
};

void apply(const Option& option, const Given& given) {
    if (given.values.size() > 1 && option.takes != Option::Takes::values)
        throw UsageError(given.source + ": expected one value");
    for (const std::string& value : given.values) {
        try {
            option.apply(value);
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("{}: {}", given.source, error.what()));
        }
    }
}

Given from_flags(const Option& option, const CLI::Option& declared) {
    Given given{.values = declared.results(), .source = option.name};
    if (option.takes != Option::Takes::values && given.values.size() > 1) given.values = {given.values.back()};
    return given;
}

Given from_environment(const Option& option, const std::string& prefix) {
    Given given{.source = prefix};
    for (const char c : option.name.substr(2)) given.source += c == '-' ? '_' : text::to_upper(c);
    given.is_present = is_in_environment(given.source);
    const auto value = environment(given.source);
    if (value && option.takes != Option::Takes::values) given.values = {*value};
    if (value && option.takes == Option::Takes::values) {
        for (const std::string_view item : text::split(*value, ", ")) given.values.emplace_back(item);
    }
    return given;
}

/// By option name.
std::map<std::string, Given> from_file(const std::string& path, const std::vector<Option>& options) {
    const auto entries = read_toml(path);
    if (!entries) throw UsageError(entries.error().message);
    std::map<std::string, Given> found;
    for (const TomlEntry& entry : *entries) {
        const std::string name = "--" + text::as_key(entry.key);
        const std::string place = fmt::format("{}, line {}", path, entry.line);
        const auto option = std::ranges::find(options, name, &Option::name);
        if (option == options.end() || !option->is_setting) {
            throw UsageError(fmt::format("{}: there is no setting {}", place, text::quoted(entry.key)));
        }
        if (!found.emplace(name, Given{.values = entry.values, .source = place + ": " + entry.key, .is_present = true})
                 .second) {
            throw UsageError(fmt::format("{}: {} is set twice", place, entry.key));
        }
    }
    return found;
}

bool is_on(std::string_view value) {
    const std::string word = text::lowercase(value);
    if (word.empty() || word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    throw UsageError("expected true or false, not " + text::quoted(value));
}

Option config_option() {
    return {.name = "--config", .value_name = "FILE", .help = "Read options from this TOML file"};
}

Option generate_option() {
    return {.name = "--generate",
            .value_name = "WHAT",
            .help = "Print the man page, or completion for bash, zsh or fish",
            .choices = {"man", "bash", "zsh", "fish"}};
}

std::string generate(CommandLine all, const std::string& what) {
    if (!all.environment_prefix.empty()) all.options.push_back(config_option());
    all.options.insert(all.options.end(),
                       {generate_option(),
                        {.name = "--help", .takes = Option::Takes::nothing, .help = "Print the options and exit"},
                        {.name = "--version", .takes = Option::Takes::nothing, .help = "Print the version and exit"}});
    if (what == "man") return manual_page(all, CHESS_VERSION);
    if (what == "bash") return bash_completion(all);
    if (what == "zsh") return zsh_completion(all);
    if (what == "fish") return fish_completion(all);
    throw UsageError("--generate: expected man, bash, zsh or fish, not " + text::quoted(what));
}

}  // namespace

bool CommandLine::parse(int argc, const char* const* argv) const {
    CLI::App app(summary, program);
    app.footer(examples);
    app.set_version_flag("--version", program + " " CHESS_VERSION);
    std::vector<const CLI::Option*> declared;
    declared.reserve(options.size());
    for (const Option& option : options) declared.push_back(declare(app, option));
    const Option config = config_option();
    const CLI::Option* declared_config = environment_prefix.empty() ? nullptr : declare(app, config);

    const CLI::Option* wanted = declare(app, generate_option());

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& answered) {
        app.exit(answered);
        return false;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (!wanted->empty()) {
        std::cout << generate(*this, wanted->results().back());
        return false;
    }

    const auto look_up = [&](const Option& option, const CLI::Option& given) {
        const bool elsewhere =
            given.empty() && !environment_prefix.empty() && option.is_setting && !option.is_positional();
        return elsewhere ? from_environment(option, environment_prefix) : from_flags(option, given);
    };
    const Given path = declared_config != nullptr ? look_up(config, *declared_config) : Given();
    auto in_file = path.values.empty() ? std::map<std::string, Given>() : from_file(path.values.front(), options);
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Given given = look_up(options[i], *declared[i]);
        Given chosen = given.values.empty() ? in_file[options[i].name] : given;
        if (options[i].notices_empty && chosen.values.empty() && (given.is_present || chosen.is_present))
            chosen.values.emplace_back();
        apply(options[i], chosen);
    }
    return true;
}

int integer_in(std::string_view text, int least, int most) {
    const auto value = text::to_integer<int>(text::trim(text));
    if (!value || *value < least || *value > most) {
        throw UsageError(fmt::format("expected a whole number from {} to {}, not {}", least, most, text::quoted(text)));
    }
    return *value;
}

Option flag(std::string name, std::string help, bool& target) {
    return {std::move(name), Option::Takes::nothing, "", std::move(help),
            [&target](const std::string& value) { target = is_on(value); }};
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
