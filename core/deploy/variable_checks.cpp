#include "core/deploy/variable_checks.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/ids.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

Error refusalOfVariables(QStringList lines, const QStringList &names)
{
    QStringList options;
    for (const QString &name : names)
        options << "--accept-variable " + shellQuoted(name);
    lines << Tr::tr(
                 "If you mean another deployment, name it with --deployment. If you mean this one, add: %1")
                 .arg(options.join(' '));
    for (QString &line : lines)
        line = printable(line);
    return Error::refused(lines.join('\n'));
}

} // namespace

Status checkVariables(const Record &record, const Desired &desired, const QStringList &accepted,
                      bool isDestroy)
{
    QStringList names;
    QStringList lines;
    for (const auto &[name, earlier] : record.variables.asKeyValueRange()) {
        const QString now = desired.identityOfAll.value(name, earlier);
        if (equalsIgnoringCase(now, earlier) || accepted.contains(name))
            continue;
        names << name;
        lines << Tr::tr("Deployment “%1” was applied with %2 set to “%3”, and now it is “%4”.")
                     .arg(record.key.name, name, earlier, now);
    }
    if (names.isEmpty() || record.entries.isEmpty())
        return {};
    lines << (isDestroy ? Tr::tr("This would destroy what the earlier values created.")
                        : Tr::tr("Applying that would delete what the earlier values created."));
    return refusalOfVariables(lines, names);
}

Status checkNewVariables(const Record &record, const Desired &desired, const QStringList &accepted,
                         const Plan &plan)
{
    const auto lost = std::ranges::find_if(plan.changes, [&](const Change &change) {
        // A destroy is meant to delete what the design names with these values.
        return (change.action == Action::Delete || change.action == Action::Replace)
               && !ids::isChild(change.id) && (!plan.isDestroy || !change.resource);
    });
    if (lost == plan.changes.end())
        return {};

    QStringList names;
    QStringList lines;
    for (const auto &[name, now] : desired.identity.asKeyValueRange()) {
        if (record.variables.contains(name) || accepted.contains(name))
            continue;
        names << name;
        lines << Tr::tr("Deployment “%1” was applied without %2, and now it is “%3”.")
                     .arg(record.key.name, name, now);
    }
    if (names.isEmpty())
        return {};
    lines << Tr::tr("This would delete %1, which it created then.").arg(lost->label);
    return refusalOfVariables(lines, names);
}

} // namespace netloom::deploy
