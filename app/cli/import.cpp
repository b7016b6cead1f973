#include "app/cli/input.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"

#include <QFileInfo>

#include <algorithm>

namespace netloom::cli {
namespace {

/// Importing again may replace an earlier import, but not what someone has drawn or written.
bool holdsOwnWork(const QString &path)
{
    if (QFileInfo(path).size() == 0)
        return false;
    const Result<operations::Document> document = operations::Document::open({path});
    if (!document || document->format() != operations::Document::Format::DesignFile)
        return true;
    return std::ranges::any_of(document->design().resources(), [](const Resource *resource) {
        return resource->position
               || !(resource->values.contains(keys::objectName) || resource->values.contains(keys::inlined));
    });
}

Result<Exit> runImport(const Command &command)
{
    const Result<Input> input = openInput(command, command.arguments());
    if (!input)
        return input.error();
    const QString path = command.value("output");
    if (const Status status = checkNotAnInput(*input, path); !status)
        return status.error();

    if (holdsOwnWork(path) && !command.has("force"))
        return Error::badInput(Tr::tr("The file holds more than an import. Add --force to replace it."),
                               path);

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
            withVariableOptions({outputOption(Tr::tr("The design file to write.")),
                                 {"force", Tr::tr("Replaces a file that holds more than an import.")}}),
            runImport};
}

} // namespace netloom::cli
