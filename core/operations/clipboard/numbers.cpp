// Free ranges, addresses and priorities for what is pasted.

#include "core/analysis/address_planning.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/address_move.h"
#include "core/operations/clipboard/clipping.h"
#include "core/operations/drawing/free_addresses.h"
#include "core/operations/drawing/gestures.h"
#include "core/rules/azure/priorities.h"

#include <QSet>

#include <algorithm>

namespace netloom::operations::clipping {
namespace {

Value shiftedText(const Value &leaf, const net::Prefix &from, const net::Prefix &to)
{
    const std::optional<net::Address> address = net::Address::parse(leaf.text());
    const std::optional<net::Prefix> part =
        address ? net::Prefix::single(*address) : net::Prefix::parse(leaf.text());
    const std::optional<net::Prefix> place =
        part && from.contains(*part) ? shifted(*part, from, to) : std::nullopt;
    if (!place)
        return leaf;
    return address ? place->first().toString() : place->toString();
}

/// Those of the group's other rules that may have the same direction.
QSet<int> prioritiesAgainst(const Design &design, const Resource &rule)
{
    const Field &field = *rule.kind->field(keys::direction);
    const Value own = design.valueOrDefault(rule, field);
    QSet<int> taken;
    for (const ResourceId id : design.children(rule.parent())) {
        const Value other = design.valueOrDefault(design[id], field);
        const bool competes = own.holdsPlaceholder() || other.holdsPlaceholder()
                              || equalsIgnoringCase(own.text(), other.text());
        if (const std::optional<int> priority = design[id].value(keys::priority).toInt();
            priority && competes && id != rule.id)
            taken << *priority;
    }
    return taken;
}

class Numberer
{
public:
    Numberer(drawing::Draft &draft, const QList<ResourceId> &copies)
        : m_draft(draft)
        , m_before(draft.network())
        , m_copies(copies)
    {
        for (const AddressSpace *vnet : m_before.all<AddressSpace>())
            m_taken = m_taken | vnet->space();
    }

    Status number(ResourceId id)
    {
        const Resource copy = m_draft.design()[id];
        if (copy.isExisting())
            return {};
        if (copy.kind->role == Kind::Role::Network)
            return numberVnet(copy);
        if (const auto *vnet = m_before.findAs<AddressSpace>(copy.parent());
            vnet && copy.kind->role == Kind::Role::Subnet)
            return numberSubnet(copy, *vnet);
        if (copy.kind == &kinds::securityRule() && m_before.find(copy.parent()))
            givePriority(copy);
        const ResourceId home =
            copy.kind->parent == kinds::subnet().key ? copy.parent() : copy.value(keys::subnet).link();
        if (const auto *subnet = m_before.findAs<Subnet>(home))
            giveAddress(copy, *subnet);
        return {};
    }

private:
    /// Those without a placeholder.
    static QList<net::Prefix> rangesOf(const Resource &resource)
    {
        QList<net::Prefix> ranges;
        for (const Value &item : resource.value(keys::addresses).items()) {
            if (const std::optional<net::Prefix> range = net::Prefix::parse(item.text()))
                ranges << *range;
        }
        return ranges;
    }

    Status numberVnet(const Resource &copy)
    {
        for (const net::Prefix &range : rangesOf(copy)) {
            if (!m_taken.overlaps(range))
                continue;
            const std::optional<net::Prefix> free =
                planning::nextVnetRange(m_draft.resolved(), range.length(), range.family(), copy.kind->cloud);
            if (!free)
                return Error::refused(Tr::tr("The design leaves no private /%1 free for “%2”.")
                                          .arg(QString::number(range.length()), copy.name()));
            shift(copy.id, range, *free);
        }
        return {};
    }

    Status numberSubnet(const Resource &copy, const AddressSpace &vnet)
    {
        const QList<net::Prefix> space = prefixesOf(vnet.ranges);
        if (space.isEmpty())
            return {};
        if (!m_free.contains(vnet.id))
            m_free.insert(vnet.id, planning::freeSpace(vnet));
        for (const net::Prefix &range : rangesOf(copy)) {
            if (!range.isIPv4() && std::ranges::all_of(space, &net::Prefix::isIPv4)) {
                const Value ranges = m_draft.design()[copy.id].value(keys::addresses);
                m_draft.design().set(copy.id, keys::addresses, ranges.transformed([&](const Value &leaf) {
                    return net::Prefix::parse(leaf.text()) == range ? Value() : leaf;
                }));
                continue;
            }
            const Result<net::Prefix> block = drawing::takeBlock(m_free[vnet.id], range, vnet);
            if (!block)
                return block.error();
            shift(copy.id, range, *block);
        }
        return {};
    }

    /// Moves a range of `holder`, and what the copies say of addresses in it.
    void shift(ResourceId holder, const net::Prefix &from, const net::Prefix &to)
    {
        for (const ResourceId id : m_copies) {
            const Resource copy = m_draft.design()[id];
            for (const Field &field : copy.kind->fields) {
                const bool isRow =
                    copy.kind->role == Kind::Role::Route || copy.kind->role == Kind::Role::SecurityRule;
                const bool isMention = (field.type == FieldType::Address || field.type == FieldType::Endpoint
                                        || (isRow && field.type == FieldType::Prefix))
                                       && field.key != keys::dnsServiceIp;
                const bool isOwnRange =
                    field.key == keys::addresses && (id == holder || copy.parent() == holder);
                if (!(isMention || isOwnRange) || !copy.values.contains(field.key))
                    continue;
                // One subnet may take the old place of another, whose mentions have not moved yet.
                const Value old = m_unshifted.value({id, field.key}, copy.value(field.key));
                m_unshifted.insert({id, field.key}, old);
                m_draft.design().set(id, field.key, withShift(old, copy.value(field.key), from, to));
            }
        }
    }

    /// `now`, with each item that lay in `from` when the field was `old` moved.
    static Value withShift(const Value &old, const Value &now, const net::Prefix &from, const net::Prefix &to)
    {
        const QList<Value> unmoved = old.items();
        return now.transformed(
            [&](const Value &leaf) { return unmoved.contains(leaf) ? shiftedText(leaf, from, to) : leaf; });
    }

    /// After its rival if there is room, and else before it.
    void givePriority(const Resource &copy)
    {
        constexpr int step = 10;
        const std::optional<int> wanted = copy.value(keys::priority).toInt();
        const QSet<int> taken = prioritiesAgainst(m_draft.design(), copy);
        if (!wanted || !taken.contains(*wanted))
            return;
        const auto isFree = [&](int priority) {
            return priority >= rules::lowestPriority && priority <= rules::highestPriority
                   && !taken.contains(priority);
        };
        int priority = *wanted + step;
        for (int next = std::max(*wanted, rules::lowestPriority);
             !isFree(priority) && next <= rules::highestPriority; ++next)
            priority = next;
        for (int next = rules::highestPriority; !isFree(priority) && next >= rules::lowestPriority; --next)
            priority = next;
        m_draft.design().set(copy.id, keys::priority, Value::integer(priority));
    }

    void giveAddress(const Resource &copy, const Subnet &subnet)
    {
        const std::optional<net::Address> wanted = net::Address::parse(copy.value(keys::address).text());
        if (!wanted)
            return;
        if (!m_free.contains(subnet.id))
            m_free.insert(subnet.id, drawing::unusedAddressesOf(subnet));
        net::PrefixSet &free = m_free[subnet.id];
        const net::Prefix single = net::Prefix::single(*wanted);
        if (const auto block =
                free.contains(single) ? single : free.firstBlock(single.family(), single.length())) {
            free.remove(*block);
            m_draft.design().set(copy.id, keys::address, block->first().toString());
        }
    }

    drawing::Draft &m_draft;
    const Network &m_before;
    const QList<ResourceId> &m_copies;
    net::PrefixSet m_taken;
    QHash<ResourceId, net::PrefixSet> m_free; ///< Of the vnets and subnets that take copies.
    QHash<std::pair<ResourceId, QString>, Value> m_unshifted;
};

} // namespace

Status giveFreeNumbers(drawing::Draft &draft, const QList<ResourceId> &copies)
{
    Numberer numberer(draft, copies);
    for (const ResourceId id : copies) {
        if (const Status numbered = numberer.number(id); !numbered)
            return numbered.error();
    }
    return {};
}

} // namespace netloom::operations::clipping
