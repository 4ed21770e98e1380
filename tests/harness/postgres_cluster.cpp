#include "tests/harness/postgres_cluster.hpp"

#include <array>
#include <stdexcept>

#include <sys/socket.h>
#include <unistd.h>

namespace chess::test {

PostgresCluster::PostgresCluster(const Arguments& arguments) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::runtime_error("cannot make a pair of sockets");
    script_ = ends[0];

    // It is nobody's child, so that it outlives a test that is killed with all its children, and cleans up.
    Arguments command{"/usr/bin/setsid", "--fork", source_file("tests/harness/postgres-cluster")};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Environment environment{{"PATH", "/usr/local/bin:/usr/bin:/bin"},
                                  {"TMPDIR", std::filesystem::temp_directory_path()}};
    Process(command, environment, [end = ends[1]] {
        dup2(end, STDIN_FILENO);
        dup2(end, STDOUT_FILENO);
    }).wait();
    close(ends[1]);

    url_ = next_line();
    if (url_.starts_with("postgresql://")) return;
    close(script_);
    throw std::runtime_error("PostgreSQL did not start: " + url_);
}

PostgresCluster::~PostgresCluster() {
    shutdown(script_, SHUT_WR);
    next_line();  // There is none: this waits for the script to end.
    close(script_);
}

PostgresCluster& PostgresCluster::shared() {
    static PostgresCluster cluster;
    return cluster;
}

std::uint16_t PostgresCluster::port() const {
    return static_cast<std::uint16_t>(std::stoi(url_.substr(url_.rfind(':') + 1)));
}

std::string PostgresCluster::password() const {
    const std::string login = url_.substr(0, url_.find('@'));
    return login.substr(login.rfind(':') + 1);
}

std::string PostgresCluster::url_through(const std::string& hosts, const std::string& database) const {
    return url_.substr(0, url_.find('@') + 1) + hosts + "/" + database;
}

std::string PostgresCluster::create_database(const std::string& options) {
    std::string name = "chess" + std::to_string(++databases_);
    order("create " + name + " " + options);
    return name;
}

std::string PostgresCluster::sql(const std::string& statement, const std::string& database) {
    return order("sql " + database + " " + statement);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it may change the database.
std::string PostgresCluster::order(const std::string& line) {
    const std::string sent = line + '\n';
    send(script_, sent.data(), sent.size(), MSG_NOSIGNAL);
    const std::string answer = next_line();
    if (!answer.starts_with("ok")) throw std::runtime_error(line + " " + answer);
    return answer == "ok" ? "" : answer.substr(3);
}

std::string PostgresCluster::next_line() const {
    std::string line;
    for (char byte = 0; recv(script_, &byte, 1, 0) == 1 && byte != '\n';) line += byte;
    return line;
}

}  // namespace chess::test
