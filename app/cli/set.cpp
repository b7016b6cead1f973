#include "app/cli/input.h"
#include "app/cli/verbs.h"
#include "core/analysis/implied.h"
#include "core/base/tr.h"
#include "core/operations/editing.h"
#include "core/operations/version_raising.h"

#include <QFileInfo>

#include <algorithm>

namespace netloom::cli {
namespace {

Result<Design> withAssignments(const operations::Document &document, ResourceId id,
                               const QStringList &assignments)
{
    Design design = document.design();
    for (const QString &assignment : operations::inEditingOrder(assignments)) {
        const Result<Edit> edit =
            operations::editFromText(design, id, assignment.section('=', 0, 0), assignment.section('=', 1));
        if (!edit)
            return edit.error();
        design = withImplied((*edit)(std::move(design)));
    }
    return design;
}

Result<Exit> runSet(const Command &command)
{
    QStringList paths;
    QStringList assignments;
    for (const QString &argument : command.arguments())
        (argument.contains('=') && !QFileInfo::exists(argument) ? assignments : paths) << argument;
    const Result<QString> selector = command.required("resource");
    if (!selector)
        return selector.error();
    if (assignments.isEmpty())
        return Error::badInput(Tr::tr("Give at least one KEY=VALUE."));
    const Result<Input> input = openInput(command, paths);
    if (!input)
        return input.error();

    const Network network = resolve(input->document.design(), input->variables);
    const Result<const Element *> element = network.select(*selector);
    if (!element)
        return element.error();
    if ((*element)->isOpaque())
        return Error::refused(
            Tr::tr("%1 is only referred to here, so it has no fields to set.").arg((*element)->label));
    const Result<Design> edited = withAssignments(input->document, (*element)->id, assignments);
    if (!edited)
        return edited.error();
    const Design &opened = input->document.design();
    const auto setsVersion = [](const QString &assignment) {
        return assignment.startsWith(keys::apiVersion + '=');
    };
    const QList<operations::VersionRaise> raises = std::ranges::any_of(assignments, setsVersion)
                                                       ? QList<operations::VersionRaise>()
                                                       : operations::versionRaisesFor(opened, *edited);
    const Result<Design> design =
        input->document.fit(opened, operations::withVersionsRaised(*edited, raises));
    if (!design)
        return design.error();
    if (const Status status = saveInput(command, *input, *design); !status)
        return status.error();

    for (const operations::VersionRaise &raise : raises) {
        command.console().tell(Tr::tr("Raised the apiVersion of %1 from %2 to %3, which “%4” needs.")
                                   .arg(raise.label, raise.from, raise.to, raise.fieldLabel));
    }
    tellIfSavedWithErrors(command, *input, *design);
    return Exit::Done;
}

} // namespace

Verb setVerb()
{
    return {
        "set", "FILE... KEY=VALUE...",
        Tr::tr("Edits a resource in place. Lists take commas, and “KEY=” unsets."),
        withVariableOptions(
            {{"resource", Tr::tr("The resource, such as subnet/nodes or subnet/spoke/nodes."), "KIND/NAME"}}),
        runSet};
}

} // namespace netloom::cli
