#include "app/cli/input.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"

namespace netloom::cli {
namespace {

Result<Exit> runImport(const Command &command)
{
    const Result<Input> input = openInput(command, command.arguments());
    if (!input)
        return input.error();
    const QString path = command.value("output");
    if (const Status status = checkNotAnInput(*input, path); !status)
        return status.error();

    const Result<QByteArray> text = input->document.renderAsDesign(input->document.design());
    if (!text)
        return text.error();
    if (const Status status = command.writeResult(path, *text); !status)
        return status.error();

    for (const QString &note : input->document.notes())
        command.console().tell(note);
    const Design &design = input->document.design();
    command.console().tell(Tr::tr("Imported %n resource(s).", nullptr, int(design.size())));
    if (const int kept = int(design.keptObjects().size()); kept > 0)
        command.console().tell(Tr::tr("Kept %n other object(s) that Netloom does not model.", nullptr, kept));
    return Exit::Done;
}

} // namespace

Verb importVerb()
{
    return {"import", "FILE...", Tr::tr("Turns manifests into a design file."),
            withVariableOptions({outputOption(Tr::tr("The design file to write."))}), runImport};
}

} // namespace netloom::cli
