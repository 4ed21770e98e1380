#pragma once

#include "common/pgn/record.hpp"
#include "common/variants/house/house_variant.hpp"

// A game's variant in its tags. A house variant's whole definition goes there, so that the file needs no other.
namespace chess::pgn {

/// Sets none for standard chess.
void set_variant_tags(Tags& tags, const Variant& variant);

/// The variant that the tags name or define, or a sentence that says why there is none.
Result<SharedVariant, std::string> variant_of(const Tags& tags);

}  // namespace chess::pgn
