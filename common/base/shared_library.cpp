#include "common/base/shared_library.hpp"

#include <stdexcept>
#include <utility>

#include <dlfcn.h>

namespace chess {

SharedLibrary::SharedLibrary(std::initializer_list<const char*> files, Complaints complaints)
    : if_too_old_(std::move(complaints.if_too_old)) {
    for (const char* file : files) {
        handle_ = dlopen(file, RTLD_NOW | RTLD_LOCAL);
        if (handle_ != nullptr) return;
    }
    throw std::runtime_error(complaints.if_missing);
}

void* SharedLibrary::address_of(const char* name) const {
    if (void* address = dlsym(handle_, name)) return address;
    throw std::runtime_error(if_too_old_ + name);
}

}  // namespace chess
