#include "core/net/ports.h"

#include "core/net/address.h"

namespace netloom::net {

std::optional<PortSet> parsePorts(QStringView text)
{
    if (text == u"*")
        return PortSet(0, highestPort);
    const qsizetype dash = text.indexOf(u'-');
    const std::optional<int> first = parseDecimal(dash < 0 ? text : text.first(dash), highestPort);
    const std::optional<int> last = parseDecimal(text.sliced(dash + 1), highestPort);
    if (!first || !last || *first > *last)
        return std::nullopt;
    return PortSet(*first, *last);
}

} // namespace netloom::net
