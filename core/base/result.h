#pragma once

#include "core/base/error.h"

#include <utility>
#include <variant>

namespace netloom {

/// A value, or the reason why there is none. Shaped like C++23's std::expected.
template<typename T, typename E = Error>
class [[nodiscard]] Result
{
public:
    Result() = default;
    Result(T value)
        : m_state(std::move(value))
    {}
    Result(E error)
        : m_state(std::move(error))
    {}

    explicit operator bool() const { return m_state.index() == 0; }

    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }

    const E &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, E> m_state;
};

/// The result of something that has no value to give. `return {};` is success.
using Status = Result<std::monostate>;

} // namespace netloom
