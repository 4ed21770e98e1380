#include "client/app/program.hpp"
#ifdef __linux__
#include "client/visitor/visitor_program.hpp"
#endif

int main(int argc, char** argv) {
#ifdef __linux__
    if (chess::client::is_for_a_visitor(argc, argv)) chess::client::run_for_visitor(argc, argv);
#endif
    return chess::client::run_client(argc, argv);
}
