#include "core/rules/admission/capz_checks.h"

#include "core/analysis/capz_clusters.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

bool isOfField(const Place &place)
{
    return place.element.kind->field(place.field) != nullptr;
}

Text textAt(const Place &place, const Network &network)
{
    return isOfField(place) ? place.element.text(place.field)
                            : filledIn(network, keptAt(place.element, place.field));
}

void checkCharacters(const Place &place, const Text &name, const QRegularExpression &unwanted,
                     const QString &message, Report &report)
{
    if (!name.isKnown() || !name.text.contains(unwanted))
        return;
    const QString mended = name.text.split(unwanted, Qt::SkipEmptyParts).join('-');
    const auto isNamesake = [&](const Element *other) {
        return other->kind == place.element.kind && other->name.is(mended);
    };
    report.error(place, message.arg(name.text)).search([&] {
        const QString label = Tr::tr("Rename to %1").arg(mended);
        Remedy remedy = place.field == keys::name
                            ? Remedy(label, Impact::Disruptive).rename(place.element, mended)
                            : setAt(place, label, Impact::Disruptive, yaml::Node::string(mended));
        const bool isFree =
            place.field != keys::name || std::ranges::none_of(report.network().elements(), isNamesake);
        return Remedies{
            remedy.onlyIf(!mended.isEmpty() && isFree && textAt(place, report.network()).text == name.text)};
    });
    report.settle(place);
}

bool hasArmIds(const Vnet &vnet)
{
    const auto hasId = [](const Element *element) {
        // The id of a node subnet is read as the wish for no gateway.
        return !keptAt(*element, "id").text().isEmpty()
               || (standsInCapzObject(*element) && typedValue(*element, keys::natGateway) == "");
    };
    return hasId(&vnet) || std::ranges::any_of(vnet.subnets, hasId);
}

bool isTaggedAsOwned(const Vnet &vnet)
{
    return std::ranges::any_of(keptAt(vnet, keys::tags).entries(), [](const yaml::Entry &tag) {
        return tag.key.startsWith("sigs.k8s.io_cluster-api-provider-azure_cluster_")
               && tag.value.text() == "owned";
    });
}

} // namespace

void reportIfUnmanaged(const Place &place, const Subnet &subnet, const QString &ifSure,
                       const QString &ifLikely, Report &report)
{
    const Element *cluster = capzClusterOf(subnet);
    if (!cluster || !subnet.vnet || subnet.isGiven(keys::objectName) || isSaidToExist(*subnet.vnet) == false
        || isTaggedAsOwned(*subnet.vnet))
        return;
    const Vnet &vnet = *subnet.vnet;
    const bool isListed = standsInCapzObject(subnet);
    // What is drawn on someone else's subnet says what it has, and asks for nothing.
    if (!isListed && !subnet.isDesigned())
        return;
    if (!vnet.isDesigned() || hasArmIds(vnet))
        report.warning(place, ifSure.arg(vnet.name.text, place.element.name.text));
    else if (isListed && vnet.parent != cluster->parent)
        report.note(place, ifLikely.arg(vnet.name.text, place.element.name.text));
}

void checkCapzName(const Place &place, const Text &name, Report &report)
{
    static const QRegularExpression unwanted(R"([^-\w.]+)");
    checkCharacters(place, name, unwanted,
                    Tr::tr("CAPZ refuses the name “%1”. Use ASCII letters, digits, “_”, “.” and “-”."),
                    report);
}

void checkCapzGroupName(const Place &place, const Text &name, Report &report)
{
    static const QRegularExpression unwanted(R"([^-\w.()]+)");
    checkCharacters(
        place, name, unwanted,
        Tr::tr(
            "CAPZ refuses the resource group “%1”. Use ASCII letters, digits, “_”, “.”, “-” and parentheses."),
        report);
}

void checkCapzChoice(const Place &place, const QString &key, const QStringList &choices, Report &report)
{
    const Text text = textAt(place, report.network());
    if (!text.isKnown() || choices.contains(text.text))
        return;
    report.error(place, Tr::tr("CAPZ does not take “%1” for “%2”. The choices are: %3.")
                            .arg(text.text, key, choices.join(", ")));
    if (const QString guess = nearMiss(text.text, choices);
        equalsIgnoringCase(guess, text.text) || guess.size() > 3)
        report.offer(
            setAt(place, Tr::tr("Change to “%1”").arg(guess), Impact::Safe, yaml::Node::string(guess)));
    report.settle(place);
}

void checkCapzBounds(const Place &place, const QString &key, std::pair<int, int> bounds, Report &report)
{
    const std::optional<int> number = Value(textAt(place, report.network()).text).toInt();
    if (!number || (bounds.first <= *number && *number <= bounds.second))
        return;
    const QString nearest = QString::number(std::clamp(*number, bounds.first, bounds.second));
    report
        .error(place, Tr::tr("“%1” is %2, and CAPZ takes from %3 to %4.")
                          .arg(key, QString::number(*number), QString::number(bounds.first),
                               QString::number(bounds.second)))
        .offer(setAt(place, Tr::tr("Use %1").arg(nearest), Impact::Safe, yaml::Node::bare(nearest)))
        .settle(place);
}

Remedy setAt(const Place &place, const QString &label, Impact impact, const yaml::Node &value)
{
    Remedy remedy(label, impact);
    if (isOfField(place))
        return remedy.set(place.element, place.field, value.isMissing() ? Value() : Value(value.text()));
    return setKept(remedy, place.element, place.field, value)
        .onlyIf(!hasPlaceholder(keptAt(place.element, place.field).text()));
}

bool hasPublicApiServer(const KubeadmCluster &cluster)
{
    const bool isLeftToBase = cluster.apiServer.isDefault && (isPatch(cluster) || !cluster.isDesigned());
    return cluster.apiServer.is(u"Public") && !isLeftToBase && capz::hasControlPlane(*cluster.resource);
}

bool FeatureGate::isOn(const Network &network, const KubeadmCluster &cluster) const
{
    const auto mayBeIt = [this](const Text &gate) { return gate.isSymbolic || gate.is(name); };
    return std::ranges::any_of(cluster.featureGates, mayBeIt)
           || Value(network.variables().value(variable)).toBool().value_or(false);
}

} // namespace netloom::rules
