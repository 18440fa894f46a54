#include "blank_pages.hpp"

#ifdef __linux__
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <vector>
#endif

namespace denizen::python {

#ifdef __linux__

void Unmap::operator()(void* first) const { munmap(first, size); }

bool BlankPages::extend(std::size_t size) {
  // A program that becomes a daemon closes every file, and another may then get the number.
  struct stat status {};
  if (fstat(file_, &status) != 0 || status.st_ino != inode_) {
    file_ = memfd_create("denizen", MFD_CLOEXEC);
    if (fstat(file_, &status) != 0) return false;
    inode_ = status.st_ino;
    filled_ = 0;
  }
  if (filled_ >= size) return true;
  std::vector<std::byte> block(std::size_t{1} << 16U);
  for (std::size_t i = 0; i < block.size(); ++i) block[i] = value_[i % value_.size()];
  for (; filled_ < size; filled_ += block.size()) {
    if (pwrite(file_, block.data(), block.size(), static_cast<off_t>(filled_)) != std::ssize(block))
      return false;
  }
  return true;
}

Pages BlankPages::view(std::size_t size) {
  if (!extend(size)) return {};
  void* first = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file_, 0);
  return {first == MAP_FAILED ? nullptr : first, {size}};
}

#else

void Unmap::operator()(void* /*first*/) const {}
Pages BlankPages::view(std::size_t /*size*/) { return {}; }

#endif

}  // namespace denizen::python
