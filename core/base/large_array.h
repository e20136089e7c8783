#pragma once

#include "core/base/memory.h"

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>

namespace grundyscope {

/// A zeroed array of fixed size, for anything that grows with N.
template <class Element> class LargeArray {
    static_assert(std::is_trivially_copyable_v<Element>);

public:
    LargeArray() = default;
    LargeArray(std::size_t size, std::string_view purpose)
        : pages_(mapZeroedPages(size * sizeof(Element), purpose)), size_(size)
    {}
    LargeArray(LargeArray&&) noexcept = default;
    LargeArray& operator=(LargeArray&&) noexcept = default;

    std::size_t size() const { return size_; }
    Element* data() { return static_cast<Element*>(pages_.get()); }
    const Element* data() const { return static_cast<const Element*>(pages_.get()); }
    Element& operator[](std::size_t index) { return data()[index]; }
    const Element& operator[](std::size_t index) const { return data()[index]; }
    std::span<Element> span() { return {data(), size_}; }
    std::span<const Element> span() const { return {data(), size_}; }

private:
    std::shared_ptr<void> pages_;
    std::size_t size_ = 0;
};

} // namespace grundyscope
