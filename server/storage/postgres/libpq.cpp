#include "server/storage/postgres/libpq.hpp"

#include <stdexcept>
#include <string>

#include <dlfcn.h>

namespace chess::server {

void* Libpq::load() {
    for (const char* name : {"libpq.so.5", "libpq.5.dylib"}) {
        if (void* library = dlopen(name, RTLD_NOW | RTLD_LOCAL)) return library;
    }
    throw std::runtime_error("--database needs PostgreSQL's client library, libpq; install libpq5");
}

void* Libpq::find(const char* name) const {
    if (void* function = dlsym(library_, name)) return function;
    throw std::runtime_error(std::string("--database needs libpq 14 or later, and this one has no ") + name);
}

const Libpq& libpq() {
    static const Libpq loaded;
    return loaded;
}

}  // namespace chess::server
