#include "ui/trace/trace_panel.h"

#include "core/analysis/aws_cluster_elements.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/kinds/keys.h"
#include "core/operations/editing.h"
#include "core/operations/tracing.h"
#include "ui/panels/following.h"
#include "ui/trace/end_picker.h"
#include "ui/trace/trace_summary.h"
#include "ui/trace/traffic_input.h"
#include "ui/trace/verdict_sign.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/report_view.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>

namespace netloom::ui {
namespace {

constexpr int httpsPort = 443;

int usualPortOf(const trace::End &end)
{
    if (end.type != trace::End::Type::ApiServer)
        return httpsPort;
    constexpr int apiPort = 6443;
    if (const auto *cluster = end.element->as<KubeadmCluster>())
        return cluster->apiServerPort.value.value_or(apiPort);
    const auto *cluster = end.element->as<AwsCluster>();
    return cluster && !cluster->isEks ? cluster->apiServerPort.value.value_or(apiPort) : httpsPort;
}

} // namespace

TracePanel::TracePanel(Editor &editor, QWidget *parent)
    : QWidget(parent)
    , m_editor(editor)
    , m_from(new EndPicker(editor, tr("Trace from")))
    , m_to(new EndPicker(editor, tr("Trace to")))
    , m_traffic(new TrafficInput({.ports = {httpsPort, httpsPort}}))
    , m_summary(new TraceSummary)
    , m_hops(new ReportView({tr("Hop"), tr("Decided by")}, 0))
    , m_hint(new EmptyHint(*m_hops))
    , m_controls(new QWidget(this))
{
    m_hops->setAccessibleName(tr("Hops"));
    QHBoxLayout *answer = rowLayout(0);
    answer->addWidget(m_summary, 3);
    answer->addWidget(m_hops, 5);
    QVBoxLayout *layout = columnLayout(0, this);
    layout->addLayout(createForm());
    layout->addLayout(answer, 1);
    createControls();
    orderTabsByLayout(*this);

    connect(m_from, &TextInput::edited, this, &TracePanel::takeInput);
    connect(m_to, &TextInput::edited, this, &TracePanel::takeInput);
    connect(m_traffic, &TrafficInput::edited, this, &TracePanel::takeInput);
    for (const EndPicker *picker : {m_from, m_to}) {
        // Queued, as the list of choices is still open.
        connect(
            picker, &TextInput::picked, this,
            [this] {
                if (m_to->text().isEmpty())
                    m_to->setFocus();
            },
            Qt::QueuedConnection);
        connect(picker, &QLineEdit::editingFinished, this, &TracePanel::refresh, Qt::QueuedConnection);
    }
    connect(m_summary, &TraceSummary::branchChosen, this, [this](qsizetype branch) {
        m_chosenBranch = branch;
        refresh();
        emit wayChosen();
    });
    connect(&editor, &Editor::documentReplaced, this, [this] { m_expectation = {}; });
    followAnalysis(editor, *this, [this] { refresh(); });
}

QLayout *TracePanel::createForm()
{
    QToolButton *swap = iconButton("swap", tr("Swap the ends"));
    connect(swap, &QToolButton::clicked, this, [this] {
        m_from->swapWith(*m_to);
        takeInput();
    });
    QHBoxLayout *form = rowLayout(6);
    form->setContentsMargins(14, 8, 12, 8);
    //: The start of a trace.
    form->addWidget(plainLabel(tr("From"), LabelRole::Muted));
    form->addWidget(m_from, 1);
    form->addWidget(swap);
    //: The destination of a trace.
    form->addWidget(plainLabel(tr("To"), LabelRole::Muted));
    form->addWidget(m_to, 1);
    form->addSpacing(6);
    form->addWidget(m_traffic);
    return form;
}

void TracePanel::createControls()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("Must &Reach"), this, [this] { save(false); });
    menu->addAction(tr("Must &Never Reach"), this, [this] { save(true); });
    m_save = flatButton("add", tr("Save as expectation"));
    m_clear = iconButton("close", tr("Clear the trace"));
    connect(m_save, &QToolButton::clicked, menu,
            [this, menu] { menu->popup(m_save->mapToGlobal(m_save->rect().bottomLeft())); });
    connect(m_clear, &QToolButton::clicked, this, &TracePanel::clear);
    QHBoxLayout *layout = controlsLayout(m_controls);
    layout->addWidget(m_save);
    layout->addWidget(m_clear);
}

void TracePanel::setSource(const trace::End &end)
{
    m_from->setEnd(end);
    takeInput();
}

void TracePanel::setDestination(const trace::End &end)
{
    m_to->setEnd(end);
    takeInput();
}

bool TracePanel::hasAnEnd() const
{
    return !m_from->text().isEmpty() || !m_to->text().isEmpty();
}

void TracePanel::ask(const trace::Question &question, std::optional<trace::Verdict> part)
{
    fillForm(question);
    m_expectation = {};
    m_isExhaustive = question.isExhaustive;
    m_chosenBranch.reset();
    m_wantedPart = part;
    refresh();
    emit wayChosen();
}

void TracePanel::showExpectation(ResourceId id)
{
    m_expectation = id;
    m_chosenBranch.reset();
    refresh();
    emit wayChosen();
}

void TracePanel::focusNextStep()
{
    if (m_hops->rows().isEmpty())
        return (m_from->text().isEmpty() || !m_to->text().isEmpty() ? m_from : m_to)->setFocus();
    m_hops->selectRow(m_decidingRow);
    m_hops->setFocus();
}

void TracePanel::clear()
{
    m_from->setSpelling({});
    m_to->setSpelling({});
    m_traffic->forgetChoice();
    takeInput();
}

void TracePanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void TracePanel::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);
    emit itineraryChanged({});
}

void TracePanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    clear();
    m_from->setFocus();
}

void TracePanel::takeInput()
{
    m_expectation = {};
    m_isExhaustive = false;
    m_chosenBranch.reset();
    m_wantedPart.reset();
    refresh();
    emit wayChosen();
}

void TracePanel::refresh()
{
    if (!isVisible())
        return;
    const Network network = m_editor.currentNetwork();
    if (const auto *expectation = network.findAs<Expectation>(m_expectation))
        return refreshExpectation(network, *expectation);
    const Result<trace::Question> question = readForm(network);
    if (!question)
        return showHint(question.error().message);
    const trace::Trace trace = trace::Tracer(network).trace(*question);
    const trace::Branch *wanted = m_wantedPart ? trace.branchWith(*m_wantedPart) : nullptr;
    m_summary->showOutcome(nullptr, {});
    showAnswer(network, *question, trace, wanted ? wanted - trace.branches.constData() : 0);
    m_save->setEnabled(true);
}

Result<trace::Question> TracePanel::readForm(const Network &network)
{
    const Result<trace::End> from = m_from->follow(network);
    const Result<trace::End> to = m_to->follow(network);
    if (to)
        m_traffic->suggestPort(usualPortOf(*to));
    std::optional<Error> fault;
    for (const auto &[picker, end] : {std::pair(m_to, &to), std::pair(m_from, &from)}) {
        const bool isWrong = !*end && !picker->text().trimmed().isEmpty();
        // What is being typed is not wrong yet.
        picker->setWrong(isWrong && !picker->hasFocus());
        if (isWrong)
            fault = end->error();
    }
    if (fault)
        return *fault;
    if (!from && !to)
        return Error::badInput(
            tr("Can this reach that? Choose two ends above, or select two cards and press Trace."));
    if (!from || !to)
        return Error::badInput(
            from ? tr("Now choose where the traffic goes: above, or with Trace to Here on a card.")
                 : tr("Now choose where the traffic starts: above, or with Trace from Here on a card."));
    Result<trace::Question> question = m_traffic->traffic();
    if (question) {
        question->from = *from;
        question->to = *to;
        question->isExhaustive = m_isExhaustive;
    }
    return question;
}

void TracePanel::fillForm(const trace::Question &question)
{
    m_from->setEnd(question.from);
    m_to->setEnd(question.to);
    m_from->setWrong(false);
    m_to->setWrong(false);
    m_traffic->setTraffic(question);
}

void TracePanel::refreshExpectation(const Network &network, const Expectation &expectation)
{
    trace::Tracer tracer(network);
    const trace::Outcome outcome = trace::check(tracer, expectation);
    const Result<trace::Question> question = trace::questionOf(network, expectation);
    if (!question || !outcome.trace) {
        m_from->setSpelling(operations::textOfField(network.design(), expectation.id, keys::from));
        m_to->setSpelling(operations::textOfField(network.design(), expectation.id, keys::to));
        return showHint(outcome.message);
    }
    fillForm(*question);
    m_summary->showOutcome(&outcome, expectation.name.text);
    showAnswer(network, *question, *outcome.trace, outcome.branch);
    m_save->setEnabled(false);
}

void TracePanel::showAnswer(const Network &network, const trace::Question &question,
                            const trace::Trace &trace, qsizetype usualBranch)
{
    if (m_chosenBranch && *m_chosenBranch >= trace.branches.size())
        m_chosenBranch.reset();
    const qsizetype branch = m_chosenBranch.value_or(usualBranch);
    m_hint->say({});
    m_clear->setEnabled(true);
    m_summary->showTrace(question, trace, branch);
    m_summary->show();
    showHops(trace.branches.at(branch));
    emit itineraryChanged(Itinerary::of(network, question, trace.branches.at(branch)));
}

void TracePanel::showHops(const trace::Branch &branch)
{
    const QList<trace::Hop> &hops = branch.hops;
    QList<ReportRow> rows;
    bool wasReply = false;
    for (qsizetype index = 0; index < hops.size(); ++index) {
        const trace::Hop &hop = hops[index];
        if (hop.isReply != std::exchange(wasReply, hop.isReply))
            rows << ReportRow::heading(hop.isReply ? tr("The reply") : tr("Onwards"));
        ReportRow row{{hop.message, hop.deciderName}, {{0, VerdictSign::of(hop, index).icon()}}};
        row.spokenPrefix = tr("Hop %1, %2").arg(QString::number(index + 1), trace::labelOf(hop.verdict));
        if (const ResourceId id = hop.decider ? hop.decider : hop.at) {
            row.pick = [this, id] { emit resourcePicked(id); };
            row.activate = [this, id] { emit resourceActivated(id); };
        }
        if (&hop == &branch.decidingHop())
            m_decidingRow = int(rows.size());
        rows << row;
    }
    m_hops->setRows(rows);
}

void TracePanel::showHint(const QString &text)
{
    m_summary->hide();
    m_hops->setRows({});
    m_hint->say(text);
    m_save->setEnabled(false);
    m_clear->setEnabled(hasAnEnd());
    emit itineraryChanged({});
}

void TracePanel::save(bool isProhibition)
{
    const Network network = m_editor.currentNetwork();
    const Result<trace::Question> question = readForm(network);
    if (!question)
        return;
    const Result<operations::Addition> addition =
        operations::saveExpectation(network, *question, isProhibition);
    if (!addition) {
        emit message(addition.error().message);
    } else if (m_editor.perform(*addition)) {
        showExpectation(addition->selected);
        focusNextStep();
        emit message(tr("Saved as expectation “%1”. Every check now traces it.")
                         .arg(m_editor.design()[addition->selected].name()));
    }
}

} // namespace netloom::ui
