// The names of resources.

#include "core/analysis/namesakes.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/rules/aws/checks.h"
#include "core/rules/evidence.h"
#include "core/rules/general/naming.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

/// Azure names a role assignment with a GUID, and never hears of what is drawn only for context.
bool hasCloudName(const Element &element)
{
    return element.kind != &kinds::grant() && element.kind->layer != Kind::Layer::Context;
}

Remedy renameFreely(const Network &network, const Element &element, Impact impact)
{
    const QString name = Naming::of(element).freeNameFor(element, element.parent ? element.parent->children
                                                                                 : network.elements());
    return Remedy(Tr::tr("Rename to %1").arg(name), impact)
        .rename(element, name)
        .onlyIf(Naming::of(element).accepts(name));
}

void checkNameOf(const Element &element, Report &report)
{
    const Naming &naming = Naming::of(element);
    const QString &name = element.name.text;
    if (!element.name.isKnown() || naming.accepts(name))
        return;
    const QString message =
        naming.hasRightLength(name)
            ? Tr::tr("Azure does not accept the name “%1”. %2").arg(name, naming.advice)
            : Tr::tr("The name “%1” has a length of %2, and Azure takes from %3 to %4 characters.")
                  .arg(name, QString::number(name.size()), QString::number(naming.shortest),
                       QString::number(naming.longest));
    // A name that Azure surely refuses cannot have been deployed, so nothing is replaced.
    const Impact impact = naming.severity == Severity::Error ? Impact::Safe : Impact::Disruptive;
    report.add(naming.severity, {element, keys::name}, message).search([&] {
        return Remedies{renameFreely(report.network(), element, impact)};
    });
}

void checkName(const Element &element, Report &report)
{
    if (element.kind != &kinds::nodePool() && hasCloudName(element)
        && element.kind->cloud == Kind::Cloud::Azure)
        checkNameOf(element, report);
}

void checkPoolName(const NodePool &pool, Report &report)
{
    checkNameOf(pool, report);
}

/// Equal for two children of one parent that ARM takes for one resource.
QString identityOf(const Element &element)
{
    QStringList parts{element.kind->key,
                      element.name.isSymbolic ? element.name.text : element.name.text.toLower()};
    if (element.kind->cloud == Kind::Cloud::Aws)
        parts << element.text(keys::objectNamespace).text << element.text(keys::location).text;
    // ASO takes the subscription from the credential, or else from the namespace.
    if (element.kind->parent.isEmpty()) {
        parts << element.subscription().text.toLower() << element.text(keys::credential).text
              << element.text(keys::objectNamespace).text;
    }
    return parts.join('\n');
}

/// A patch repeats the names of what it patches, and a class's are those of clusters yet to come.
bool repeatsAnother(const Element &element)
{
    if (const auto *peering = element.as<Peering>();
        peering && peering->remote && peering->remote->isPartial())
        return true;
    if (element.kind->cloud == Kind::Cloud::Aws)
        return element.isPartial() || element.isImplied();
    return element.isPartial() && !element.parent;
}

void checkDuplicateNames(const Network &network, Report &report)
{
    QHash<std::pair<const Element *, QString>, const Element *> earlier;
    const auto nameOf = [](const Element &element) {
        return Fingerprint() << element.parent << element.kind << element.name.text;
    };
    for (const Element *element : existingFirst(namesakesAmong(network.elements(), nameOf))) {
        if (element->isOpaque() || repeatsAnother(*element) || element->name.isEmpty()
            || !hasCloudName(*element) || (!element->parent && !element->kind->parent.isEmpty()))
            continue;
        const Element *&first = earlier[{element->parent, identityOf(*element)}];
        if (!first)
            first = element;
        if (first == element || !element->isDesigned())
            continue;
        if (element->kind->cloud == Kind::Cloud::Aws) {
            reportAwsNamesake(*element, *first, report);
            continue;
        }
        report
            .error(
                {*element, keys::name},
                Tr::tr(
                    "Another %1 beside this one is already called “%2”. Azure takes the two for one resource, so each overwrites the other.")
                    .arg(element->kind->key, first->name.text))
            .search([&] {
                // Azure's services find their subnets by name.
                return Remedies{
                    renameFreely(network, *element, Impact::Disruptive)
                        .onlyIf(!azure::isSpecialSubnetName(element->name.text) || element->users.isEmpty())};
            });
    }
}

} // namespace

QList<Rule> nameRules()
{
    return {
        {"name-invalid",
         Severity::Error,
         Tr::tr(
             "A name has the wrong length or characters. An error for vnets, subnets, peerings and clusters, and a "
             "warning for Azure's other kinds."),
         {Check::local(checkName), Check::local(checkAwsObjectName)}},
        {"aks-pool-name",
         Severity::Error,
         Tr::tr(
             "A node pool's name is not a lower-case letter followed by such letters and digits, at most 12 in all, or "
             "6 for Windows."),
         {checkPoolName}},
        {"name-duplicate",
         Severity::Error,
         Tr::tr("Two resources of one kind have one name under one parent, and overwrite each other."),
         {checkDuplicateNames}},
    };
}

} // namespace netloom::rules
