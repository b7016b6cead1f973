// Addresses that are not free to take.

#include "core/analysis/prefix_index.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/fixed_addresses.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

/// Empty if the subnet can give the address out, or if that cannot be told.
QString whyNotUsable(const Subnet *subnet, const Reading<net::Address> &address)
{
    if (!subnet || !address.value || !areAllKnown(subnet->ranges))
        return {};
    QStringList texts;
    for (const net::Prefix &prefix : prefixesOf(subnet->ranges)) {
        if (isUsableIn(prefix, *address.value))
            return {};
        if (prefix.first() <= *address.value && *address.value <= prefix.last()) {
            return Tr::tr(
                       "Azure keeps %1 for itself, as it does the first four addresses of %2 and the last.")
                .arg(address.text, prefix.toString());
        }
        texts << prefix.toString();
    }
    return Tr::tr("%1 is not in subnet %2 (%3).").arg(address.text, subnet->name.text, texts.join(", "));
}

void checkEndpointAddress(const PrivateEndpoint &endpoint, Report &report)
{
    const QString message = whyNotUsable(endpoint.subnet.target, endpoint.fixedAddress);
    if (message.isEmpty())
        return;
    report.error({endpoint, keys::address}, message).search([&]() -> Remedies {
        const auto address = firstFreeAddress(*endpoint.subnet, endpoint.fixedAddress.value->family);
        if (!address)
            return {};
        return {Remedy(Tr::tr("Use %1").arg(address->toString()), Impact::Disruptive)
                    .set(endpoint, keys::address, address->toString())};
    });
}

/// No fix: only its owner knows where an appliance really is.
void checkApplianceAddress(const Appliance &appliance, Report &report)
{
    if (const QString message = whyNotUsable(appliance.subnet, appliance.privateAddress); !message.isEmpty())
        report.error({appliance, keys::address}, message);
}

void checkRangesInUseElsewhere(const Network &network, Report &report)
{
    PrefixIndex<const ExternalRange *> taken;
    for (const ExternalRange *external : network.all<ExternalRange>()) {
        for (const net::Prefix &prefix : prefixesOf(external->ranges))
            taken.add(prefix, external);
    }
    for (const Vnet *vnet : network.all<Vnet>()) {
        for (const Range &range : vnet->ranges) {
            const auto clash = range.value ? taken.overlapping(*range.value) : std::nullopt;
            if (!clash)
                continue;
            report.warning(
                {*vnet, keys::addresses, range.index},
                Tr::tr("%1 overlaps %2, which is in use in %3. The two networks cannot be connected "
                       "without renumbering one.")
                    .arg(range.text, clash->prefix.toString(), clash->holder->name.text));
        }
    }
}

} // namespace

QList<Rule> occupancyRules()
{
    return {
        {"reserved-address",
         Severity::Error,
         Tr::tr(
             "A private endpoint's or an appliance's address is outside its subnet, or is one of the five that "
             "Azure keeps."),
         {checkEndpointAddress, checkApplianceAddress}},
        {"external-range-overlap",
         Severity::Warning,
         Tr::tr("A vnet's address space meets a range that is in use elsewhere."),
         {checkRangesInUseElsewhere}},
    };
}

} // namespace netloom::rules
