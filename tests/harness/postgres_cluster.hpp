#pragma once

#include <cstdint>
#include <string>

#include "tests/harness/process.hpp"

namespace chess::test {

/// A PostgreSQL of the test's own, run by tests/harness/postgres-cluster. It is gone with this object, or with the
/// process however that ends. Starting one takes about a second. Failures throw.
class PostgresCluster {
public:
    /// The arguments are the script's: settings such as "fsync=off", after any "--replica-of" and a `url()`.
    explicit PostgresCluster(const Arguments& arguments = {"fsync=off"});
    PostgresCluster(const PostgresCluster&) = delete;
    PostgresCluster& operator=(const PostgresCluster&) = delete;
    ~PostgresCluster();

    /// One for all the tests of a process, which must leave it running.
    static PostgresCluster& shared();

    std::uint16_t port() const;
    std::string password() const;
    std::string url(const std::string& database = "postgres") const { return url_ + database; }

    /// The same by way of other hosts, such as "127.0.0.1:5000,127.0.0.1:5001".
    std::string url_through(const std::string& hosts, const std::string& database = "postgres") const;

    /// Makes an empty database with those options of CREATE DATABASE, and returns its name.
    std::string create_database(const std::string& options = "");

    /// The rows of a statement on one line, with "|" between columns and a blank between rows.
    std::string sql(const std::string& statement, const std::string& database = "postgres");

    void stop() { order("stop"); }
    void crash() { order("crash"); }
    void start() { order("start"); }
    void promote() { order("promote"); }
    void freeze() { order("freeze"); }
    void thaw() { order("thaw"); }

private:
    std::string order(const std::string& line);
    std::string next_line() const;

    int script_ = -1;  ///< A socket that is its input and output.
    std::string url_;
    int databases_ = 0;
};

}  // namespace chess::test
