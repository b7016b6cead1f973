#include "core/operations/reserving.h"

#include "core/analysis/address_plan.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"

#include <set>

namespace netloom::operations {
namespace {

/// What a design already says about addresses.
class KnownRanges
{
public:
    explicit KnownRanges(const Network &network)
    {
        for (const planning::PlanRow &row : planning::addressPlan(network)) {
            note(row);
            for (const planning::PlanRow &part : row.parts)
                note(part);
        }
    }

    /// False if it is known already.
    bool add(const QString &name, const net::Prefix &prefix)
    {
        return !m_own.contains({name.toLower(), prefix}) && m_external.insert(prefix).second;
    }

private:
    void note(const planning::PlanRow &row)
    {
        if (!row.element || !row.range.value)
            return;
        if (row.type == planning::PlanRow::Type::External)
            m_external.insert(*row.range.value);
        else
            m_own.emplace(row.element->name.text.toLower(), *row.range.value);
    }

    std::set<net::Prefix> m_external;
    std::set<std::pair<QString, net::Prefix>> m_own;
};

/// A sheet's text must not be taken for a placeholder.
QString withoutPlaceholders(QString text)
{
    if (text.contains("${") || text.contains("$$"))
        text.replace('$', "$$");
    return text;
}

} // namespace

Reservation reserve(const Network &network, const QList<formats::TakenRange> &ranges)
{
    const Kind &kind = kinds::externalRange();
    Design design = network.design();
    KnownRanges known(network);
    QHash<QString, ResourceId> byName;
    for (const ExternalRange *external : network.all<ExternalRange>())
        byName.insert(design[external->id].name().toLower(), external->id);

    int added = 0;
    int listed = 0;
    ResourceId first;
    for (const formats::TakenRange &range : ranges) {
        QList<Value> fresh;
        for (const net::Prefix &prefix : range.prefixes) {
            if (known.add(range.name, prefix))
                fresh << Value(prefix.toString());
        }
        listed += int(range.prefixes.size());
        added += int(fresh.size());
        if (fresh.isEmpty())
            continue;
        // A slash would split the name in KIND/NAME.
        const QString name =
            range.name.isEmpty() ? kind.suggestedName : withoutPlaceholders(range.name).replace('/', '-');
        ResourceId &id = byName[name.toLower()];
        if (!id)
            id = design.add(kind, {}, {{keys::name, name}});
        design.set(id, keys::addresses, Value::list(design[id].value(keys::addresses).items() + fresh));
        const QString description = withoutPlaceholders(range.description);
        if (const QString old = design[id].value(keys::description).text(); !old.contains(description))
            design.set(id, keys::description,
                       old.isEmpty() ? description : QString(old + "; " + description));
        first = first ? first : id;
    }

    QStringList summary{Tr::tr("Reserved %n range(s).", nullptr, added)};
    if (listed > added)
        summary << Tr::tr("Left out %n range(s) that the design already has.", nullptr, listed - added);
    return {{Tr::tr("Import taken ranges"), [design](const Design &) { return design; }, first},
            summary.join(' ')};
}

Result<Reservation> reserveFromFile(const Network &network, const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const Result<QList<formats::TakenRange>> ranges = formats::readTakenRanges(*bytes, path);
    if (!ranges)
        return ranges.error();
    return reserve(network, *ranges);
}

} // namespace netloom::operations
