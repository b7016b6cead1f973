// The Kubernetes objects that resources are read from and exported as.

#include "core/analysis/namesakes.h"
#include "core/base/tr.h"
#include "core/kinds/kept_faults.h"
#include "core/kinds/keys.h"
#include "core/model/variables.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

void checkObjectName(const Element &element, Report &report)
{
    static const QRegularExpression valid(
        R"(\A[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\z)");
    static const QRegularExpression unwanted("[^a-z0-9]+");
    constexpr qsizetype longest = 253;
    const Text name = element.text(keys::objectName);
    if (!name.isKnown() || (name.text.size() <= longest && valid.match(name.text).hasMatch()))
        return;
    const QString mended = name.text.toLower().left(longest).split(unwanted, Qt::SkipEmptyParts).join('-');
    report
        .error(
            {element, keys::objectName},
            Tr::tr(
                "Kubernetes does not accept the object name “%1”. It takes lower-case letters, digits, “-” and “.”.")
                .arg(name.text))
        .offer(Remedy(Tr::tr("Name the object %1").arg(mended), Impact::Safe)
                   .set(element, keys::objectName, mended)
                   .onlyIf(!mended.isEmpty() && !element.hasUnmodelledUsers));
}

void checkObjectTwins(const Network &network, Report &report)
{
    QList<const Element *> objects = network.elements();
    objects.removeIf(
        [](const Element *element) { return element->values[keys::objectName].text().isEmpty(); });
    const auto nameOf = [](const Element &object) {
        return Fingerprint() << object.kind << object.values[keys::objectName].text();
    };
    QHash<QString, const Element *> earlier;
    for (const Element *element : namesakesAmong(objects, nameOf)) {
        const Text name = element->text(keys::objectName);
        const Element *&first =
            earlier[element->kind->key + '/' + element->text(keys::objectNamespace).text + '/' + name.text];
        // Twins in Azure too are reported as that.
        if (first && (first->parent != element->parent || !first->name.is(element->name.text))) {
            report.error(
                {*element, keys::objectName},
                Tr::tr("%1 and %2 are both the object “%3” of one namespace, so one overwrites the other.")
                    .arg(first->label, element->label, name.text));
        }
        if (!first)
            first = element;
    }
}

void checkVersionSpelling(const Element &element, Report &report)
{
    static const QRegularExpression valid(R"(\Av(1api|1beta)?\d{8}(preview)?\z)");
    const Text version = element.text(keys::apiVersion);
    if (!version.isKnown() || valid.match(version.text).hasMatch())
        return;
    const QString usual = element.kind->aso.version;
    report
        .error({element, keys::apiVersion},
               Tr::tr("“%1” is not a version of ASO, such as %2.").arg(version.text, usual))
        .offer(Remedy(Tr::tr("Change to “%1”").arg(usual), Impact::Disruptive)
                   .set(element, keys::apiVersion, usual));
}

void checkReferencesAreWhole(const Element &element, Report &report)
{
    const yaml::Node incomplete =
        element.resource ? element.resource->kept[kept::incompleteReferences] : yaml::Node();
    for (const yaml::Entry &entry : incomplete.entries()) {
        const auto isThatOne = [&](const Link &link) {
            return link.key != keys::owner
                   && entry.key.startsWith("spec."
                                           + yaml::toString(element.kind->field(link.key)->aso.steps));
        };
        if (std::ranges::none_of(element.links, isThatOne))
            continue;
        report
            .error({element, entry.key},
                   Tr::tr("The reference to “%1” lacks its group or kind. ASO takes a name only with both.")
                       .arg(entry.value.text()))
            .offer(withKeptValue(Remedy(Tr::tr("Add the group and kind"), Impact::Safe), element,
                                 {kept::incompleteReferences, entry.key}, {}));
    }
}

void checkRangesAgree(const AksCluster &cluster, Report &report)
{
    for (const QString &key : {keys::podRange, keys::serviceRange}) {
        const QList<yaml::Node> both = cluster.resource
                                           ? cluster.resource->kept[kept::conflictingRanges][key].items()
                                           : QList<yaml::Node>();
        // An edit of the range goes to both objects.
        if (both.size() != 2 || typedValue(cluster, key).text() != both.first().text())
            continue;
        const Expansion other = expand(both.last().text(), report.network().variables());
        if (!cluster.text(key).isKnown() || other.isSymbolic() || other.text == cluster.text(key).text)
            continue;
        report
            .error(
                {cluster, key},
                Tr::tr(
                    "The Cluster of %1 gives the range %2, and its ManagedCluster %3. CAPZ stops at the conflict.")
                    .arg(cluster.name.text, cluster.text(key).text, other.text))
            .offer(Remedy(Tr::tr("Use %1").arg(other.text), Impact::NeedsChoice)
                       .set(cluster, key, both.last().text()));
    }

    const Range &single = cluster.serviceRange;
    const Range first = cluster.dualStackServiceRanges.value(0);
    if (single.value && !single.isDefault && first.value && first.value != single.value) {
        report
            .warning(
                {cluster, keys::serviceRanges},
                Tr::tr(
                    "The service range of cluster %1 is %2, but its list of service ranges starts with %3. AKS expects the same in both.")
                    .arg(cluster.name.text, single.text, first.text))
            .offer(Remedy(Tr::tr("Use %1").arg(single.text), Impact::NeedsChoice)
                       .setItem(cluster, keys::serviceRanges, 0, typedValue(cluster, keys::serviceRange))
                       .onlyIf(first.value->family() == single.value->family()));
    }
}

} // namespace

QList<Rule> objectRules()
{
    return {
        {"object-name-invalid",
         Severity::Error,
         Tr::tr("A Kubernetes object's name is not one that Kubernetes accepts."),
         {Check::local(checkObjectName)}},
        {"object-name-duplicate",
         Severity::Error,
         Tr::tr("Two objects of one kind have one name in one namespace."),
         {checkObjectTwins}},
        {"object-version-invalid",
         Severity::Error,
         Tr::tr("An object's apiVersion is not shaped like a version of ASO."),
         {Check::local(checkVersionSpelling)}},
        {"object-reference-incomplete",
         Severity::Error,
         Tr::tr("An ASO reference has a name, but not both its group and its kind."),
         {Check::local(checkReferencesAreWhole)}},
        {"aks-range-conflict",
         Severity::Error,
         Tr::tr(
             "A Cluster and its ManagedCluster give different pod or service ranges. A warning if serviceRanges does not start with serviceRange."),
         {checkRangesAgree}},
    };
}

} // namespace netloom::rules
