#pragma once

#include <filesystem>
#include <string>

#include "common/cli/command_line.hpp"
#include "common/variants/catalog.hpp"

namespace chess {

/// The usual catalog, with the house variants of a TOML file. The error names the file, the line and the cause.
Result<VariantCatalog, std::string> read_variants_file(const std::filesystem::path& file);

/// `--variants-file`, which replaces the catalog. A bad file is wrong usage.
cli::Option variants_file_option(VariantCatalog& catalog);

}  // namespace chess
