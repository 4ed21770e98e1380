#include "server/full/program.hpp"

int main(int argc, char** argv) {
    return chess::server::run_server(argc, argv, chess::server::built_in_page());
}
