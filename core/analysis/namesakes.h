#pragma once

#include "core/analysis/element.h"

#include <functional>

namespace netloom {

/// Stands for some names, whatever their case, and some objects. Two that differ are all but never equal.
class Fingerprint
{
public:
    Fingerprint &operator<<(QStringView name);
    Fingerprint &operator<<(const void *object);

    quint64 number() const { return m_number; }

private:
    void add(quint64 part);

    quint64 m_number = 0;
};

/// Those that share their fingerprint with another, in the same order. It allocates no text, so a search for
/// clashes can start with this and then look closely at the few that are left.
QList<const Element *> namesakesAmong(const QList<const Element *> &elements,
                                      const std::function<Fingerprint(const Element &)> &fingerprintOf);

} // namespace netloom
