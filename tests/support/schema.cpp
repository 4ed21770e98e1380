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

std::unique_ptr<valijson::Schema> load_schema(const std::string& file, bool allows_unlisted_fields) {
    auto document = nlohmann::json::parse(read_file(source_file(file)));
    if (!allows_unlisted_fields) forbid_unlisted_fields(document);
    auto schema = std::make_unique<valijson::Schema>();
    valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(document), *schema);
    return schema;
}

std::string objections(const valijson::Schema& schema, const json::Value& message) {
    static thread_local valijson::Validator validator;
    const auto plain = nlohmann::json::parse(message.dump());
    return validator.validate(schema, NlohmannJsonAdapter(plain), nullptr) ? ""
                                                                           : "not in the schema: " + message.dump();
}

}  // namespace

std::string schema_objections(const json::Value& message) {
    static const auto schema = load_schema("proto/schema.json", false);
    return objections(*schema, message);
}

std::string release_objections(const json::Value& notice) {
    static const auto schema = load_schema("tests/e2e/release-0.1.0/notices.schema.json", true);
    return objections(*schema, notice);
}

}  // namespace chess::test
