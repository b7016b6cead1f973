#include "core/deploy/desired.h"

#include "core/analysis/kubeadm_elements.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/clusters.h"
#include "core/deploy/encoding.h"
#include "core/deploy/grants.h"
#include "core/deploy/ids.h"
#include "core/deploy/overlay.h"
#include "core/deploy/ownership.h"
#include "core/deploy/variable_needs.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

Status checkVariablesAreSet(const Network &network)
{
    const QMap<QString, QString> firstUsers = missingVariables(network);
    QStringList lines;
    for (const auto &[variable, label] : firstUsers.asKeyValueRange())
        lines << Tr::tr("The variable %1 is not set, and %2 needs it.").arg(variable, printable(label));
    return lines.isEmpty() ? Status() : Error::refused(lines.join('\n'));
}

/// With its id, and with fields only if they decide that.
Result<Wanted> namedFor(const Element &element, const QString &subscription)
{
    if (const auto *grant = element.as<Grant>())
        return wantedGrant(*grant, subscription);
    const Result<QString> id = armIdOf(element, subscription);
    if (!id)
        return id.error();
    return Wanted{*id, element.id, element.kind, element.label};
}

Result<Wanted> wantedFor(const Network &network, const Element &element, const QString &subscription)
{
    Result<Wanted> named = namedFor(element, subscription);
    if (!named || element.as<Grant>())
        return named;
    Wanted wanted = *named;
    for (const Field &field : element.kind->fields) {
        if (!isSent(element, field))
            continue;
        const Result<QJsonValue> value = encodeField(network, element, field, subscription);
        if (value)
            wanted.fields.insert(field.key, *value);
        else if (isApplied(element))
            return value.error();
    }
    if (element.kind->layer == Kind::Layer::Cluster)
        completeClusterFields(element, wanted.fields);
    return wanted;
}

/// A variable that is not set says nothing about which deployment is meant.
Variables withoutUnset(Variables variables)
{
    variables.removeIf([](const Variables::iterator &variable) { return variable.value().isEmpty(); });
    return variables;
}

QStringList keptKeysOf(const Element &element)
{
    QStringList kept;
    for (const yaml::Entry &object : element.resource->kept.entries()) {
        const yaml::Node spec = object.value[u"spec"];
        for (const yaml::Entry &entry : spec.entries()) {
            if (entry.key != "operatorSpec" && entry.key != "owner")
                kept << entry.key;
        }
    }
    return kept;
}

void noteWhatIsNotSent(const Element &element, Wanted &wanted, QStringList &notes)
{
    if (const QStringList kept = keptKeysOf(element); !kept.isEmpty()) {
        notes << Tr::tr("%1 has imported fields that Netloom does not model and will not send: %2.")
                     .arg(element.label, kept.join(", "));
    }
    QJsonObject tags = wanted.fields.value(keys::tags).toObject();
    for (const QString &name : tags.keys()) {
        if (isReservedTag(name, tags.value(name).toString())) {
            notes << Tr::tr("The tag %1 of %2 will not be sent, because it says who owns the resource.")
                         .arg(name, element.label);
            tags.remove(name);
            wanted.fields.insert(keys::tags, tags);
        }
    }
}

bool isInEdgeZone(const Element &element)
{
    return element.resource
           && std::ranges::any_of(element.resource->kept.entries(), [](const yaml::Entry &object) {
                  return !object.value[u"spec"][u"extendedLocation"].isEmpty();
              });
}

/// CAPZ gives a cluster's tags and edge zone to the network that it makes for it, and an apply does not.
void checkWhatIsNotPassedOn(const Element &element, Desired &desired)
{
    const auto *aks = element.as<AksCluster>();
    const bool shapesNetwork = element.isDesigned() && !isApplied(element)
                               && (element.as<KubeadmCluster>() || (aks && aks->isManagedControlPlane));
    if (shapesNetwork && element.isGiven(keys::tags)) {
        desired.notes << Tr::tr("The tags of %1 (additionalTags) will not be put on its network. Give those "
                                "resources tags of their own.")
                             .arg(element.label);
    }
    if ((shapesNetwork || isApplied(element)) && isInEdgeZone(element)) {
        desired.problems << Problem{
            Problem::Severity::Error, "unsupported", element.id, element.label,
            Tr::tr("%1 has an extendedLocation, which an apply cannot send, so the network would be made "
                   "outside the edge zone. Export the design instead.")
                .arg(element.label)};
    }
}

/// A child of an existing resource, such as the hub's half of a peering, may be in another subscription.
Status checkSubscriptions(Desired &desired, const QString &subscription)
{
    const auto isElsewhere = [&](const Wanted &wanted) {
        return !equalsIgnoringCase(ids::subscriptionOf(wanted.id), subscription);
    };
    const bool isAllElsewhere = std::ranges::all_of(desired.applied, isElsewhere);
    for (const Wanted &wanted : std::as_const(desired.applied)) {
        if (!isElsewhere(wanted))
            continue;
        const QString named = ids::subscriptionOf(wanted.id);
        if (isAllElsewhere || (!ids::isChild(wanted.id) && !ids::isGrant(wanted.id))) {
            return Error::refused(
                Tr::tr("The design puts %1 in subscription %2, but subscription %3 was chosen.")
                    .arg(wanted.label, named, subscription));
        }
        desired.notes << Tr::tr("%1 is in another subscription: %2.").arg(wanted.label, named);
    }
    return {};
}

void collectWithChildren(const Element &element, QSet<ResourceId> &found)
{
    if (isApplied(element))
        found << element.id;
    for (const Element *child : element.children)
        collectWithChildren(*child, found);
}

} // namespace

bool isApplied(const Element &element)
{
    if (element.kind->arm.type.isEmpty() || !element.isDesigned())
        return false;
    if (element.kind->layer == Kind::Layer::Cluster)
        return isProvisionedDirectly(element);
    return Network::isAppliedDirectly(element)
           || std::ranges::any_of(element.children, [](const Element *child) { return isApplied(*child); });
}

QMap<QString, QString> missingVariables(const Network &network)
{
    QMap<QString, QString> firstUsers;
    for (const Element *element : network.elements()) {
        for (const QString &variable : isApplied(*element) ? unsetForWriting(*element) : QStringList()) {
            if (!firstUsers.contains(variable))
                firstUsers.insert(variable, element->label);
        }
    }
    return firstUsers;
}

Result<Desired> desiredState(const Network &network, const QString &subscription)
{
    if (const Status set = checkVariablesAreSet(network); !set)
        return set.error();

    Desired desired;
    QStringList leftToExport;
    for (const Element *element : network.elements()) {
        const bool isWritten = isApplied(*element);
        if (element->isDesigned() && !isWritten)
            leftToExport << element->label;
        // Someone else's role assignment may have any name, so there is no id to look for.
        if (element->kind->arm.type.isEmpty() || (element->as<Grant>() && !element->isDesigned()))
            continue;

        const Variables identity = identityOf(network, *element);
        const bool isForTemplate = element->kind->layer == Kind::Layer::Cluster && !isWritten;
        desired.identityOfAll.insert(isForTemplate ? withoutUnset(identity) : identity);
        Result<Wanted> wanted = wantedFor(network, *element, subscription);
        if (isWritten) {
            if (!wanted)
                return wanted.error();
            noteWhatIsNotSent(*element, *wanted, desired.notes);
            desired.identity.insert(identity);
            desired.applied << *wanted;
        } else if (wanted) {
            (element->isDesigned() ? desired.exported : desired.existing) << *wanted;
        } else if (!element->isDesigned()) {
            desired.notes << Tr::tr("Whether %1 exists was not checked, because its id is not known.")
                                 .arg(element->label);
        }
    }
    if (!desired.applied.isEmpty()) {
        for (const Element *element : network.elements())
            checkWhatIsNotPassedOn(*element, desired);
    }
    if (!leftToExport.isEmpty())
        desired.notes.prepend(Tr::tr("An apply leaves these to clusterctl. Export a template to create: %1.")
                                  .arg(leftToExport.join(", ")));
    if (const Status matching = checkSubscriptions(desired, subscription); !matching)
        return matching.error();
    return desired;
}

Desired desiredAbsence(const Network &network, const QString &subscription)
{
    Desired desired{.identityOfAll = network.variables()};
    for (const Element *element : network.elements()) {
        if (element->kind->arm.type.isEmpty())
            continue;
        const Variables identity = identityOf(network, *element);
        desired.identityOfAll.insert(identity);
        if (isApplied(*element))
            desired.identity.insert(withoutUnset(identity));
        if (const Result<Wanted> wanted = namedFor(*element, subscription))
            (element->isDesigned() ? desired.doomed : desired.existing) << *wanted;
    }
    desired.identityOfAll = withoutUnset(desired.identityOfAll);
    return desired;
}

Result<QSet<ResourceId>> adoptionsIn(const Network &network, const QStringList &selectors)
{
    QSet<ResourceId> adoptions;
    for (const QString &selector : selectors) {
        if (selector == "all") {
            for (const Element *element : network.elements())
                adoptions << element->id;
            continue;
        }
        const Result<const Element *> element = network.select(selector);
        if (!element)
            return element.error();
        if (!isApplied(**element))
            return Error::badInput(
                Tr::tr("%1 cannot be adopted, because an apply does not write it.").arg((*element)->label));
        collectWithChildren(**element, adoptions);
    }
    return adoptions;
}

QString subscriptionNamedBy(const Network &network)
{
    for (const Element *element : network.elements()) {
        const bool isNested = element->parent && element->parent->parent;
        if (!isNested && isApplied(*element) && element->subscription().isKnown())
            return element->subscription().text;
    }
    return {};
}

QMap<QString, QJsonObject> seedsFor(const Desired &desired)
{
    QSet<QString> applied;
    for (const Wanted &wanted : desired.applied)
        applied << wanted.id.toLower();

    QMap<QString, QJsonObject> seeds;
    for (const Wanted &wanted : desired.existing) {
        // Nothing can exist already inside what has yet to be created.
        QString holder = wanted.id.toLower();
        while (!holder.isEmpty() && !applied.contains(holder))
            holder = ids::parentOf(holder);
        if (holder.isEmpty())
            seeds.insert(wanted.id, newBody(*wanted.kind, wanted.fields));
    }
    return seeds;
}

} // namespace netloom::deploy
