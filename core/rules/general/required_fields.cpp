#include "core/rules/general/required_fields.h"

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/creations.h"
#include "core/rules/azure/priorities.h"
#include "core/rules/azure_clusters/cluster_fixes.h"
#include "core/rules/linking.h"

namespace netloom::rules {
namespace {

void reportNoRegion(const Element &element, Report &report)
{
    const Place place{element, keys::location};
    const Element *group = element.parent;
    if (group && !group->location.isEmpty()) {
        report
            .warning(
                place,
                Tr::tr("%1 names no region. Azure needs one, and does not take it from the resource group.")
                    .arg(element.label))
            .offer(Remedy(Tr::tr("Use %1").arg(group->location.text), Impact::Safe)
                       .set(element, keys::location, typedRegion(report.network().design(), *group)));
        return;
    }
    // A missing owner, or our own group's missing region, is the cause and has its own finding.
    if (!element.kind->parent.isEmpty() && (!group || group->isDesigned()))
        return;
    const bool isManifestObject = group && typedValue(element, keys::location).isSet();
    report.add(isManifestObject ? Severity::Warning : Severity::Error, place,
               Tr::tr("%1 has no region, and Azure needs one.").arg(element.label));
}

Remedies fillIn(const Network &network, const Element &element, const Field &field)
{
    const auto use = [&](const QString &text, const Value &value, Impact impact) {
        return Remedy(Tr::tr("Use %1").arg(text), impact).set(element, field.key, value);
    };
    if (const auto *rule = element.as<SecurityRule>(); rule && field.key == keys::priority) {
        const std::optional<int> last = Priorities(*rule).afterAll();
        return last ? Remedies{use(QString::number(*last), Value::integer(*last), Impact::NeedsChoice)}
                    : Remedies();
    }
    if (const auto *vnet = element.as<Vnet>();
        vnet && field.key == keys::addresses && vnet->subnets.isEmpty()) {
        if (const std::optional<net::Prefix> block = planning::nextVnetRange(network))
            return {use(block->toString(), Value::textList({block->toString()}), Impact::Disruptive)};
    }
    Remedies remedies;
    if (field.key == keys::access || field.key == keys::protocol) {
        for (const QString &choice : field.choices.mid(0, mostChoices))
            remedies << use(choice, choice, Impact::NeedsChoice);
    }
    return remedies;
}

bool mayStayEmpty(const Element &element, const Field &field)
{
    if (field.key != keys::addresses || element.as<ExternalRange>())
        return false;
    // A subnet without a range belongs to cidr-syntax.
    const auto *vnet = element.as<Vnet>();
    return !vnet || vnet->takesRangesFromPool;
}

Remedies completeBastion(const Network &network, const Bastion &bastion, bool needsIp)
{
    const auto withIp = [&](Remedy remedy) {
        return needsIp ? remedy.createFor({&bastion}, keys::publicIp, newPublicIp(bastion)) : remedy;
    };
    if (bastion.subnet.isGiven)
        return {withIp(Remedy(Tr::tr("Add a public IP"), Impact::Safe))};

    Remedies remedies;
    for (const Vnet *vnet : network.all<Vnet>()) {
        if (!shareRegion(bastion, *vnet))
            continue;
        const QString label =
            needsIp ? Tr::tr("Place it in %1, with a new public IP") : Tr::tr("Place it in %1");
        Remedy remedy(label.arg(vnet->name.text), Impact::NeedsChoice);
        if (useBastionSubnet(remedy, bastion, *vnet).isPossible())
            remedies << withIp(remedy);
        if (remedies.size() == mostChoices)
            break;
    }
    if (remedies.size() == 1)
        remedies.first().withImpact(Impact::Safe);
    return remedies;
}

Remedies pickDeveloperVnet(const Network &network, const Bastion &bastion)
{
    Remedies remedies;
    for (const Vnet *vnet : network.all<Vnet>()) {
        if (remedies.size() < mostChoices && shareRegion(bastion, *vnet)) {
            remedies << Remedy(Tr::tr("Place it in %1").arg(vnet->name.text), Impact::NeedsChoice)
                            .set(bastion, keys::vnet, referenceTo(*vnet));
        }
    }
    return remedies;
}

} // namespace

void checkRequiredFields(const Element &element, Report &report)
{
    if (element.isPartial())
        return;
    for (const Field &field : element.kind->fields) {
        // Even someone else's resource cannot be referred to without its name.
        const bool isNeeded = field.has(FieldFlag::Required)
                              && (element.isDesigned() || field.key == keys::name
                                  || element.kind->layer == Kind::Layer::Context);
        if (!isNeeded || !element.values[field.key].isEmpty() || mayStayEmpty(element, field))
            continue;
        if (field.type == FieldType::Location) {
            if (element.kind->cloud == Kind::Cloud::Azure)
                reportNoRegion(element, report);
        } else {
            report
                .error({element, field.key},
                       Tr::tr("%1 needs a value for “%2”.").arg(element.label, field.key))
                .search([&] { return fillIn(report.network(), element, field); });
        }
    }
}

void checkGrantScope(const Grant &grant, Report &report)
{
    QStringList possible;
    QStringList given;
    for (const Field &field : grant.kind->fields) {
        if (!field.has(FieldFlag::Alternative))
            continue;
        possible << field.key;
        if (!grant.values.value(field.key).isEmpty())
            given << field.key;
    }
    if (!grant.isDesigned() || given.size() == 1)
        return;
    if (given.isEmpty()) {
        report.error({grant, keys::scope},
                     Tr::tr("%1 does not say what its role applies to. Give one of: %2.")
                         .arg(grant.label, possible.join(", ")));
        return;
    }
    report.error({grant, given.last()},
                 Tr::tr("%1 has several scopes (%2), and Azure takes one. Add a grant for each.")
                     .arg(grant.label, given.join(", ")));
    for (const Remedy &remedy : keepingOneOf(grant, given))
        report.offer(remedy);
}

void checkBastionParts(const Bastion &bastion, Report &report)
{
    const QStringList &skus = bastion.kind->field(keys::sku)->choices;
    if (!bastion.isDesigned() || bastion.isPartial()
        || (!bastion.sku.isEmpty() && !skus.contains(bastion.sku.text, Qt::CaseInsensitive)))
        return;
    if (bastion.sku.is(u"Developer")) {
        if (!bastion.developerVnet.isGiven) {
            report
                .error({bastion, keys::vnet},
                       Tr::tr("Bastion %1 has the Developer SKU, which needs a virtual network.")
                           .arg(bastion.name.text))
                .search([&] { return pickDeveloperVnet(report.network(), bastion); });
        }
        return;
    }

    const bool needsIp = !bastion.publicIp.isGiven && !bastion.isPrivateOnly;
    if (bastion.subnet.isGiven && !needsIp)
        return;
    QString message = Tr::tr("Bastion %1 needs a public IP.");
    if (!bastion.subnet.isGiven) {
        message = needsIp ? Tr::tr("Bastion %1 needs an AzureBastionSubnet and a public IP.")
                          : Tr::tr("Bastion %1 needs an AzureBastionSubnet.");
    }
    report
        .error({bastion, bastion.subnet.isGiven ? keys::publicIp : keys::subnet},
               message.arg(bastion.name.text))
        .search([&] { return completeBastion(report.network(), bastion, needsIp); });
}

void checkClusterIdentity(const AksCluster &cluster, Report &report)
{
    if (!cluster.isDesigned() || cluster.isPartial() || !cluster.identityType.is(u"UserAssigned")
        || cluster.isGiven(keys::identities)
        || !cluster.keptSpec()[u"identity"][u"userAssignedIdentities"].isEmpty())
        return;
    report
        .error(
            {cluster, keys::identities},
            Tr::tr("Cluster %1 is to use a user-assigned identity, but names none.").arg(cluster.name.text))
        .search([&] { return Remedies{identityFix(cluster, Impact::Disruptive)}; });
    report.settle({cluster, keys::identity});
}

} // namespace netloom::rules
