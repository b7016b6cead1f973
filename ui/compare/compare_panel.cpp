#include "ui/compare/compare_panel.h"

#include "core/base/text.h"
#include "core/compare/forms.h"
#include "core/compare/wording.h"
#include "ui/compare/change_marks.h"
#include "ui/compare/live_comparison.h"
#include "ui/style/theme.h"
#include "ui/trace/verdict_sign.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QToolButton>

#include <algorithm>

namespace netloom::ui {
namespace {

QString beforeAndAfter(const QString &before, const QString &after)
{
    return before + QStringLiteral(" → ") + after;
}

QString fieldValueText(const QStringList &texts)
{
    return texts.isEmpty() ? ComparePanel::tr("(none)") : compare::listOf(texts, printable);
}

/// A line for each field and each consequence.
QString detailsOfChange(const compare::ResourceChange &change)
{
    const bool isChange = change.action == compare::ResourceChange::Action::Change;
    QStringList lines;
    for (const compare::FieldChange &field : change.fields) {
        const Field *known = change.kind && field.isModelled ? change.kind->field(field.key) : nullptr;
        QString line = known ? known->label : printable(field.key);
        if (field.isModelled) {
            line = ComparePanel::tr("%1: %2").arg(
                line, isChange ? beforeAndAfter(fieldValueText(field.from), fieldValueText(field.to))
                               : fieldValueText(field.from + field.to));
        }
        if (isChange && change.fields.size() > 1)
            line += " (" + compare::labelOf(field.impact, change.kind) + ')';
        lines << line;
    }
    if (!isChange && !lines.isEmpty())
        lines = QStringList{lines.join(QStringLiteral(" · "))};
    for (const compare::Consequence &consequence : change.consequences)
        lines << consequence.message;
    return lines.join('\n');
}

} // namespace

ComparePanel::ComparePanel(const LiveComparison &live, QWidget *parent)
    : ReportView({tr("Subject"), tr("Change"), tr("Details")}, 2, parent)
    , m_live(live)
    , m_hint(new EmptyHint(*this))
    , m_controls(new QWidget(this))
    , m_copy(new QToolButton)
{
    setAccessibleName(tr("Changes"));
    m_copy->setText(tr("Copy as Markdown"));
    QHBoxLayout *layout = controlsLayout(m_controls);
    layout->addWidget(m_copy);

    connect(m_copy, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(compare::asMarkdown(*m_live.comparison()));
        emit message(tr("Copied. It can be pasted into a pull request."));
    });
    connect(&live, &LiveComparison::changed, this, &ComparePanel::refresh);
    connect(&live, &LiveComparison::fellBehind, this, [this] { m_copy->setEnabled(false); });
}

void ComparePanel::changeEvent(QEvent *event)
{
    ReportView::changeEvent(event);
    // The marks hold colours of the theme.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &ComparePanel::refresh, Qt::QueuedConnection);
}

void ComparePanel::showEvent(QShowEvent *event)
{
    ReportView::showEvent(event);
    refresh();
}

void ComparePanel::refresh()
{
    const compare::Comparison *comparison = m_live.comparison();
    m_copy->setEnabled(comparison && !m_live.isBehind());
    if (!isVisible())
        return;
    if (!comparison || comparison->isEmpty()) {
        setRows({});
        if (!m_live.isOn())
            m_hint->say(tr(
                "To see what a change does, choose Compare with File or Compare with Saved Version in the Review menu."));
        else
            m_hint->say(comparison ? tr("No change. Edits show here as you make them.") : tr("Comparing…"));
        return;
    }
    QList<ReportRow> all{ReportRow::heading(compare::verdictOf(*comparison).join(' '))};
    const auto addSection = [&all](const QString &title, const QList<ReportRow> &section) {
        if (!section.isEmpty())
            all << ReportRow::heading(title.arg(section.size())) << section;
    };
    addSection(tr("Resources (%1)"), resourceRows(comparison->resources));
    addSection(tr("Flows (%1)"), flowRows(comparison->flows));
    addSection(tr("New findings (%1)"),
               findingRows(comparison->newFindings, comparison->after.network, true));
    addSection(tr("Address headroom (%1)"), headroomRows(comparison->headroom));
    addSection(tr("Resolved findings (%1)"),
               findingRows(comparison->resolvedFindings, comparison->before.network, false));
    m_hint->say({});
    setRows(all);
}

QList<ReportRow> ComparePanel::resourceRows(QList<compare::ResourceChange> changes)
{
    std::ranges::stable_sort(changes, std::greater(), &compare::ResourceChange::impact);
    QMap<Mark::Type, QIcon> icons;
    QList<ReportRow> section;
    for (const compare::ResourceChange &change : std::as_const(changes)) {
        const Mark::Type type = markTypeOf(change);
        if (!icons.contains(type))
            icons.insert(type, markIcon(type, Colors::of(palette())));
        QString what = compare::labelOf(change.action);
        if (compare::isImpactTelling(change)) {
            //: "Changed, disruptive"
            what = tr("%1, %2").arg(what, compare::labelOf(change.impact, change.kind));
        }
        ReportRow row{{printable(change.label), what, detailsOfChange(change)}, {{0, icons.value(type)}}};
        if (change.impact >= compare::Impact::Disruptive)
            row.icons.insert(1, severityIcon(change.impact >= compare::Impact::Replacing
                                                 ? rules::Severity::Error
                                                 : rules::Severity::Warning));
        section << leadingTo(row, change.after, change.fields.value(0).key);
    }
    return section;
}

QList<ReportRow> ComparePanel::flowRows(const QList<compare::FlowChange> &flows)
{
    QList<ReportRow> section;
    for (const compare::FlowChange &flow : flows) {
        ReportRow row = leadingTo({{flow.traffic, compare::labelOf(flow), compare::sentenceOf(flow)},
                                   {{0, VerdictSign{flow.now()}.icon()}}},
                                  flow.deciderAfter);
        row.activate = [this, flow] { traceFlow(flow); };
        section << row;
    }
    return section;
}

QList<ReportRow> ComparePanel::headroomRows(const QList<compare::HeadroomChange> &changes)
{
    QList<ReportRow> section;
    for (const compare::HeadroomChange &change : changes) {
        ReportRow row{{printable(change.label),
                       {},
                       beforeAndAfter(compare::textOf(change.from), compare::textOf(change.to))},
                      {{0, actionIcon("table")}}};
        if (const qint64 gain = change.from && change.to ? change.to->spare() - change.from->spare() : 0)
            row.cells[1] =
                (gain > 0 ? tr("%1 more") : tr("%1 fewer")).arg(groupedNumber(quint64(std::abs(gain))));
        if (change.to && change.to->spare() < 0)
            row.icons.insert(0, severityIcon(rules::Severity::Warning));
        section << leadingTo(row, change.after);
    }
    return section;
}

QList<ReportRow> ComparePanel::findingRows(QList<rules::Finding> findings, const Network &network,
                                           bool areNew)
{
    std::ranges::stable_sort(findings, {}, &rules::Finding::severity);
    QList<ReportRow> section;
    for (const rules::Finding &finding : std::as_const(findings)) {
        const ReportRow row{{printable(network.find(finding.resource)->label), finding.rule, finding.message},
                            {{0, areNew ? severityIcon(finding.severity) : actionIcon("done")}}};
        section << leadingTo(row, areNew ? finding.resource : ResourceId(), finding.field);
    }
    return section;
}

ReportRow ComparePanel::leadingTo(ReportRow row, ResourceId id, const QString &key)
{
    if (id) {
        row.pick = [this, id] { emit resourcePicked(id); };
        row.activate = [this, id, key] { emit resourceActivated(id, key); };
    }
    return row;
}

void ComparePanel::traceFlow(const compare::FlowChange &flow)
{
    const Result<trace::Question> question = operations::questionAbout(flow, *m_live.comparison());
    if (question)
        emit traceRequested(*question, flow.now());
    else
        emit message(question.error().message);
}

} // namespace netloom::ui
