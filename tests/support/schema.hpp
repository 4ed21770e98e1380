#pragma once

#include <string>

#include "common/json/value.hpp"

namespace chess::test {

/// What proto/schema.json holds against the message; empty if nothing. Unlike a client, this objects to fields that
/// the schema does not list, so that none goes undocumented.
std::string schema_objections(const json::Value& message);

/// The same of a reply or an event, by what the client of release 0.1.0 can read. New fields do no harm.
std::string release_objections(const json::Value& notice);

}  // namespace chess::test
