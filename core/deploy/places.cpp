#include "core/deploy/places.h"

#include "core/base/text.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::deploy {

bool seeksPlace(const Item &item)
{
    static const QStringList placeKeys{keys::addresses, keys::priority, keys::direction, keys::to,
                                       keys::vnet};
    return item.isMadeAnew()
           || std::ranges::any_of(placeKeys, [&](const QString &key) { return item.changes(key); });
}

bool takesPlaceOf(const Item &item, const Item &other)
{
    const Kind &kind = item.kind();
    if (&item == &other || &kind != &other.kind() || !other.live)
        return false;
    const auto takes = [&](const QString &key) {
        const Field &field = *kind.field(key);
        return equalsIgnoringCase(item.finalValue(field).toVariant().toString(),
                                  other.liveValue(field).toVariant().toString());
    };
    if (&kind == &kinds::securityRule())
        return takes(keys::priority) && takes(keys::direction);
    if (&kind == &kinds::route())
        return takes(keys::to);
    // An endpoint takes one zone group.
    if (&kind == &kinds::dnsZoneGroup())
        return other.isRemoved();
    if (&kind == &kinds::dnsLink())
        return takes(keys::vnet);
    const Field *addresses = &kind == &kinds::subnet() ? kind.field(keys::addresses) : nullptr;
    return addresses
           && anyOverlap(prefixesIn(item.finalValue(*addresses)), prefixesIn(other.liveValue(*addresses)));
}

} // namespace netloom::deploy
