#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/deploy/target.h"
#include "core/net/address.h"
#include "core/net/ports.h"
#include "core/rehearsal/server.h"

#include <QCoreApplication>

namespace netloom::cli {
namespace {

Result<Exit> runRehearsal(const Command &command)
{
    if (command.has("reset")) {
        if (const Status status = deploy::resetRehearsal(); !status)
            return status.error();
        command.console().tell(Tr::tr("The rehearsal subscription is empty again."));
        return Exit::Done;
    }

    const std::optional<int> port = net::parseDecimal(command.value("port"), net::highestPort);
    if (!port)
        return Error::badInput(
            Tr::tr("--port takes a number up to 65535, and not “%1”.").arg(command.value("port")));
    rehearsal::Server server(deploy::rehearsalStateFile());
    if (const Status status = server.listen(quint16(*port)); !status)
        return status.error();
    command.console().print(server.url().toString() + '\n');
    command.console().tell(Tr::tr("This is a simulation of Azure Resource Manager. Stop it with Ctrl+C."));
    QCoreApplication::exec();
    return Exit::Done;
}

} // namespace

Verb rehearsalVerb()
{
    return {"rehearsal",
            {},
            Tr::tr("Serves the rehearsal subscription on 127.0.0.1 and prints its URL."),
            {{"port", Tr::tr("The port. By default, any that is free."), "N", "0"},
             {"reset", Tr::tr("Empties the rehearsal subscription instead.")}},
            runRehearsal};
}

} // namespace netloom::cli
