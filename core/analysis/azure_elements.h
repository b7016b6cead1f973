#pragma once

#include "core/analysis/address_elements.h"
#include "core/net/ports.h"

namespace netloom {

struct NatGateway;
struct Peering;
struct Route;
struct RouteTable;
struct SecurityGroup;
struct SecurityRule;
struct Subnet;

struct ResourceGroup final : Element
{
};

struct Vnet final : AddressSpace
{
    QList<Text> dnsServers;
    QList<const Subnet *> subnets;
    QList<const Peering *> peerings;

    /// The vnets that it is peered with, in either direction.
    QList<const Vnet *> peers() const;
    /// Its first peering that leads to `remote`, whether or not one comes back.
    const Peering *peeringTo(const Vnet &remote) const;
    const Subnet *subnetNamed(const QString &subnetName) const;

    void readFields() override;
};

struct Subnet final : Segment
{
    const Vnet *vnet = nullptr;
    Ref<RouteTable> routeTable;
    Ref<SecurityGroup> securityGroup;
    Ref<NatGateway> natGateway;
    QList<Text> serviceEndpoints;
    QList<Text> delegations;
    Reading<bool> defaultOutboundAccess;

    void readFields() override;
};

struct Peering final : Element
{
    const Vnet *vnet = nullptr;
    Ref<Vnet> remote;
    Reading<bool> allowsAccess;
    Reading<bool> allowsForwardedTraffic;
    Reading<bool> allowsGatewayTransit;
    Reading<bool> usesRemoteGateways;
    Reading<bool> peersCompleteVnets;

    /// The remote vnet's peering with this one's vnet, if the design has it.
    const Peering *reverse() const;

    void readFields() override;
};

struct RouteTable final : Element
{
    Reading<bool> disablesBgpPropagation;
    QList<const Route *> routes;

    /// The route for 0.0.0.0/0, if it has one.
    const Route *defaultRoute() const;

    void readFields() override;
};

struct Route final : Element
{
    const RouteTable *table = nullptr;
    Range destination; ///< A service tag has no value.
    Text nextHop;
    Reading<net::Address> via;

    void readFields() override;
};

struct SecurityGroup final : Element
{
    QList<const SecurityRule *> rules;

    void readFields() override;
};

struct SecurityRule final : Element
{
    /// Azure's pair of a singular and a plural field.
    template<typename T>
    struct Choice
    {
        QString key;
        QList<Reading<T>> items;
        bool isPlural = false;
        /// An import set both fields. `items` is then the singular, and this is the plural.
        QStringList clashing;
    };

    struct Side
    {
        /// A lone address is a prefix of full length. Tags and "*" have no value.
        Choice<net::Prefix> addresses;
        Choice<net::PortSet> ports;
        bool hasApplicationGroups = false;
    };

    const SecurityGroup *group = nullptr;
    Reading<int> priority;
    Text direction;
    Text access;
    Text protocol;
    Side source;
    Side destination;

    void readFields() override;
};

struct PublicIp final : Element
{
    Text sku;
    Text allocation;
    Text version;
    Reading<int> idleTimeout;
    QList<Text> zones;

    void readFields() override;
};

struct PublicIpPrefix final : Element
{
    Reading<int> length;
    Text sku;
    Text version;
    QList<Text> zones;

    /// The fewest that a prefix can hold, if its length is not known.
    qsizetype addressCount() const;

    void readFields() override;
};

struct NatGateway final : Element
{
    static constexpr qsizetype mostAddresses = 16;

    QList<Ref<PublicIp>> publicIps;
    QList<Ref<PublicIpPrefix>> publicIpPrefixes;
    bool hasIPv6Addresses = false; ///< In the fields that StandardV2 has for them.
    Text sku;
    Reading<int> idleTimeout;
    QList<Text> zones;

    /// The fewest that its public IP prefixes can hold.
    qsizetype addressesInPrefixes() const;

    void readFields() override;
};

struct Bastion final : Element
{
    Text sku;
    Ref<Subnet> subnet;
    Ref<PublicIp> publicIp;
    Ref<Vnet> developerVnet;
    bool isPrivateOnly = false; ///< It needs no public IP.
    Reading<int> scaleUnits;
    Reading<bool> tunneling;
    Reading<bool> ipConnect;
    Reading<bool> fileCopy;
    Reading<bool> shareableLinks;
    Reading<bool> sessionRecording;

    const Vnet *vnet() const { return subnet ? subnet->vnet : developerVnet.target; }

    void readFields() override;
};

} // namespace netloom
