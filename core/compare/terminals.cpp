#include "core/compare/terminals.h"

#include "core/analysis/kubeadm_elements.h"
#include "core/analysis/security_entry.h"
#include "core/analysis/service_tags.h"
#include "core/kinds/clouds.h"
#include "core/kinds/kinds.h"
#include "core/trace/azure/spots.h"

#include <algorithm>

namespace netloom::compare {
namespace {

using EndType = trace::End::Type;

/// In AWS, security groups are on machines, and pods send through those.
QList<EndType> endTypesOf(const Element &element)
{
    static const QHash<const Kind *, QList<EndType>> types{
        {&kinds::aksCluster(), {EndType::Pods, EndType::ApiServer}},
        {&kinds::kubeadmCluster(), {EndType::Pods, EndType::ApiServer}},
        {&kinds::privateEndpoint(), {EndType::Resource}},
        {&kinds::subnet(), {EndType::Resource}},
        {&kinds::awsCluster(), {EndType::ApiServer}},
        {&kinds::awsMachineGroup(), {EndType::Resource}},
        {&kinds::awsBastion(), {EndType::Resource}},
        {&kinds::awsSubnet(), {EndType::Resource}},
    };
    return types.value(element.kind);
}

bool hasPrivateApiServer(const Element *cluster)
{
    if (const auto *managed = cluster ? cluster->as<AksCluster>() : nullptr)
        return managed->isPrivate.value != false;
    const auto *kubeadm = cluster ? cluster->as<KubeadmCluster>() : nullptr;
    return kubeadm ? kubeadm->isPrivate() : cluster != nullptr;
}

QStringList tagsNamedBy(const Element *element)
{
    const auto *subnet = element ? element->as<Subnet>() : nullptr;
    if (!subnet)
        return {};
    QStringList tags;
    for (const Text &service : subnet->serviceEndpoints)
        tags << security::tagOfEndpointService(service.text);
    for (const Route *route : subnet->routeTable ? subnet->routeTable->routes : QList<const Route *>())
        tags << route->destination.text;
    if (!subnet->securityGroup)
        return tags;
    for (const SecurityRule *rule : subnet->securityGroup->rules) {
        if (security::directionOf(*rule) == security::Direction::Outbound)
            tags << rule->destination.addresses.items.value(0).text;
    }
    return tags;
}

QList<trace::End> servicesNamedBy(const Network &network, const Terminal &terminal)
{
    QList<trace::End> services;
    for (const QString &tag : tagsNamedBy(terminal.before) + tagsNamedBy(terminal.after)) {
        if (!security::isShapedLikeTag(tag))
            continue;
        const Result<trace::End> end =
            trace::parseEnd(network, trace::End{.type = EndType::Service, .service = tag}.text());
        if (end && end->type == EndType::Service)
            services << *end;
    }
    return services;
}

Terminal terminalOf(const Element *before, const Element *after, EndType type)
{
    Terminal terminal{before, after, type};
    terminal.isOnlyForNeighbours =
        type == EndType::Pods
        || (type == EndType::ApiServer && !hasPrivateApiServer(before) && !hasPrivateApiServer(after));
    if (type != EndType::Pods)
        return terminal;
    for (const Subnet *subnet : trace::nodeSubnetsIn(*terminal.latest()))
        terminal.subnets << subnet;
    return terminal;
}

} // namespace

FlowEnd Terminal::toFlowEnd() const
{
    return {endOf(latest()).text(), before ? before->id : ResourceId(), after ? after->id : ResourceId(),
            isOutside() ? outside : trace::End{type}};
}

QList<Terminal> terminalsOf(const Network &before, const Network &after, const Matching &matching)
{
    QList<Terminal> terminals;
    const auto add = [&](const Element *old, const Element *now) {
        const bool isDrawn = (old && !old->isOpaque()) || (now && !now->isOpaque());
        for (const EndType type : isDrawn ? endTypesOf(now ? *now : *old) : QList<EndType>())
            terminals << terminalOf(old, now, type);
    };
    for (const Element *element : after.elements())
        add(matching.beforeOf(element), element);
    for (const Element *element : before.elements()) {
        if (!matching.afterOf(element))
            add(element, nullptr);
    }
    std::ranges::stable_sort(terminals, std::greater(), &Terminal::isSubnet);
    QMap<QString, trace::End> services;
    for (Terminal &terminal : terminals) {
        terminal.services = servicesNamedBy(after, terminal);
        for (const trace::End &service : std::as_const(terminal.services))
            services.insert(service.service, service);
    }
    for (const trace::End &service : std::as_const(services))
        terminals << Terminal{.outside = service};
    return terminals << Terminal();
}

bool isTelling(const Terminal &from, const Terminal &to)
{
    if (from.type == EndType::ApiServer || (from.latest() && from.latest()->as<PrivateEndpoint>()))
        return false;
    if (from.outside.type == EndType::Service || to.outside.type == EndType::Service)
        return from.services.contains(to.outside);
    if (from.isOutside() || to.isOutside())
        return from.isOutside() != to.isOutside() && to.type != EndType::Pods;
    if (areInDifferentClouds(*from.latest()->kind, *to.latest()->kind))
        return false;
    // Towards anything else, pods fare like their subnet, and a public API server like the internet.
    return (!from.isOnlyForNeighbours && !to.isOnlyForNeighbours) || from.latest() == to.latest()
           || from.subnets.contains(to.latest()) || to.subnets.contains(from.latest());
}

} // namespace netloom::compare
