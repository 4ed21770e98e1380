#include "tests/support/schema.hpp"

#include <memory>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "tests/harness/paths.hpp"

namespace chess::test {
namespace {

using valijson::adapters::NlohmannJsonAdapter;

void forbid_unlisted_fields(nlohmann::json& node) {
    if (!node.is_structured()) return;
    for (nlohmann::json& child : node) forbid_unlisted_fields(child);
    if (node.contains("properties")) node["additionalProperties"] = false;
}

std::unique_ptr<valijson::Schema> load_schema() {
    auto document = nlohmann::json::parse(read_file(source_file("proto/schema.json")));
    forbid_unlisted_fields(document);
    auto schema = std::make_unique<valijson::Schema>();
    valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(document), *schema);
    return schema;
}

}  // namespace

std::string schema_objections(const json::Value& message) {
    static const auto schema = load_schema();
    static thread_local valijson::Validator validator;
    const auto plain = nlohmann::json::parse(message.dump());
    return validator.validate(*schema, NlohmannJsonAdapter(plain), nullptr) ? ""
                                                                            : "not in the schema: " + message.dump();
}

}  // namespace chess::test
