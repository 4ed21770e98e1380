// The one-file chess-client. It carries the server that offline play needs, and starts itself again to be that.

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>

#include "client/app/program.hpp"
#include "common/cli/command_line.hpp"
#include "server/app/server.hpp"

namespace {

constexpr std::string_view as_server = "--private-server";

int run_private_server(int argc, const char* const* argv) {
    using namespace chess::server;
    return chess::cli::run_program("chess-server", [&] {
        if (const auto options = read_options(argc, argv)) {
            prepare_process();
            ConsoleLog log(options->log);
            Server(*options, log).run();
        }
        return chess::cli::exit_success;
    });
}

/// The OpenSSL within looks for the system's authorities where Debian keeps them.
void find_authorities() {
    for (const char* bundle :
         {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem"}) {
        std::error_code ignored;
        // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs yet.
        if (std::filesystem::exists(bundle, ignored)) setenv("SSL_CERT_FILE", bundle, 0);
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1 && argv[1] == as_server) return run_private_server(argc - 1, argv + 1);
    find_authorities();
    return chess::client::run_client(argc, argv, {"/proc/self/exe", std::string(as_server)});
}
