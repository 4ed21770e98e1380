#include "client/app/program.hpp"

int main(int argc, char** argv) {
    return chess::client::run_client(argc, argv);
}
