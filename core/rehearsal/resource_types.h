#pragma once

#include "core/rehearsal/address.h"

namespace netloom::rehearsal {

enum class Type {
    Group,
    Vnet,
    Subnet,
    Peering,
    RouteTable,
    Route,
    SecurityGroup,
    SecurityRule,
    PublicIp,
    NatGateway,
    Bastion,
    PublicIpPrefix,
    PrivateEndpoint,
    DnsZoneGroup,
    DnsZone,
    DnsLink,
    Identity,
    Cluster,
    Pool,
    Other, ///< Stored as sent, with only its references checked.
};

/// What recorded Azure traffic shows of a type. Kept apart from the designer's kind tables on purpose: were
/// they shared, the two would agree with each other and not with Azure.
struct TypeFacts
{
    Type type;
    QString name;
    QString noun; ///< As in "PutSubnetOperation".
    int putSeconds = 0;
    int deleteSeconds = 0;
    int retryAfterSeconds = 0;
    QByteArray defaults = "{}"; ///< JSON that fills in what a request leaves out.
    QStringList readOnly;       ///< Properties that a request cannot set.
    QStringList children;       ///< Properties that list the children, named as in their URLs.

    /// Another service than the rest of Microsoft.Network, with its own operations and etags.
    bool isPrivateDns() const { return type == Type::DnsZone || type == Type::DnsLink; }
    bool isAks() const { return type == Type::Cluster || type == Type::Pool; }
    bool hasEtag() const { return type != Type::Group && type != Type::Identity && !isAks(); }

    /// The api-version whose replies are imitated, whichever a request names.
    QString recordedVersion() const;
};

const QList<TypeFacts> &knownTypes();
const TypeFacts &factsOf(const Address &address);

inline Type typeOf(const QString &id)
{
    return factsOf(Address(id)).type;
}

} // namespace netloom::rehearsal
