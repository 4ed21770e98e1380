#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>

#include "common/base/files.hpp"
#include "common/base/time.hpp"
#include "server/storage/sqlite/schema.hpp"

namespace chess::server {

/// The folder that holds a server's database. Each function throws `std::runtime_error`, with a line for the
/// operator, and leaves a database that it refuses as it was.
class DataFolder {
public:
    /// What a restore needs to know of a database, whatever its format.
    struct Summary {
        bool has_latest_format = false;
        std::map<std::string, std::string> banned;  ///< Names, by id.
    };

    /// Makes the folder if need be, and keeps other servers out of it for as long as this lives.
    explicit DataFolder(std::filesystem::path path);

    /// Makes, checks and migrates the database, and sets it up so that a commit survives a power cut. This connection,
    /// the server's, is the only one that folds the journal into the file when it closes.
    std::unique_ptr<SQLite::Database> open_database() const;

    /// A further connection to the database that is open already. It cannot write.
    std::unique_ptr<SQLite::Database> open_for_reading() const;

    /// A further connection to a database that is open already, for a `Checkpointer`.
    static std::unique_ptr<SQLite::Database> open_for_checkpoints(const std::filesystem::path& file);

    /// Puts a backup in the database's place. Returns the folder to which the old database was moved, if there was one.
    std::optional<std::filesystem::path> restore(const std::filesystem::path& backup) const;

    /// Copies the database of a folder, which may be in use, to a file that does not exist yet.
    static void back_up(const std::filesystem::path& folder, const std::filesystem::path& backup);

    /// Makes a backup of that format, which `fill` fills in one transaction. The file has its name only once it is
    /// whole.
    static void make_backup(const std::filesystem::path& backup, int format,
                            const std::function<void(SQLite::Database&)>& fill);

    /// Makes a new folder, "replaced-1" or the next number, for a database that a restore replaces.
    static std::filesystem::path make_place_for_replaced(const std::filesystem::path& folder);

    /// Of a database or a backup, which it leaves as it is. A failure starts "cannot VERB FILE".
    static Summary summarize(std::string_view verb, const std::filesystem::path& file, WallTime now);

    static std::filesystem::path database_in(const std::filesystem::path& folder);

    /// Whether a server has the folder just now.
    static bool is_in_use(const std::filesystem::path& folder);

    /// The database of a folder for an operator's command. If a server is using it, it must be of this version.
    static std::unique_ptr<SQLite::Database> open_beside_server(const std::filesystem::path& folder);

private:
    enum class Writer : std::uint8_t { server, command };

    std::unique_ptr<SQLite::Database> open_for_writing(Writer writer) const;

    std::filesystem::path path_;
    files::Lock lock_;
};

}  // namespace chess::server
