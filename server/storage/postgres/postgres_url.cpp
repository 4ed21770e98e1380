#include "server/storage/postgres/postgres_url.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "server/storage/postgres/libpq.hpp"

namespace chess::server {
namespace {

/// It quotes nothing, since in a malformed URL any part may be a piece of the password.
[[noreturn]] void refuse_url(std::string_view cause) {
    throw std::runtime_error(fmt::format(
        "the database's URL {}; expected postgresql://USER:PASSWORD@HOST:PORT/NAME, with any @ / ? & or % in a part "
        "written as %40 %2F %3F %26 or %25",
        cause));
}

/// Empty ones are kept, since the lists of hosts and of ports go by place.
std::vector<std::string> listed_in(const PostgresUrl::Settings& settings, const std::string& keyword) {
    const auto setting = settings.find(keyword);
    if (setting == settings.end()) return {};
    std::vector<std::string> items(1);
    for (const char letter : setting->second) {
        if (letter == ',') {
            items.emplace_back();
        } else {
            items.back() += letter;
        }
    }
    return items;
}

std::vector<std::string> hosts_in(const PostgresUrl::Settings& settings) {
    return listed_in(settings, settings.contains("host") ? "host" : "hostaddr");
}

/// One port may stand for all.
std::string port_at(const PostgresUrl::Settings& settings, std::size_t place) {
    const std::vector<std::string> ports = listed_in(settings, "port");
    return ports.empty() ? "" : ports[std::min(place, ports.size() - 1)];
}

PostgresUrl::Settings parsed_url(const std::string& url) {
    if (!url.starts_with("postgresql://") && !url.starts_with("postgres://")) refuse_url("is of another kind");
    // libpq would take the rest of such a password for a host or a database, and name that in its errors.
    const std::size_t last_at = url.rfind('@');
    if (last_at != std::string::npos && url.find_first_of("@/?", url.find("//") + 2) < last_at)
        refuse_url("has an @ that does not end the user and password");

    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(libpq().parse(url.c_str(), nullptr),
                                                                                 libpq().free_settings);
    if (!options) refuse_url("is malformed, or has a parameter that libpq does not know");
    PostgresUrl::Settings settings;
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
        if (option->val != nullptr) settings[option->keyword] = option->val;
    }
    return settings;
}

/// A slip of one character can put the password where it would be shown.
void check_for_stray_password(const PostgresUrl::Settings& settings) {
    for (const std::string& port : listed_in(settings, "port")) {
        const auto number = text::to_integer<std::uint16_t>(port);
        if (!port.empty() && number.value_or(0) == 0) refuse_url("has a port that is not a number from 1 to 65535");
    }
    for (const auto& [keyword, value] : settings) {
        const bool is_stray =
            !keyword.ends_with("password") && text::lowercase(value).find("password=") != std::string::npos;
        if (is_stray || (keyword == "user" && value.find(':') != std::string::npos))
            refuse_url("seems to have a password in another of its parts");
    }
}

std::string shown_url(const PostgresUrl::Settings& settings) {
    std::string shown = "postgresql://";
    if (const auto user = settings.find("user"); user != settings.end()) shown += user->second + '@';
    for (std::size_t place = 0; const std::string& host : hosts_in(settings)) {
        if (place > 0) shown += ',';
        shown += host.find(':') == std::string::npos ? host : '[' + host + ']';
        if (const std::string port = port_at(settings, place++); !port.empty()) shown += ':' + port;
    }
    if (const auto name = settings.find("dbname"); name != settings.end()) shown += '/' + name->second;
    return text::printable(shown);
}

}  // namespace

struct PostgresUrl::Shared {
    Settings settings;
    std::atomic<std::size_t> preferred = 0;  ///< A place in the list of hosts.
};

PostgresUrl::PostgresUrl(const std::string& url) : shared_(std::make_shared<Shared>()) {
    shared_->settings = parsed_url(url);
    check_for_stray_password(shared_->settings);
    shown_ = shown_url(shared_->settings);
}

PostgresUrl::Settings PostgresUrl::settings() const {
    Settings settings = shared_->settings;
    const std::size_t first = shared_->preferred;
    for (const char* keyword : {"host", "hostaddr", "port"}) {
        std::vector<std::string> items = listed_in(settings, keyword);
        if (first >= items.size()) continue;
        std::ranges::rotate(items, items.begin() + static_cast<std::ptrdiff_t>(first));
        settings[keyword] = fmt::format("{}", fmt::join(items, ","));
    }
    return settings;
}

void PostgresUrl::prefer(std::string_view host, std::string_view port) const {
    const std::vector<std::string> hosts = hosts_in(shared_->settings);
    for (std::size_t place = 0; place < hosts.size(); ++place) {
        const std::string own_port = port_at(shared_->settings, place);
        if (hosts[place] == host && (own_port.empty() || own_port == port)) shared_->preferred = place;
    }
}

}  // namespace chess::server
