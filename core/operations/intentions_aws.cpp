#include "core/operations/intentions_aws.h"

#include "core/analysis/aws_placement.h"
#include "core/base/tr.h"
#include "core/operations/drawing/aws.h"

#include <QRegularExpression>

namespace netloom::operations {

Result<Addition> addVpcSubnet(const Network &network, ResourceId place, bool isPublic)
{
    const Vpc *vpc = drawing::around<Vpc>(network.find(place));
    if (!vpc)
        return Error::refused(Tr::tr("A subnet goes in a VPC."));
    drawing::Draft draft(network, vpc);
    return drawing::vpcs::addSubnetTo(draft, *vpc, isPublic);
}

bool runsInAnotherVpc(const Element &element)
{
    const auto *group = element.as<AwsMachineGroup>();
    return group && group->cluster && aws::placementOf(*group).where != aws::Placement::Where::ClusterVpc;
}

Result<Addition> settleMachines(const Network &network, ResourceId group, const rules::remote::Setup &setup)
{
    static const QRegularExpression groupId(
        QRegularExpression::anchoredPattern(QString("sg-[0-9a-f]{8,17}")));
    const Element *machines = network.find(group);
    if (!machines)
        return drawing::goneError();
    if (!runsInAnotherVpc(*machines))
        return Error::refused(
            Tr::tr("“%1” runs in its cluster’s own VPC, and needs no override.").arg(machines->name.text));
    for (const auto &[role, choice] : setup.groups.asKeyValueRange()) {
        if (choice.isText() && !choice.holdsPlaceholder() && !groupId.match(choice.text()).hasMatch()) {
            return Error::refused(
                Tr::tr("The group for %1 needs an id such as sg-0123456789abcdef0, or a ${VARIABLE}.")
                    .arg(aws::nameOf(role)));
        }
    }
    return Addition{Tr::tr("Set up “%1” in its VPC").arg(machines->name.text),
                    rules::remote::settle(group, setup, network.variables()), group};
}

} // namespace netloom::operations
