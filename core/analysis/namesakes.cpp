#include "core/analysis/namesakes.h"

#include <QHash>

#include <bit>

namespace netloom {

Fingerprint &Fingerprint::operator<<(QStringView name)
{
    for (const QChar character : name) {
        const char16_t code = character.unicode();
        if (code >= 0x80)
            add(character.toCaseFolded().unicode());
        else
            add(code >= u'A' && code <= u'Z' ? code + (u'a' - u'A') : code);
    }
    add(0x10000); // No character, so that "ab", "c" differs from "a", "bc".
    return *this;
}

Fingerprint &Fingerprint::operator<<(const void *object)
{
    add(quintptr(object));
    return *this;
}

void Fingerprint::add(quint64 part)
{
    constexpr quint64 goldenRatio = 0x9e3779b97f4a7c15;
    m_number = std::rotl((m_number ^ part) * goldenRatio, 29);
}

QList<const Element *> namesakesAmong(const QList<const Element *> &elements,
                                      const std::function<Fingerprint(const Element &)> &fingerprintOf)
{
    QHash<quint64, qsizetype> firsts;
    firsts.reserve(elements.size());
    QList<const Element *> namesakes(elements.size(), nullptr);
    for (qsizetype index = 0; index < elements.size(); ++index) {
        const quint64 number = fingerprintOf(*elements[index]).number();
        if (const qsizetype first = firsts.value(number, -1); first < 0) {
            firsts.insert(number, index);
        } else {
            namesakes[first] = elements[first];
            namesakes[index] = elements[index];
        }
    }
    namesakes.removeAll(nullptr);
    return namesakes;
}

} // namespace netloom
