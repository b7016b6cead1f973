#pragma once

#include <algorithm>
#include <vector>

namespace netloom::net {

/// A set of whole numbers, kept as sorted intervals that neither overlap nor touch.
template<typename Number>
class IntervalSet
{
public:
    /// Holds both its ends, so that it can reach the largest Number.
    struct Interval
    {
        Number first;
        Number last;
        bool operator==(const Interval &) const = default;
    };

    IntervalSet() = default;
    IntervalSet(Number first, Number last)
        : m_intervals{{first, last}}
    {}

    bool isEmpty() const { return m_intervals.empty(); }
    const std::vector<Interval> &intervals() const { return m_intervals; }

    bool contains(Number first, Number last) const
    {
        const auto found = firstEndingFrom(first);
        return found != m_intervals.end() && found->first <= first && last <= found->last;
    }

    bool overlaps(Number first, Number last) const
    {
        const auto found = firstEndingFrom(first);
        return found != m_intervals.end() && found->first <= last;
    }

    void add(Number first, Number last)
    {
        const auto begin = firstEndingFrom(first == Number(0) ? first : first - 1);
        auto end = begin;
        for (; end != m_intervals.end() && (end->first <= last || end->first - 1 == last); ++end) {
            first = std::min(first, end->first);
            last = std::max(last, end->last);
        }
        m_intervals.insert(m_intervals.erase(begin, end), {first, last});
    }

    void remove(Number first, Number last)
    {
        const auto begin = firstEndingFrom(first);
        auto end = begin;
        std::vector<Interval> remains;
        for (; end != m_intervals.end() && end->first <= last; ++end) {
            if (end->first < first)
                remains.push_back({end->first, first - 1});
            if (last < end->last)
                remains.push_back({last + 1, end->last});
        }
        m_intervals.insert(m_intervals.erase(begin, end), remains.begin(), remains.end());
    }

    friend IntervalSet operator|(IntervalSet a, const IntervalSet &b)
    {
        for (const Interval &interval : b.m_intervals)
            a.add(interval.first, interval.last);
        return a;
    }

    friend IntervalSet operator-(IntervalSet a, const IntervalSet &b)
    {
        for (const Interval &interval : b.m_intervals)
            a.remove(interval.first, interval.last);
        return a;
    }

    friend IntervalSet operator&(const IntervalSet &a, const IntervalSet &b) { return a - (a - b); }

    bool operator==(const IntervalSet &) const = default;

private:
    auto firstEndingFrom(Number number) const
    {
        return std::partition_point(m_intervals.begin(), m_intervals.end(),
                                    [number](const Interval &interval) { return interval.last < number; });
    }

    std::vector<Interval> m_intervals;
};

} // namespace netloom::net
