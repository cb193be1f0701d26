#pragma once

#include <cstddef>
#include <new>

#include <sys/mman.h>

namespace vecgame {

// An allocator for large tables that are probed at random, where finding the page costs about as
// much as fetching the line. It asks for huge pages, which the system is free to refuse.
template <class Value>
struct HugePages {
  using value_type = Value;  // NOLINT(readability-identifier-naming)

  static constexpr std::size_t page_bytes = std::size_t{2} << 20;

  static std::align_val_t alignment(std::size_t count) {
    return std::align_val_t(count * sizeof(Value) < page_bytes ? alignof(Value) : page_bytes);
  }

  Value* allocate(std::size_t count) {
    void* memory = operator new(count * sizeof(Value), alignment(count));
#ifdef MADV_HUGEPAGE
    if (count * sizeof(Value) >= page_bytes) madvise(memory, count * sizeof(Value), MADV_HUGEPAGE);
#endif
    return static_cast<Value*>(memory);
  }

  void deallocate(Value* memory, std::size_t count) { operator delete(memory, alignment(count)); }

  friend bool operator==(HugePages, HugePages) = default;
};

}  // namespace vecgame
