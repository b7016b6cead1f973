// How the addresses and ports of security rules are written.

#include "core/analysis/security_entry.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"
#include "core/rules/azure/priorities.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace netloom::rules {
namespace {

using Addresses = SecurityRule::Choice<net::Prefix>;
using Ports = SecurityRule::Choice<net::PortSet>;

std::array<const SecurityRule::Side *, 2> sidesOf(const SecurityRule &rule)
{
    return {&rule.source, &rule.destination};
}

bool meansAny(const Text &text)
{
    return text.is(u"any") || text.is(u"all");
}

/// Replaces an item such as "80, 443" by its parts, if `isValid` takes each of them.
template<typename T>
Remedy splitItem(const SecurityRule &rule, const SecurityRule::Choice<T> &choice, const Text &item,
                 bool (*isValid)(const QString &))
{
    static const QRegularExpression separators(R"([,;\s]+)");
    static const QRegularExpression spacedDash(R"(\s*-\s*)");
    const QStringList parts =
        QString(item.text).replace(spacedDash, "-").split(separators, Qt::SkipEmptyParts);
    if (parts.isEmpty() || !std::ranges::all_of(parts, isValid))
        return {};
    if (parts.size() == 1)
        return Remedy(Tr::tr("Use %1").arg(parts.first()), Impact::Safe)
            .setItem(rule, choice.key, item.index, parts.first());

    Remedy remedy(Tr::tr("Split into a list"), Impact::Safe);
    remedy.onlyIf(choice.clashing.isEmpty()).setItem(rule, choice.key, item.index, parts.first());
    for (const QString &part : parts.mid(1))
        remedy.append(rule, choice.key, part);
    return remedy;
}

/// A guess at what was meant must not open anything unasked.
Impact impactOfWidening(const SecurityRule &rule)
{
    return rule.access.is(u"Allow") ? Impact::NeedsChoice : Impact::Safe;
}

void reportBadPorts(const SecurityRule &rule, const Ports &ports, const Text &item, Report &report)
{
    const Place place{rule, ports.key, item.index};
    const QString swapped = item.text.section('-', 1) + '-' + item.text.section('-', 0, 0);
    if (net::parsePorts(swapped)) {
        report.warning(place, Tr::tr("The port range %1 ends before it starts.").arg(item.text))
            .offer(Remedy(Tr::tr("Use %1").arg(swapped), Impact::Safe)
                       .setItem(rule, ports.key, item.index, swapped));
        return;
    }
    report.error(place,
                 Tr::tr("Azure refuses “%1”. Each value must be *, one port or one range, from 0 to 65535.")
                     .arg(item.text));
    if (meansAny(item))
        report.offer(Remedy(Tr::tr("Use %1").arg('*'),
                            ports.key == keys::sourcePorts ? Impact::Safe : impactOfWidening(rule))
                         .set(rule, ports.key, "*"));
    report.offer(splitItem(rule, ports, item,
                           [](const QString &part) { return part != "*" && net::parsePorts(part); }));
}

void checkPorts(const SecurityRule &rule, Report &report)
{
    for (const SecurityRule::Side *side : sidesOf(rule)) {
        for (const Reading<net::PortSet> &item : side->ports.items) {
            if (item.isMalformed())
                reportBadPorts(rule, side->ports, item, report);
        }
    }
}

bool isTagOrAny(const Range &item)
{
    return item.isMalformed() && (item.is(u"*") || security::isShapedLikeTag(item.text));
}

void checkAddresses(const SecurityRule &rule, Report &report)
{
    for (const SecurityRule::Side *side : sidesOf(rule)) {
        for (const Range &item : side->addresses.items) {
            if (!item.isMalformed() || isTagOrAny(item))
                continue;
            const Place place{rule, side->addresses.key, item.index};
            if (const std::optional<net::Prefix> masked = net::Prefix::parseMasking(item.text)) {
                const QString single = item.text.section('/', 0, 0);
                report
                    .error(
                        place,
                        Tr::tr(
                            "Azure refuses %1, which has bits set after its length. The block that holds it is %2.")
                            .arg(item.text, masked->toString()))
                    .offer(Remedy(Tr::tr("Use %1").arg(masked->toString()), impactOfWidening(rule))
                               .setItem(rule, place.field, item.index, masked->toString()))
                    .offer(Remedy(Tr::tr("Use %1").arg(single), Impact::NeedsChoice)
                               .setItem(rule, place.field, item.index, single));
                continue;
            }
            report
                .error(
                    place,
                    Tr::tr(
                        "Azure refuses “%1”. Each value must be *, one address, one range or one service tag.")
                        .arg(item.text))
                .offer(splitItem(rule, side->addresses, item, [](const QString &part) {
                    return net::Address::parse(part) || net::Prefix::parse(part);
                }));
        }
    }
}

/// The values that one side comes apart into: its addresses together, and each tag by itself.
QList<Value> legalValuesOf(const SecurityRule &rule, const Addresses &addresses)
{
    const Value typed = typedValue(rule, addresses.key);
    if (!addresses.isPlural)
        return {typed};
    QList<Value> values;
    QList<Value> literals;
    for (const Range &item : addresses.items) {
        const Value value = typed.items().value(item.index);
        if (item.is(u"*"))
            return {value};
        (isTagOrAny(item) ? values : literals) << value;
    }
    if (!literals.isEmpty())
        values.prepend(Value::list(literals));
    return values;
}

Remedy splitRule(const SecurityRule &rule)
{
    if (!rule.group || !security::isReadable(rule) || rule.source.hasApplicationGroups
        || rule.destination.hasApplicationGroups)
        return {};
    QList<std::pair<Value, Value>> pairs;
    for (const Value &source : legalValuesOf(rule, rule.source.addresses)) {
        for (const Value &destination : legalValuesOf(rule, rule.destination.addresses))
            pairs.emplaceBack(source, destination);
    }

    Remedy remedy(Tr::tr("Split into %n rule(s)", nullptr, int(pairs.size())), Impact::Safe);
    remedy.set(rule, keys::source, pairs.first().first).set(rule, keys::destination, pairs.first().second);
    const Priorities priorities(rule);
    int priority = *rule.priority.value;
    for (const auto &[source, destination] : pairs.mid(1)) {
        const std::optional<int> next =
            priority < highestPriority ? priorities.from(priority + 1) : std::nullopt;
        if (!next)
            return {};
        priority = *next;
        Resource copy = *rule.resource;
        copy.set(keys::objectName, {});
        copy.set(keys::priority, Value::integer(priority));
        copy.set(keys::source, source);
        copy.set(keys::destination, destination);
        remedy.create(newChild(*rule.group, kinds::securityRule(), copy.name(), copy.values));
    }
    return remedy.withImpact(priorities.isAnyBetween(*rule.priority.value, priority) ? Impact::NeedsChoice
                                                                                     : Impact::Safe);
}

void checkTagsInLists(const SecurityRule &rule, Report &report)
{
    for (const SecurityRule::Side *side : sidesOf(rule)) {
        const Addresses &addresses = side->addresses;
        const auto tag = std::ranges::find_if(addresses.items, isTagOrAny);
        if (!addresses.isPlural || tag == addresses.items.end())
            continue;
        report.error(
            {rule, addresses.key, tag->index},
            Tr::tr(
                "Azure refuses %1 in a list, which takes only addresses and ranges. A tag or * must stand alone.")
                .arg(tag->text));
        if (const QList<Value> values = legalValuesOf(rule, addresses); values.size() == 1) {
            report.offer(Remedy(Tr::tr("Use %1 by itself").arg(values.first().text()), Impact::Safe)
                             .set(rule, addresses.key, values.first()));
        } else {
            report.search([&] { return Remedies{splitRule(rule)}; });
        }
    }
}

/// Forgets the plural field that an import kept beside the singular.
Remedy keepSingular(const SecurityRule &rule, const QString &key, const QString &single)
{
    const Field &field = *rule.kind->field(key);
    const yaml::Path path =
        yaml::Path{rule.kind->aso.kind, QString("spec")} + field.aso.withSuffix(field.plural).steps;
    return withKeptValue(Remedy(Tr::tr("Keep %1").arg(single), Impact::NeedsChoice), rule, path, {});
}

template<typename T>
void checkOneOf(const SecurityRule &rule, const SecurityRule::Choice<T> &choice, bool hasGroups,
                Report &report)
{
    const Place place{rule, choice.key};
    if (!choice.clashing.isEmpty() && !choice.items.isEmpty()) {
        const QString single = choice.items.first().text;
        report
            .warning(place,
                     Tr::tr("“%1” is given both as %2 and as the list %3. Azure takes only one of the two.")
                         .arg(choice.key, single, choice.clashing.join(", ")))
            .offer(keepSingular(rule, choice.key, single)
                       .onlyIf(std::ranges::none_of(choice.clashing, hasPlaceholder) && !hasGroups));
    } else if (hasGroups && !choice.items.isEmpty()) {
        report
            .warning(
                place,
                Tr::tr(
                    "“%1” is given both as %2 and as application security groups. Azure takes only one of the two.")
                    .arg(choice.key, choice.items.first().text))
            .offer(Remedy(Tr::tr("Keep the application security groups"), Impact::NeedsChoice)
                       .set(rule, choice.key, QString()));
    } else if (choice.items.isEmpty() && choice.clashing.isEmpty() && !hasGroups && rule.isDesigned()
               && !rule.isPartial()) {
        // Only source ports are evidently meant to be any.
        report
            .warning(place,
                     Tr::tr("Rule %1 has no “%2”, and Azure assumes none.").arg(rule.name.text, choice.key))
            .offer(Remedy(Tr::tr("Use %1").arg('*'),
                          choice.key == keys::sourcePorts ? Impact::Safe : Impact::NeedsChoice)
                       .set(rule, choice.key, "*"));
    }
}

void checkFieldChoices(const SecurityRule &rule, Report &report)
{
    for (const SecurityRule::Side *side : sidesOf(rule)) {
        checkOneOf(rule, side->addresses, side->hasApplicationGroups, report);
        checkOneOf(rule, side->ports, false, report);
    }
}

/// The known tag that `text` misspells, with the same region after it.
QString tagMeant(const Text &text)
{
    if (meansAny(text))
        return "*";
    if (QString whole = nearMiss(text.text, azure::serviceTags());
        !whole.isEmpty() || !text.text.contains('.'))
        return whole;
    const QString base = nearMiss(text.text.section('.', 0, 0), azure::serviceTags());
    return base.isEmpty() ? base : base + '.' + text.text.section('.', 1);
}

void checkTagsKnown(const SecurityRule &rule, Report &report)
{
    for (const SecurityRule::Side *side : sidesOf(rule)) {
        for (const Range &item : side->addresses.items) {
            const auto includesIt = [&](const QString &known) {
                return security::tagIncludes(known, item.text);
            };
            if (!isTagOrAny(item) || item.is(u"*") || std::ranges::any_of(azure::serviceTags(), includesIt))
                continue;
            const Place place{rule, side->addresses.key, item.index};
            if (const QString meant = tagMeant(item); !meant.isEmpty()) {
                report
                    .warning(place, Tr::tr("“%1” is not a service tag that Netloom knows. Did you mean “%2”?")
                                        .arg(item.text, meant))
                    .offer(Remedy(Tr::tr("Change to “%1”").arg(meant),
                                  meant == security::internetTag ? impactOfWidening(rule) : Impact::Safe)
                               .setItem(rule, place.field, item.index, meant));
            } else {
                report.note(place,
                            Tr::tr("“%1” is not a service tag that Netloom knows. Azure may have added it.")
                                .arg(item.text));
            }
        }
    }
}

} // namespace

QList<Rule> securityFieldRules()
{
    return {
        {"nsg-port-syntax",
         Severity::Error,
         Tr::tr(
             "A port value is not *, one port or one range from 0 to 65535. A warning for a range that runs backwards."),
         {checkPorts}},
        {"nsg-address",
         Severity::Error,
         Tr::tr("An address is not *, an IP address, a range without host bits, or a service tag."),
         {checkAddresses}},
        {"nsg-tag-in-list",
         Severity::Error,
         Tr::tr("A service tag or * stands in a list of addresses, even alone."),
         {checkTagsInLists}},
        {"nsg-field-choice",
         Severity::Warning,
         Tr::tr("One side of a rule gives its addresses or its ports in no way, or in more than one."),
         {checkFieldChoices}},
        {"nsg-tag-unknown",
         Severity::Warning,
         Tr::tr("A service tag is a near miss of a known one. A note for any other that is not known."),
         {checkTagsKnown}},
    };
}

} // namespace netloom::rules
