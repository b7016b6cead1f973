#include "app/cli/input.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/operations/reserving.h"

namespace netloom::cli {
namespace {

Result<Exit> runReserve(const Command &command)
{
    const Result<QString> sheet = command.required("from");
    if (!sheet)
        return sheet.error();
    const Result<Input> input = openInput(command, command.arguments());
    if (!input)
        return input.error();
    const Result<operations::Reservation> reservation =
        operations::reserveFromFile(resolve(input->document.design(), input->variables), *sheet);
    if (!reservation)
        return reservation.error();
    const Design design = reservation->edit(input->document.design());
    if (const Status status = saveInput(command, *input, design); !status)
        return status.error();

    command.console().tell(reservation->summary);
    tellIfSavedWithErrors(command, *input, design);
    return Exit::Done;
}

} // namespace

Verb reserveVerb()
{
    return {"reserve", "DESIGN",
            Tr::tr("Adds a spreadsheet's taken ranges to a design, as in use elsewhere."),
            withVariableOptions({{"from", Tr::tr("The spreadsheet, saved as CSV."), "FILE"}}), runReserve};
}

} // namespace netloom::cli
