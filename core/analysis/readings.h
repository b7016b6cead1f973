#pragma once

#include "core/net/prefix_set.h"

#include <QStringList>

namespace netloom {

/// A field's text, or one item of it, with the variables filled in.
struct Text
{
    QString text;
    bool isSymbolic = false; ///< It still holds a placeholder, so nothing can be said about it.
    bool isDefault = false;  ///< Nobody typed it.
    qsizetype index = 0;     ///< Its place in the field's list.

    bool isEmpty() const { return text.isEmpty(); }
    bool isKnown() const { return !isEmpty() && !isSymbolic; }
    /// Compares as Azure does, without case.
    bool is(QStringView other) const { return text.compare(other, Qt::CaseInsensitive) == 0; }
};

/// A text and what it means. `value` is empty if the text is empty, symbolic or malformed.
template<typename T>
struct Reading : Text
{
    std::optional<T> value;

    bool isMalformed() const { return isKnown() && !value; }
};

/// A prefix with host bits set counts as malformed.
using Range = Reading<net::Prefix>;

/// Those of the ranges that are well-formed.
QList<net::Prefix> prefixesOf(const QList<Range> &ranges);

/// Whether there are ranges, and each is well-formed.
bool areAllKnown(const QList<Range> &ranges);

} // namespace netloom
