#pragma once

#include "core/analysis/azure_elements.h"

namespace netloom {

struct DnsLink;
struct DnsZoneGroup;

struct DnsZone final : Element
{
    QList<const DnsLink *> vnetLinks;

    void readFields() override;
};

struct DnsLink final : Element
{
    const DnsZone *zone = nullptr;
    Ref<Vnet> vnet;
    Reading<bool> registers;

    void readFields() override;
};

struct PrivateEndpoint final : Element
{
    struct Connection
    {
        QString targetKey; ///< The fields that it comes from.
        QString groupIdsKey;
        Text target;
        QString targetType; ///< "Microsoft.KeyVault/vaults"; empty if it cannot be told.
        QList<Text> groupIds;
    };

    Ref<Subnet> subnet;
    QList<Connection> connections; ///< The automatic one and the manual one, where given.
    qsizetype connectionCount = 0; ///< With further ones that an import kept.
    Reading<net::Address> fixedAddress;
    QList<const DnsZoneGroup *> zoneGroups;

    /// The names of the zones that its targets' names are in, as far as they are known.
    QStringList fittingZones() const;

    void readFields() override;
};

struct DnsZoneGroup final : Element
{
    const PrivateEndpoint *endpoint = nullptr;
    QList<Ref<DnsZone>> zones;

    void readFields() override;
};

} // namespace netloom
