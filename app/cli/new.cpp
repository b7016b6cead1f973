#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/operations/starter_sizing.h"
#include "core/operations/starters.h"

namespace netloom::cli {
namespace {

Result<Exit> runNew(const Command &command)
{
    if (command.has("list")) {
        for (const operations::Starter &starter : operations::starters())
            command.console().print(starter.name.leftJustified(24) + ' ' + starter.summary + '\n');
        return Exit::Done;
    }
    if (command.arguments().size() != 1)
        return Error::badInput(Tr::tr("Name one starter. “netloom new --list” lists them."));
    const auto sized =
        operations::sizeStarter(command.arguments().first(), {.name = command.value("name"),
                                                              .region = command.value("region"),
                                                              .range = command.value("range"),
                                                              .nodes = command.value("nodes")});
    if (!sized)
        return Error::badInput(sized.error().message);

    const QString path = command.value("output");
    if (const Status status = command.checkReplaceable(path); !status)
        return status.error();
    if (const Status status = command.writeResult(path, sized->text); !status)
        return status.error();
    return Exit::Done;
}

} // namespace

Verb newVerb()
{
    QStringList names;
    for (const operations::Starter &starter : operations::starters())
        names << starter.name;
    return {
        "new",
        "STARTER",
        Tr::tr("Writes a starter design."),
        {outputOption(Tr::tr("The design file to write.")),
         {"name", Tr::tr("The name of the design, its resource group or environment, and its cluster."),
          "NAME"},
         {"region", Tr::tr("The Azure or AWS region."), "REGION"},
         {"range", Tr::tr("The IPv4 range of the cluster's virtual network or VPC."), "CIDR"},
         {"nodes", Tr::tr("The most nodes that the cluster will have. The subnets are sized for them."), "N"},
         {"list", Tr::tr("Lists the starters.")},
         {"force", Tr::tr("Replaces a file that exists.")}},
        runNew,
        {{QString(), names}}};
}

} // namespace netloom::cli
