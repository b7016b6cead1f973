#pragma once

#include <QtGlobal>

#include <compare>

namespace netloom::net {

/// Just enough arithmetic for IPv6 addresses, wrapping like any unsigned type. MSVC has no __int128.
class Uint128
{
public:
    constexpr Uint128(quint64 low = 0)
        : m_low(low)
    {}
    constexpr Uint128(quint64 high, quint64 low)
        : m_high(high)
        , m_low(low)
    {}

    /// The number whose lowest `count` bits are set, for 0 to 128.
    static constexpr Uint128 ones(int count)
    {
        const auto word = [](int bits) { return bits >= 64 ? ~quint64{0} : (quint64{1} << bits) - 1; };
        return {count > 64 ? word(count - 64) : 0, word(count)};
    }

    constexpr quint64 high() const { return m_high; }
    constexpr quint64 low() const { return m_low; }
    constexpr double toDouble() const { return double(m_high) * 0x1p64 + double(m_low); }

    friend constexpr auto operator<=>(const Uint128 &, const Uint128 &) = default;
    friend constexpr Uint128 operator~(Uint128 a) { return {~a.m_high, ~a.m_low}; }
    friend constexpr Uint128 operator&(Uint128 a, Uint128 b)
    {
        return {a.m_high & b.m_high, a.m_low & b.m_low};
    }
    friend constexpr Uint128 operator|(Uint128 a, Uint128 b)
    {
        return {a.m_high | b.m_high, a.m_low | b.m_low};
    }
    friend constexpr Uint128 operator+(Uint128 a, Uint128 b)
    {
        const quint64 low = a.m_low + b.m_low;
        return {a.m_high + b.m_high + (low < a.m_low ? 1 : 0), low};
    }
    friend constexpr Uint128 operator-(Uint128 a, Uint128 b) { return a + ~b + 1; }

private:
    quint64 m_high = 0;
    quint64 m_low = 0;
};

} // namespace netloom::net
