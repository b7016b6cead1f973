#include "core/compare/azure_impacts.h"

#include "core/base/tr.h"
#include "core/deploy/cautions.h"
#include "core/deploy/replacement.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::compare {
namespace {

Consequences consequencesOf(const QList<deploy::Caution> &cautions)
{
    Consequences consequences;
    for (const deploy::Caution &caution : cautions) {
        if (caution.type == deploy::Caution::Type::OneWay)
            consequences << Consequence{Impact::OneWay, caution.message};
        else if (caution.type == deploy::Caution::Type::Disruptive)
            consequences << Consequence{Impact::Disruptive, caution.message};
    }
    return consequences;
}

/// As Azure would hold it. Of a list or a reference, only whether there is one is right.
QJsonValue armValueOf(const Element &element, const Field &field)
{
    const QList<Text> texts = element.texts(field.key);
    return texts.isEmpty() ? QJsonValue(QJsonValue::Undefined)
                           : deploy::typedValue(field, texts.first().text);
}

bool azureReplaces(const Element &old, const Element &now, const Field &field)
{
    QJsonObject body;
    for (const Field &each : old.kind->fields) {
        if (deploy::isInBody(each) && each.shape == FieldShape::One && !each.takesLinks())
            deploy::writeField(body, each, armValueOf(old, each));
    }
    return deploy::forcesReplacement(*old.kind, body,
                                     {&field, armValueOf(old, field), armValueOf(now, field)});
}

/// Something that has its addresses in the subnet. Null if nothing that the design knows does.
const Element *occupantOf(const Subnet &subnet)
{
    const QList<const Element *> candidates = subnet.users + subnet.children;
    const auto found =
        std::ranges::find_if(candidates, [](const Element *each) { return each->kind != &kinds::grant(); });
    return found == candidates.end() ? nullptr : *found;
}

Consequences ofChangingSubnet(const Subnet &old, const Subnet &now, const QString &key)
{
    const Element *occupant = occupantOf(old);
    if (!occupant || (key != keys::addresses && key != keys::delegations))
        return {};
    if (key == keys::addresses && areAllKnown(old.ranges) && now.space().contains(old.space()))
        return {{Impact::Disruptive,
                 Tr::tr("Azure may refuse to grow a subnet while %1 is in it.").arg(occupant->label)}};
    return {{Impact::Replacing,
             Tr::tr("The subnet must be empty for this, and %1 is in it.").arg(occupant->label)}};
}

/// What only a comparison can meet, since an apply never asks Azure for it.
Consequences ofChangingCluster(const Element &old, const Element &now, const QString &key)
{
    const std::optional<int> from = old.values.value(key).toInt();
    const std::optional<int> to = now.values.value(key).toInt();
    if (key == keys::count && from && to && *to < *from)
        return {{Impact::Disruptive, Tr::tr("The pods on the nodes that go are stopped.")}};
    if (key == keys::vnetIntegration && old.values.value(key).toBool().value_or(false))
        return {{Impact::Replacing, Tr::tr("API Server VNet Integration cannot be turned off again.")}};
    if (key == keys::outboundType && old.text(key).is(u"managedNATGateway")
        && now.text(key).is(u"loadBalancer"))
        return {{Impact::Replacing,
                 Tr::tr("A cluster cannot go back from a managed NAT gateway to a load balancer.")}};
    if (key == keys::api)
        return {{Impact::Replacing,
                 Tr::tr("The objects of the old API are deleted, and the cluster with them.")}};
    const bool isKubeadm = old.kind == &kinds::kubeadmCluster() || old.kind == &kinds::machineGroup();
    if (isKubeadm && (key == keys::version || key == keys::controlPlaneVmSize))
        return {{Impact::Disruptive, Tr::tr("Its machines are replaced in turn.")}};
    return {};
}

} // namespace

Consequences ofChangingInAzure(const Element &old, const Element &now, const FieldChange &change)
{
    const QString &key = change.key;
    if (key == keys::owner || (key == keys::subscription && !change.from.isEmpty() && !change.to.isEmpty())
        || azureReplaces(old, now, *old.kind->field(key)))
        return {{Impact::Replacing}};

    Consequences own;
    if (const auto *subnet = old.as<Subnet>())
        own = ofChangingSubnet(*subnet, *now.as<Subnet>(), key);
    else if (old.kind->layer == Kind::Layer::Cluster)
        own = ofChangingCluster(old, now, key);
    if (own.value(0).impact == Impact::Replacing)
        return own;
    return Consequences{{Impact::InPlace}} + own + consequencesOf(deploy::cautionsOfUpdating(*old.kind, key));
}

Consequences ofRemovingInAzure(const Element &old)
{
    const Kind &kind = *old.kind;
    if (&kind == &kinds::kubeadmCluster())
        return {{Impact::OneWay, Tr::tr("Its machines are deleted, and its workloads are lost.")}};
    return consequencesOf(
        deploy::cautionsOfRemoving(&kind == &kinds::machineGroup() ? kinds::nodePool() : kind));
}

Consequences ofSteeringInAzure(const Kind &kind)
{
    return consequencesOf({deploy::cautionOfSteering(kind)});
}

} // namespace netloom::compare
