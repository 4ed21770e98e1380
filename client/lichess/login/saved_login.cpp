#include "client/lichess/login/saved_login.hpp"

#include "client/lichess/api/field.hpp"
#include "client/lichess/api/form.hpp"
#include "client/lichess/login/oauth.hpp"
#include "common/base/environment.hpp"
#include "common/base/files.hpp"
#include "common/json/writer.hpp"

namespace chess::client::lichess {
namespace {

/// Nothing if there is no home.
std::optional<files::Path> file_for(const std::string& origin) {
    constexpr std::size_t longest_name = 200;
    const auto folder = state_folder();
    return folder ? std::optional(*folder / "lichess" / (escaped(origin).substr(0, longest_name) + ".json"))
                  : std::nullopt;
}

}  // namespace

SavedLogin SavedLogin::read(const Site& site) {
    const auto file = file_for(site.url());
    const std::string content = file ? files::read_small(*file).value_or("") : "";
    const json::Value document = document_of(content);
    const Field saved(&document);
    if (saved["site"].text() != site.url()) return {.site = site.url()};
    return {.site = site.url(),
            .token = token_from(saved["token"].text()).value_or(proto::Token()),
            .is_from_oauth = saved["oauth"].flag(),
            .fingerprint = saved["fingerprint"].text()};
}

void SavedLogin::write() const {
    const auto file = file_for(site);
    if (!file) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory), "HOME is not set");
    files::replace(*file, json::to_text(*this) + '\n');
}

bool SavedLogin::remove() const {
    const auto file = file_for(site);
    return file && std::filesystem::remove(*file);
}

}  // namespace chess::client::lichess
