#include "app/cli/deployment_command.h"
#include "app/cli/outcome.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/discover/explorer.h"
#include "core/operations/document.h"

namespace netloom::cli {
namespace {

Result<Exit> runDiscover(const Command &command)
{
    if (const Result<QString> first = command.required("resource-group"); !first)
        return first.error();
    const Result<deploy::Target> target = targetOf(command);
    if (!target)
        return target.error();
    const QString path = command.value("output");
    if (const Status status = command.checkReplaceable(path); !status)
        return status.error();

    const bool isForAdoption = command.has("for-adoption");
    discover::Explorer explorer(servicesFor(command), *target);
    explorer.discover(command.values("resource-group") + command.arguments(),
                      isForAdoption ? discover::Purpose::Adoption : discover::Purpose::Context);
    const auto sketch = outcomeOf<Result<discover::Sketch>>([&](QObject *context, auto done) {
        QObject::connect(&explorer, &discover::Explorer::discovered, context, done);
    });
    if (!sketch)
        return sketch.error();
    const Result<QByteArray> text = operations::Document().renderAsDesign(sketch->design);
    if (!text)
        return text.error();
    if (const Status status = command.writeResult(path, *text); !status)
        return status.error();

    Console &console = command.console();
    for (const QString &note : sketch->notes)
        console.tell(note);
    const int count = int(sketch->design.size());
    console.tell(
        target->isRehearsal
            ? Tr::tr("Drew %n resource(s) of the rehearsal subscription, a simulation.", nullptr, count)
            : Tr::tr("Drew %n resource(s).", nullptr, count));
    if (isForAdoption)
        console.tell(Tr::tr("To take them over, apply the design with “--adopt all”."));
    return Exit::Done;
}

} // namespace

Verb discoverVerb()
{
    return {"discover", "[NAME...]", Tr::tr("Draws what resource groups in Azure hold, as a design."),
            withSubscriptionOptions(
                {{"resource-group", Tr::tr("A group to draw. May be repeated, or followed by more names."),
                  "NAME"},
                 {"for-adoption", Tr::tr("Draws resources as the design's own, and not as existing.")},
                 outputOption(Tr::tr("The design file to write.")),
                 {"force", Tr::tr("Replaces a file that exists.")}}),
            runDiscover};
}

} // namespace netloom::cli
