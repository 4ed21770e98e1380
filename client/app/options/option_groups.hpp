#pragma once

#include <vector>

#include "client/app/options/options.hpp"

// The options of chess-client, by subject. Each group fills in the `Options`, which must outlive it. Its options throw
// `cli::UsageError`, and may look at those of the groups above.
namespace chess::client {

using Takes = cli::Option::Takes;

std::vector<cli::Option> server_options(Options& options);
std::vector<cli::Option> lichess_options(Options& options);
std::vector<cli::Option> destination_options(Options& options, const Settings& settings);
std::vector<cli::Option> game_options(Options& options);
std::vector<cli::Option> export_options(Options& options);
std::vector<cli::Option> file_options(Options& options);
std::vector<cli::Option> screen_options(Options& options);

/// Throws if there is a destination already.
void go_to(Options& options, Destination destination);

/// The chosen variant. Throws if this machine does not have it.
const Variant& offline_variant(const Options& options);

}  // namespace chess::client
