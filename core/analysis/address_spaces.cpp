#include "core/analysis/address_spaces.h"

namespace netloom::spaces {

using net::Prefix;
using net::PrefixSet;

Prefix platformAddress()
{
    static const Prefix address = Prefix::literal(u"168.63.129.16/32");
    return address;
}

Prefix metadataAddress()
{
    static const Prefix address = Prefix::literal(u"169.254.169.254/32");
    return address;
}

Prefix allIPv4()
{
    return {net::Address(), 0};
}

const PrefixSet &privateSpace()
{
    static const PrefixSet space{Prefix::literal(u"10.0.0.0/8"), Prefix::literal(u"172.16.0.0/12"),
                                 Prefix::literal(u"192.168.0.0/16"), Prefix::literal(u"100.64.0.0/10"),
                                 Prefix::literal(u"fc00::/7")};
    return space;
}

const PrefixSet &reservedSpace()
{
    static const PrefixSet space{Prefix::literal(u"224.0.0.0/4"), Prefix::literal(u"255.255.255.255/32"),
                                 Prefix::literal(u"127.0.0.0/8"), Prefix::literal(u"169.254.0.0/16"),
                                 platformAddress()};
    return space;
}

const PrefixSet &publicSpace()
{
    static const PrefixSet space =
        PrefixSet{allIPv4(), Prefix::literal(u"2000::/3")} - privateSpace() - reservedSpace();
    return space;
}

const PrefixSet &reservedByAks()
{
    static const PrefixSet space{Prefix::literal(u"169.254.0.0/16"), Prefix::literal(u"172.30.0.0/15"),
                                 Prefix::literal(u"192.0.2.0/24")};
    return space;
}

Prefix managedVnetOfAks()
{
    return Prefix::literal(u"10.224.0.0/12");
}

} // namespace netloom::spaces
