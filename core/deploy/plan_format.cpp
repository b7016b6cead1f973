#include "core/deploy/plan_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace netloom::deploy {
namespace {

QString keywordOf(Action action)
{
    static const QStringList keywords{"create", "update", "replace", "delete"};
    return keywords[int(action)];
}

QString keywordOf(Caution::Type type)
{
    static const QStringList keywords{"one-way", "disruptive", "billed", "foreign"};
    return keywords[int(type)];
}

QString keywordOf(Problem::Severity severity)
{
    return severity == Problem::Severity::Error ? QString("error") : QString("warning");
}

QString signOf(Action action)
{
    static const QStringList signs{"+", "~", "-/+", "-"};
    return signs[int(action)];
}

QString flowText(const QJsonValue &value)
{
    QStringList parts;
    if (value.isArray()) {
        for (const auto &item : value.toArray())
            parts << flowText(item);
        return '[' + parts.join(", ") + ']';
    }
    if (value.isObject()) {
        for (const QString &key : value.toObject().keys())
            parts << key + ": " + flowText(value[key]);
        return '{' + parts.join(", ") + '}';
    }
    return value.isNull() ? Tr::tr("(none)") : value.toVariant().toString();
}

QString activityOf(Step::Verb verb, bool isDone)
{
    switch (verb) {
    case Step::Verb::Create:
        return isDone ? Tr::tr("Created %1") : Tr::tr("Creating %1");
    case Step::Verb::Prepare:
        return isDone ? Tr::tr("Prepared %1") : Tr::tr("Preparing %1");
    case Step::Verb::Update:
        return isDone ? Tr::tr("Updated %1") : Tr::tr("Updating %1");
    case Step::Verb::Release:
        return isDone ? Tr::tr("Released %1") : Tr::tr("Releasing %1");
    case Step::Verb::Delete:
        return isDone ? Tr::tr("Deleted %1") : Tr::tr("Deleting %1");
    }
    Q_UNREACHABLE();
}

QString newsOf(const Progress &progress)
{
    switch (progress.state) {
    case Progress::State::Running:
    case Progress::State::Succeeded:
        return activityOf(progress.verb, progress.state == Progress::State::Succeeded).arg(progress.label);
    case Progress::State::Retrying:
        return Tr::tr("Will try %1 again: %2").arg(progress.label, progress.message);
    case Progress::State::Failed:
        return Tr::tr("%1 failed: %2").arg(progress.label, progress.message);
    case Progress::State::Skipped:
        return Tr::tr("Skipped %1: %2").arg(progress.label, progress.message);
    case Progress::State::Cancelled:
        return Tr::tr("Stopped waiting for %1").arg(progress.label);
    }
    Q_UNREACHABLE();
}

QString detailsOf(const Change &change, const std::function<QString(const FieldChange &)> &textOf)
{
    QStringList lines;
    for (const FieldChange &field : change.fields)
        lines << textOf(field);
    if (!change.reason.isEmpty())
        lines << printable(change.reason);
    for (const Caution &caution : change.cautions)
        lines << "! " + keywordOf(caution.type) + ": " + printable(caution.message);
    QString text;
    for (const QString &line : std::as_const(lines))
        text += QString(6, ' ') + line + '\n';
    return text;
}

QString outsideChangesOf(const Plan &plan)
{
    if (plan.outsideChanges.isEmpty())
        return {};
    QString text = Tr::tr("Changed outside Netloom, and left as it is. Take it into the design:") + '\n';
    for (const Change &change : plan.outsideChanges) {
        text += "    " + printable(change.label) + '\n' + detailsOf(change, [](const FieldChange &field) {
                    return printable(Tr::tr("%1: %2 in Azure, %3 in the design")
                                         .arg(field.key, flowText(field.from), flowText(field.to)));
                });
    }
    return text + '\n';
}

QJsonArray changesToJson(const QList<Change> &changes)
{
    QJsonArray list;
    for (const Change &change : changes) {
        QJsonArray fields;
        for (const FieldChange &field : change.fields) {
            QJsonObject json{{"key", field.key}, {"from", field.from}, {"to", field.to}};
            if (field.forcesReplacement)
                json.insert("forcesReplacement", true);
            fields << json;
        }
        QJsonArray cautions;
        for (const Caution &caution : change.cautions)
            cautions << QJsonObject{{"type", keywordOf(caution.type)}, {"message", caution.message}};
        QJsonObject json{{"action", keywordOf(change.action)},
                         {"id", change.id},
                         {"resource", change.label},
                         {"fields", fields},
                         {"cautions", cautions}};
        if (!change.reason.isEmpty())
            json.insert("reason", change.reason);
        list << json;
    }
    return list;
}

} // namespace

QString headingOf(const Plan &plan)
{
    const DeploymentKey &key = plan.record.key;
    if (plan.isRehearsal)
        return Tr::tr("Deployment “%1” in the rehearsal subscription, a simulation. Nothing reaches Azure.")
            .arg(key.name);
    if (plan.subscriptionName.isEmpty())
        return Tr::tr("Deployment “%1” in subscription %2 at %3.")
            .arg(key.name, key.subscription, key.endpoint);
    return Tr::tr("Deployment “%1” in subscription “%2” (%3) at %4.")
        .arg(key.name, plan.subscriptionName, key.subscription, key.endpoint);
}

QString summaryOf(const Plan &plan)
{
    if (plan.isEmpty() && plan.hasErrors())
        return {};
    if (plan.isEmpty() && plan.isDestroy)
        return Tr::tr("Nothing to destroy.");
    if (plan.isEmpty())
        return Tr::tr("No changes. The subscription matches the design.");
    if (plan.isDestroy)
        return Tr::tr("%1 to delete, %2 to release.")
            .arg(plan.count(Action::Delete))
            .arg(plan.count(Action::Update));
    return Tr::tr("%1 to create, %2 to update, %3 to replace, %4 to delete.")
        .arg(plan.count(Action::Create))
        .arg(plan.count(Action::Update))
        .arg(plan.count(Action::Replace))
        .arg(plan.count(Action::Delete));
}

Error refusalOf(const Plan &plan)
{
    QStringList lines{Tr::tr("The plan cannot be applied. Nothing was written.")};
    for (const Problem &problem : plan.problems) {
        if (problem.severity == Problem::Severity::Error)
            lines << printable(problem.message);
    }
    return Error::refused(lines.join('\n'));
}

QString nameToConfirm(const Design &design, const QString &designPath)
{
    for (const QString &name :
         {design.name().simplified(), QFileInfo(designPath).completeBaseName().simplified()}) {
        if (!name.isEmpty())
            return name;
    }
    return "destroy";
}

QString labelOf(Action action)
{
    return QStringList{Tr::tr("Create"), Tr::tr("Update"), Tr::tr("Replace"), Tr::tr("Delete")}.at(
        int(action));
}

QString toText(const FieldChange &field, Action action)
{
    if (action == Action::Create)
        return printable(field.key + ": " + flowText(field.to));
    const QString form =
        field.forcesReplacement ? Tr::tr("%1: %2 -> %3 (forces replacement)") : Tr::tr("%1: %2 -> %3");
    return printable(form.arg(field.key, flowText(field.from), flowText(field.to)));
}

QString toText(const Plan &plan)
{
    QString text = printable(headingOf(plan)) + "\n\n";
    for (const Change &change : plan.changes) {
        text += signOf(change.action).rightJustified(3) + ' ' + keywordOf(change.action) + ' '
                + printable(change.label) + '\n'
                + detailsOf(change, [&](const FieldChange &field) { return toText(field, change.action); });
    }
    if (!plan.isEmpty())
        text += '\n';
    text += outsideChangesOf(plan);
    for (const Problem &problem : plan.problems)
        text += keywordOf(problem.severity) + ": " + printable(problem.message) + " [" + problem.code + "]\n";
    const QString summary = summaryOf(plan);
    if (summary.isEmpty())
        return text;
    if (!plan.problems.isEmpty())
        text += '\n';
    return text + summary + '\n';
}

QString toText(const Progress &progress)
{
    return QString("[%1/%2] ").arg(progress.endedSteps).arg(progress.stepCount) + printable(newsOf(progress));
}

QByteArray toJson(const Plan &plan)
{
    QJsonArray problems;
    for (const Problem &problem : plan.problems) {
        problems << QJsonObject{{"severity", keywordOf(problem.severity)},
                                {"code", problem.code},
                                {"resource", problem.label},
                                {"message", problem.message}};
    }
    return QJsonDocument(QJsonObject{{"changes", changesToJson(plan.changes)},
                                     {"outsideChanges", changesToJson(plan.outsideChanges)},
                                     {"problems", problems},
                                     {"applicable", !plan.hasErrors()},
                                     {"subscriptionName", plan.subscriptionName},
                                     {"notes", QJsonArray::fromStringList(plan.notes)},
                                     {"deployment", plan.record.key.name},
                                     {"subscription", plan.record.key.subscription},
                                     {"rehearsal", plan.isRehearsal}})
        .toJson();
}

} // namespace netloom::deploy
