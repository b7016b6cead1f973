#include "ui/dialogs/plan_marks.h"

#include "core/deploy/desired.h"
#include "core/deploy/ids.h"
#include "core/deploy/plan_format.h"
#include "core/layout/wording.h"

#include <algorithm>

namespace netloom::ui {
namespace {

Mark::Type markTypeOf(deploy::Action action)
{
    static const QList<Mark::Type> types{Mark::Type::Create, Mark::Type::Update, Mark::Type::Replace,
                                         Mark::Type::Delete};
    return types[int(action)];
}

QHash<QString, ResourceId> drawnByArmId(const Network &network, const QString &subscription)
{
    QHash<QString, ResourceId> drawn;
    for (const deploy::Wanted &wanted : deploy::desiredAbsence(network, subscription).doomed)
        drawn.insert(wanted.id.toLower(), wanted.resource);
    return drawn;
}

ResourceId holderOf(const QString &id, const QHash<QString, ResourceId> &drawn)
{
    // A group's id is the shortest, and each parent's is shorter than its child's.
    QString holder = id.toLower();
    while (holder.count('/') > deploy::ids::groupDepth) {
        holder = holder.section('/', 0, -3);
        if (drawn.contains(holder))
            return drawn.value(holder);
    }
    return {};
}

} // namespace

PlanMarks::PlanMarks(const deploy::Plan &plan, const Network &network)
{
    const bool isAllDrawn =
        std::ranges::all_of(plan.changes, [](const deploy::Change &change) { return bool(change.resource); });
    const QHash<QString, ResourceId> drawn =
        isAllDrawn ? QHash<QString, ResourceId>() : drawnByArmId(network, plan.record.key.subscription);
    for (const deploy::Change &change : plan.changes) {
        QStringList sentences;
        if (!change.reason.isEmpty())
            sentences << change.reason;
        for (const deploy::Caution &caution : change.cautions)
            sentences << caution.message;
        m_changes << Mark{.id = change.resource ? change.resource : holderOf(change.id, drawn),
                          .type = markTypeOf(change.action),
                          .isAboutId = bool(change.resource),
                          .label = change.label,
                          .title = deploy::labelOf(change.action),
                          .message = sentences.join(' ')};
    }
    for (const deploy::Problem &problem : plan.problems) {
        if (problem.severity == deploy::Problem::Severity::Error) {
            m_problems << Mark{.id = problem.resource,
                               .type = Mark::Type::Problem,
                               .label = problem.label,
                               .title = tr("Cannot be applied"),
                               .message = problem.message};
        }
    }
}

void PlanMarks::start()
{
    for (qsizetype change = 0; change < m_changes.size(); ++change) {
        m_waiting << change;
        m_changes[change].title = tr("Waiting");
    }
}

void PlanMarks::take(const deploy::Progress &progress)
{
    m_waiting.remove(progress.change);
    Mark &mark = m_changes[progress.change];
    // The later steps of a change that has failed are skipped, which must not hide the failure.
    if (mark.type == Mark::Type::Failed)
        return;
    const auto become = [&](Mark::Type type, const QString &title) {
        mark.type = type;
        mark.title = title;
    };
    const arm::Failure &cause = progress.cause;
    mark.message = cause.code.isEmpty() ? cause.message : tr("%1 (%2)").arg(cause.message, cause.code);
    mark.requestId = cause.requestId;

    using State = deploy::Progress::State;
    switch (progress.state) {
    case State::Succeeded:
        if (progress.completesChange)
            return become(Mark::Type::Done, tr("Done"));
        [[fallthrough]];
    case State::Running:
        return become(Mark::Type::Running, tr("In progress…"));
    case State::Retrying:
        return become(Mark::Type::Running, tr("Retrying…"));
    case State::Failed:
        return become(Mark::Type::Failed, tr("Failed"));
    case State::Skipped:
        return become(Mark::Type::Stopped, tr("Skipped"));
    case State::Cancelled:
        return become(Mark::Type::Stopped, tr("May still finish"));
    }
}

void PlanMarks::end()
{
    for (qsizetype change = 0; change < m_changes.size(); ++change) {
        Mark &mark = m_changes[change];
        if (m_waiting.remove(change)) {
            mark.title = tr("Not started");
        } else if (mark.type == Mark::Type::Running) {
            mark.type = Mark::Type::Stopped;
            mark.title = tr("Partly done");
        }
    }
}

} // namespace netloom::ui
