#include "core/operations/row_kinds.h"

#include "core/analysis/security_entry.h"
#include "core/base/text.h"
#include "core/kinds/kinds.h"
#include "core/operations/editing.h"
#include "core/operations/row_kinds_aws.h"
#include "core/rules/azure/priorities.h"

#include <algorithm>
#include <limits>

namespace netloom::operations::tables {
namespace {

QList<RowText> defaultSecurityRules()
{
    const auto textOf = [](const security::Endpoint &end) { return end.tag.isEmpty() ? "*" : end.tag; };
    const SecurityGroup empty{};
    const security::TagScope scope = security::TagScopes().of(QList<const Subnet *>());
    QList<RowText> rows;
    for (const auto direction : {security::Direction::Inbound, security::Direction::Outbound}) {
        for (const security::Entry &entry : security::entriesOf(empty, direction, scope)) {
            if (!entry.priority)
                continue;
            rows << RowText{
                {keys::name, entry.name},
                {keys::priority, QString::number(*entry.priority)},
                {keys::direction,
                 QString::fromLatin1(direction == security::Direction::Inbound ? "Inbound" : "Outbound")},
                {keys::access, QString::fromLatin1(entry.allows == true ? "Allow" : "Deny")},
                {keys::protocol, "*"},
                {keys::source, textOf(entry.traffic.source)},
                {keys::sourcePorts, "*"},
                {keys::destination, textOf(entry.traffic.destination)},
                {keys::ports, "*"}};
        }
    }
    return rows;
}

QStringList idleAzureHeadings()
{
    return {"ResourceGroup", "ProvisioningState", "Etag", "Id", "Type", "HasBgpOverride"};
}

const RowKind &routeRows()
{
    static const RowKind rows{
        .kind = &kinds::route(),
        .otherHeadings = {{keys::name, {"Route", "Route name"}},
                          {keys::to,
                           {"Destination", "Prefix", "CIDR", "Destination IP addresses/CIDR ranges"}},
                          {keys::nextHop, {"Next hop"}},
                          {keys::via, {"Next hop address", "Next hop IP", "Appliance address"}}},
        .idleHeadings = idleAzureHeadings(),
    };
    return rows;
}

const RowKind &securityRuleRows()
{
    static const RowKind rows{
        .kind = &kinds::securityRule(),
        .rankKey = keys::priority,
        .lowestRank = rules::lowestPriority,
        .highestRank = rules::highestPriority,
        .sectionKey = keys::direction,
        .barrier = {keys::access, "Deny"},
        .fixedRows = defaultSecurityRules(),
        .otherHeadings = {{keys::name, {"Rule", "Rule name"}},
                          {keys::access, {"Action"}},
                          {keys::source,
                           {"From", "Source address", "Source IP", "Source IP addresses/CIDR ranges"}},
                          {keys::sourcePorts, {"Source port"}},
                          {keys::destination,
                           {"To", "Destination address", "Destination IP",
                            "Destination IP addresses/CIDR ranges"}},
                          {keys::ports, {"Port", "Port range", "Destination port", "Destination ports"}},
                          {keys::description, {"Comment", "Notes"}}},
        .idleHeadings = idleAzureHeadings(),
        .narrowingHeadings = {"SourceASG", "DestinationASG", "SourceApplicationSecurityGroups",
                              "DestinationApplicationSecurityGroups"},
        .portalColumns = {keys::priority, keys::name, keys::ports, keys::protocol, keys::source,
                          keys::destination, keys::access},
    };
    return rows;
}

} // namespace

QList<const Field *> RowKind::columns() const
{
    QList<const Field *> found;
    for (const QString &key : columnKeys)
        found << kind->field(key);
    if (!found.isEmpty())
        return found;
    for (const Field &field : kind->fields) {
        if (field.key == keys::name || !field.arm.isEmpty())
            found << &field;
    }
    return found;
}

QStringList RowKind::sections() const
{
    return sectionKey.isEmpty() ? QStringList{QString()} : kind->field(sectionKey)->choices;
}

QString RowKind::sectionOf(const QString &text) const
{
    const QStringList names = sections();
    const auto same =
        std::ranges::find_if(names, [&](const QString &name) { return equalsIgnoringCase(name, text); });
    return same == names.end() ? names.first() : *same;
}

const RowKind *rowKindIn(const Kind &holder)
{
    for (const RowKind *rows :
         {&routeRows(), &securityRuleRows(), &vpcRouteRows(), &vpcSecurityRuleRows(), &cniRuleRows()}) {
        if (rows->kind->parent == holder.key)
            return rows;
    }
    return nullptr;
}

QList<ResourceId> Section::rows(const Design &design) const
{
    QList<std::pair<int, ResourceId>> ranked;
    for (const ResourceId id : design.children(holder)) {
        const Resource &row = design[id];
        if (row.kind == rowKind->kind && rowKind->sectionOf(row.value(rowKind->sectionKey).text()) == name)
            ranked.append(
                {row.value(rowKind->rankKey).toInt().value_or(std::numeric_limits<int>::max()), id});
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, ResourceId>::first);
    QList<ResourceId> ids;
    for (const auto &[rank, id] : std::as_const(ranked))
        ids << id;
    return ids;
}

QList<RowText> Section::fixedRows() const
{
    QList<RowText> own = rowKind->fixedRows;
    own.removeIf([this](const RowText &row) { return row.value(rowKind->sectionKey) != name; });
    return own;
}

bool Section::isIdle(const Design &design) const
{
    return name != rowKind->sections().first() && design[holder].values.contains(keys::cluster)
           && rows(design).isEmpty();
}

QString cellText(const Design &design, ResourceId id, const Field &field)
{
    return design[id].value(field.key).isSet() ? textOfField(design, id, field.key)
                                               : design.defaultValue(design[id], field).text();
}

} // namespace netloom::operations::tables
