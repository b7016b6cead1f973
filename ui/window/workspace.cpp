#include "ui/window/workspace.h"

#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/palette.h"
#include "ui/document/summaries.h"
#include "ui/inspector/inspector.h"
#include "ui/panels/address_panel.h"
#include "ui/panels/following.h"
#include "ui/panels/outline.h"
#include "ui/panels/problem_list.h"
#include "ui/panels/variables_panel.h"
#include "ui/panels/yaml_panel.h"
#include "ui/widgets/layouts.h"
#include "ui/window/passing_notice.h"
#include "ui/window/review_panels.h"

#include <QBoxLayout>

namespace netloom::ui {

Workspace::Workspace(Editor &editor, QWidget *parent)
    : Panes(parent)
    , m_editor(editor)
    , m_canvas(new CanvasView(editor))
    , m_inspector(new Inspector(editor))
    , m_outline(new Outline(editor))
    , m_problems(new ProblemList(editor))
    , m_yaml(new YamlPanel(editor))
    , m_addresses(new AddressPanel(editor))
    , m_variables(new VariablesPanel(editor))
    , m_review(new ReviewPanels(editor, *m_canvas, *this))
    , m_notice(new PassingNotice(editor))
    , m_diskNotice(new Notice(Notice::Form::Strip))
{
    arrange(createDrawingArea(),
            QList<Panel>{
                {Area::Side, "palette", tr("Palette"), new Palette(*m_canvas)},
                {Area::Side, "outline", tr("Outline"), m_outline},
                {Area::Bottom, "problems", tr("Problems"), m_problems},
                {Area::Bottom, "yaml", tr("YAML"), m_yaml, m_yaml->controls()},
                {Area::Bottom, "addresses", tr("Addresses"), m_addresses, m_addresses->controls()},
                {Area::Bottom, "variables", tr("Variables"), m_variables},
            } << m_review->panels()
              << Panel{Area::Details, "inspector", tr("Inspector"), m_inspector});
    joinViews();
    showProblemCount();
}

void Workspace::showCanvas()
{
    emit panelRaised();
    m_canvas->setFocus();
}

void Workspace::goTo(ResourceId id)
{
    m_editor.setSelection({id});
    m_canvas->reveal(id);
    showCanvas();
}

void Workspace::showProblems()
{
    showPanel(*m_problems);
}

void Workspace::showInspector()
{
    raisePanel(*m_inspector);
}

void Workspace::renameSelection()
{
    if (m_editor.selection().size() == 1)
        edit(m_editor.selection().first());
}

void Workspace::showInPlace(const operations::Document &document)
{
    const QHash<ResourceId, ResourceId> pairs =
        operations::counterparts(m_editor.design(), document.design());
    const auto carriedOver = [&pairs](const auto &ids) {
        QList<ResourceId> kept;
        for (const ResourceId id : ids) {
            if (pairs.contains(id))
                kept << pairs.value(id);
        }
        return kept;
    };
    auto *scene = qobject_cast<CanvasScene *>(m_canvas->scene());
    const QList<ResourceId> selection = carriedOver(m_editor.selection());
    const QList<ResourceId> collapsed = carriedOver(scene->collapsed());
    const qreal zoom = m_canvas->zoom();
    const QPoint origin = m_canvas->mapFromScene(QPointF());

    m_editor.setDocument(document);
    m_editor.setSelection(selection);
    scene->setCollapsed({collapsed.begin(), collapsed.end()});
    m_canvas->setZoom(zoom, {});
    m_canvas->panBy(origin - m_canvas->mapFromScene(QPointF()));
}

void Workspace::edit(ResourceId id, const QString &key, qsizetype item)
{
    showInspector();
    m_inspector->edit(id, key, item);
}

QWidget *Workspace::createDrawingArea()
{
    m_diskNotice->setObjectName("diskNotice");
    auto *caveat = new Notice(Notice::Form::Strip);
    caveat->setObjectName("caveat");
    auto *area = new QWidget;
    area->setFocusProxy(m_canvas);
    QVBoxLayout *layout = columnLayout(0, area);
    layout->addWidget(caveat);
    layout->addWidget(m_review->compareBar());
    layout->addWidget(m_canvas, 1);
    // Under the canvas they cover no card, and push none away when they come and go.
    layout->addWidget(m_notice);
    layout->addWidget(m_diskNotice);
    const auto showCaveat = [this, caveat] {
        caveat->setMessage(rules::Severity::Note, caveatOf(m_editor.design()));
    };
    connect(&m_editor, &Editor::designChanged, caveat, showCaveat);
    showCaveat();
    return area;
}

void Workspace::joinViews()
{
    const auto editName = [this](ResourceId id) { edit(id); };
    connect(m_canvas, &CanvasView::editRequested, this, editName);
    connect(m_canvas, &CanvasView::message, this, &Workspace::message);
    connect(m_outline, &Outline::resourceActivated, this, editName);
    connect(m_outline, &Outline::resourcePicked, m_canvas, &CanvasView::reveal);
    connect(m_yaml, &YamlPanel::resourcePicked, m_canvas, &CanvasView::reveal);
    connect(m_addresses, &AddressPanel::resourcePicked, m_canvas, &CanvasView::reveal);
    connect(m_variables, &VariablesPanel::usePicked, this, [this](ResourceId id, const QString &key) {
        m_inspector->reveal(id, key);
        m_canvas->reveal(id);
    });
    connect(m_inspector, &Inspector::fixChosen, this, &Workspace::applyFix);
    connect(m_problems, &ProblemList::fixChosen, this, &Workspace::applyFix);
    connect(m_problems, &ProblemList::problemPicked, this, [this](const rules::Finding &finding) {
        m_inspector->reveal(finding.resource, finding.field);
        m_canvas->reveal(finding.resource);
    });
    connect(m_problems, &ProblemList::problemActivated, this, [this](const rules::Finding &finding) {
        // What is wrong with a field is mended in that.
        if (finding.field.isEmpty() && m_editor.analysis().network.findAs<Expectation>(finding.resource))
            m_review->traceExpectation(finding.resource);
        else
            edit(finding.resource, finding.field, finding.item);
    });
    connect(m_review, &ReviewPanels::editRequested, this,
            [this](ResourceId id, const QString &key) { edit(id, key); });
    connect(m_review, &ReviewPanels::message, this, &Workspace::message);
    followAnalysis(m_editor, *this, [this] { showProblemCount(); }, WhileHidden::Follow);
}

void Workspace::applyFix(const rules::Finding &finding, qsizetype fixIndex)
{
    if (const Status status = m_editor.applyFix(finding, fixIndex); !status)
        emit message(status.error().message);
}

void Workspace::showProblemCount()
{
    const qsizetype count = m_editor.analysis().findings.size();
    setTabText(*m_problems, count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
}

} // namespace netloom::ui
