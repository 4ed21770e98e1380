#include "client/saved_state/identity_file.hpp"

#include <set>
#include <system_error>
#include <tuple>

#include "common/json/reader.hpp"
#include "common/json/writer.hpp"

namespace chess::client {
namespace {

namespace fs = std::filesystem;

std::optional<Identity> read_identity(const fs::path& file) {
    const auto object = json::parse(files::read_small(file).value_or(""));
    if (!object) return std::nullopt;
    try {
        Identity identity;
        const json::Reader reader(*object, json::UnknownNames::ignore);
        Identity::fields(identity, reader);
        return identity;
    } catch (const json::FieldError&) {
        return std::nullopt;
    }
}

auto urgency_of(const Identity& identity, const fs::path& file) {
    return std::tuple(identity.engagement == Engagement::timed, !identity.account.empty(), identity.engagement,
                      identity.running, fs::last_write_time(file));
}

bool goes_by(const Identity& identity, const std::string& name) {
    return name.empty() || identity.name == name ||
           (!identity.account.empty() && text::folded(identity.account) == text::folded(name));
}

/// The file itself is replaced on each save, so the lock is one beside it.
std::optional<files::Lock> try_lock(fs::path file) {
    return files::Lock::try_take(file.replace_extension(".lock"));
}

}  // namespace

IdentityFile IdentityFile::claim(const fs::path& folder, const std::string& server, const std::string& name) {
    return choose(folder / "identities" / server, name, true);
}

IdentityFile IdentityFile::share(const fs::path& folder, const std::string& server, const std::string& name) {
    return choose(folder / "identities" / server, name, false);
}

IdentityFile IdentityFile::choose(const fs::path& place, const std::string& name, bool exclusive) {
    files::make_private_folder(place);

    std::optional<IdentityFile> best;
    for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(place), {})) {
        // Only what could be chosen is locked, even for a moment: another client may be looking for its own.
        auto identity = file.extension() == ".json" ? read_identity(file) : std::nullopt;
        if (!identity || !goes_by(*identity, name) ||
            (best && urgency_of(best->identity_, best->path_) >= urgency_of(*identity, file)))
            continue;
        if (auto lock = exclusive ? try_lock(file) : std::nullopt; lock || !exclusive)
            best = IdentityFile(file, std::move(lock), read_identity(file).value_or(*identity));
    }
    if (best) return std::move(*best);

    for (int number = 1; number <= most_per_server; ++number) {
        const fs::path file = place / (std::to_string(number) + ".json");
        if (fs::exists(file)) continue;
        if (auto lock = try_lock(file); lock && !fs::exists(file)) return {file, std::move(lock), {.name = name}};
    }
    throw std::system_error(std::make_error_code(std::errc::too_many_files_open), place.string());
}

void IdentityFile::save(const Identity& identity) {
    identity_ = identity;
    files::replace(path_, json::to_text(identity) + '\n');
}

}  // namespace chess::client
