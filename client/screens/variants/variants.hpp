#pragma once

#include "client/core/context.hpp"

namespace chess::client {

/// Adds the list of variants, the choice of one, and their rules.
void add_variants(Features& features);

}  // namespace chess::client
