// Reaching a service through a private endpoint.

#include "core/analysis/private_link_elements.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/foreign.h"
#include "core/kinds/kinds.h"
#include "core/operations/intentions.h"
#include "core/operations/intentions/work.h"
#include "core/rules/azure/private_dns_setup.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::operations {
namespace {

using intentions::Work;

bool reachesAlready(const PrivateEndpoint &endpoint, const QString &target, const QString &subresource)
{
    return std::ranges::any_of(endpoint.connections, [&](const PrivateEndpoint::Connection &connection) {
        return connection.target.is(target) && std::ranges::any_of(connection.groupIds, [&](const Text &id) {
                   return id.is(subresource);
               });
    });
}

Status checkIsNewEndpoint(const Network &network, const Vnet *vnet, const QString &target,
                          const QString &subresource)
{
    const QStringList known = subresourcesOf(target);
    if (foreignArmType(target).isEmpty())
        return Error::badInput(
            Tr::tr("Give the resource ID of the service. It starts with /subscriptions/."));
    if (known.isEmpty())
        return Error::refused(
            Tr::tr(
                "Netloom knows no private DNS zone for %1. Add the endpoint and its zone from the palette.")
                .arg(foreignArmType(target)));
    if (!known.contains(subresource))
        return Error::badInput(Tr::tr("Choose one of these sub-resources: %1.").arg(known.join(", ")));
    for (const PrivateEndpoint *other : network.all<PrivateEndpoint>()) {
        if (other->subnet && other->subnet->vnet == vnet
            && reachesAlready(*other, expand(target, network.variables()).text, subresource))
            return Error::refused(
                Tr::tr("“%1” already leads there from this network.").arg(other->name.text));
    }
    return {};
}

QString endpointNameFor(const QString &target, const QString &subresource)
{
    static const QRegularExpression plain(
        QRegularExpression::anchoredPattern(QString("[A-Za-z0-9][A-Za-z0-9_.-]{0,39}")));
    const QString service = target.section('/', -1);
    return plain.match(service).hasMatch() ? QString(service + '-' + subresource) : subresource;
}

} // namespace

QStringList subresourcesOf(const QString &target)
{
    const QString type = foreignArmType(target);
    QStringList ids;
    for (const azure::PrivateLinkGroup &group : azure::privateLinkGroups()) {
        if (equalsIgnoringCase(group.armType, type))
            ids << group.groupId;
    }
    return ids;
}

Result<Addition> addEndpointWithDns(const Network &network, ResourceId place, const QString &target,
                                    const QString &subresource)
{
    const Vnet *vnet = drawing::around<Vnet>(network.find(place));
    if (const Status isNew = checkIsNewEndpoint(network, vnet, target, subresource); !isNew)
        return isNew.error();
    const Result<Addition> bare = add(network, kinds::privateEndpoint(), place);
    if (!bare)
        return bare.error();

    const ResourceId id = bare->selected;
    Design design = bare->edit(network.design());
    design.set(id, keys::name,
               unusedName(design, kinds::privateEndpoint(), design[id].parent(),
                          endpointNameFor(target, subresource)));
    design.set(id, keys::target, target);
    design.set(id, keys::groupIds, Value::textList({subresource}));
    Work work(network);
    work.take(design);
    if (const Status named =
            work.take(rules::addPrivateDns(work.network(), work.latest<PrivateEndpoint>(id)));
        !named)
        return named.error();

    const auto &endpoint = work.latest<PrivateEndpoint>(id);
    const DnsZone &zone = *endpoint.zoneGroups.first()->zones.first();
    intentions::linkForLookups(work, zone.id, endpoint.subnet->vnet->id);
    work.say(Tr::tr("Added “%1” in subnet “%2”. Its name is in the private DNS zone %3.")
                 .arg(endpoint.name.text, endpoint.subnet->name.text, zone.name.text));
    return work.finish(Tr::tr("Add private endpoint with DNS"), id);
}

} // namespace netloom::operations
