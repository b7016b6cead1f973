#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/operations/starters.h"

#include <QFileInfo>

namespace netloom::cli {
namespace {

Result<Exit> runNew(const Command &command)
{
    if (command.has("list")) {
        for (const operations::Starter &starter : operations::starters())
            command.console().print(starter.name.leftJustified(20) + ' ' + starter.summary + '\n');
        return Exit::Done;
    }
    if (command.arguments().size() != 1)
        return Error::badInput(Tr::tr("Name one starter. “netloom new --list” lists them."));
    const Result<QByteArray> text = operations::starterText(command.arguments().first());
    if (!text)
        return text.error();

    const QString path = command.value("output");
    if (QFileInfo(path).size() > 0 && !command.has("force"))
        return Error::badInput(Tr::tr("The file exists already. Add --force to replace it."), path);
    if (const Status status = command.writeResult(path, *text); !status)
        return status.error();
    return Exit::Done;
}

} // namespace

Verb newVerb()
{
    return {"new",
            "STARTER",
            Tr::tr("Writes a starter design."),
            {outputOption(Tr::tr("The design file to write.")),
             {"list", Tr::tr("Lists the starters.")},
             {"force", Tr::tr("Replaces a file that exists.")}},
            runNew};
}

} // namespace netloom::cli
