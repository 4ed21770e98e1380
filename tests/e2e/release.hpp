#pragma once

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "tests/harness/process.hpp"

namespace chess::test {

/// Today's programs, in a home folder that holds what release 0.1.0 left there.
class Release : public testing::Test {
protected:
    static std::filesystem::path fixture(const std::string& name) {
        return source_file("tests/e2e/release-0.1.0/" + name);
    }

    /// Copies a fixture, file or folder, to that place under the home folder.
    void install(const std::string& name, const std::string& place) const {
        std::filesystem::create_directories((home_ / place).parent_path());
        std::filesystem::copy(fixture(name), home_ / place, std::filesystem::copy_options::recursive);
    }

    void make_database(const std::string& folder, const std::string& sql) const {
        std::filesystem::create_directories(home_ / folder);
        SQLite::Database(home_ / folder / "chess.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
    }

    /// Makes the release's database, and returns the options that serve it. Its games must not expire with the years.
    Arguments stored_games(const std::string& more_sql = "") const {
        make_database("server", read_file(source_file("tests/integration/fixtures/format-4.sql")) +
                                    read_file(fixture("more-games.sql")) + more_sql);
        return {"--data-dir", home_ / "server", "--idle-days", "36500", "--trust", "127.0.0.1"};
    }

    Environment environment() const { return {{"HOME", home_.path()}, {"SSL_CERT_FILE", home_ / "authorities"}}; }

    /// What the client prints in text mode.
    std::string run_client(Arguments arguments, const std::string& input = "", int status = 0) const {
        arguments.insert(arguments.begin(), {program("chess-client"), "--text"});
        Program client(arguments, environment(), input);
        EXPECT_EQ(client.process().wait(), status) << client.output();
        return client.output();
    }

    TemporaryFolder home_;
};

}  // namespace chess::test
