#pragma once

#include <string>

#include "common/json/value.hpp"

namespace chess::test {

/// What proto/schema.json holds against the message; empty if nothing. Unlike a client, this objects to fields that
/// the schema does not list, so that none goes undocumented.
std::string schema_objections(const json::Value& message);

}  // namespace chess::test
