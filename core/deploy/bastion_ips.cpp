#include "core/deploy/bastion_ips.h"

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/model/edits.h"

namespace netloom::deploy {
namespace {

bool lacksIp(const Bastion &bastion)
{
    return bastion.isDesigned() && !bastion.publicIp.isGiven && !bastion.isPrivateOnly
           && !bastion.sku.is(u"Developer");
}

} // namespace

Network withBastionIps(const Network &network)
{
    Design design = network.design();
    for (const Bastion *bastion : network.all<Bastion>()) {
        if (!lacksIp(*bastion) || !design.find(bastion->id))
            continue;
        const Resource host = design[bastion->id];
        FieldValues values{
            {keys::name, unusedName(design, kinds::publicIp(), host.parent(), host.name() + "-ip")}};
        for (const QString &key : {keys::location, keys::zones, keys::tags}) {
            if (!host.value(key).isEmpty())
                values.insert(key, host.value(key));
        }
        design.set(host.id, keys::publicIp, design.add(kinds::publicIp(), host.owner, values));
    }
    return design.size() == network.design().size() ? network : resolve(design, network.variables());
}

void dropUnneededIps(Desired &desired, const Network &drawn, const Record &record, const LiveState &live)
{
    const Field &field = *kinds::bastion().field(keys::publicIp);
    QStringList unneeded;
    for (Wanted &wanted : desired.applied) {
        const auto *bastion = drawn.findAs<Bastion>(wanted.resource);
        const std::optional<QJsonObject> body = live.find(wanted.id);
        if (!bastion || !lacksIp(*bastion) || !body)
            continue;
        const Record::Entry *entry = record.find(wanted.id);
        if ((!entry || entry->isAdopted) && !record.find(readField(*body, field).toString()))
            unneeded << wanted.fields.take(keys::publicIp).toString();
    }
    desired.applied.removeIf([&](const Wanted &wanted) { return unneeded.contains(wanted.id); });
}

void explainBastionIps(Plan &plan, const Network &drawn)
{
    for (Change &change : plan.changes) {
        if (!change.resource || drawn.find(change.resource))
            continue;
        change.resource = {};
        if (change.action == Action::Create)
            change.reason = Tr::tr("It is for a bastion that names no public IP, and goes when that goes.");
    }
    for (Problem &problem : plan.problems) {
        if (!drawn.find(problem.resource))
            problem.resource = {};
    }
}

} // namespace netloom::deploy
