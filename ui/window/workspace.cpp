#include "ui/window/workspace.h"

#include "ui/canvas/canvas_view.h"
#include "ui/canvas/palette.h"
#include "ui/document/summaries.h"
#include "ui/inspector/inspector.h"
#include "ui/panels/address_panel.h"
#include "ui/panels/outline.h"
#include "ui/panels/problem_list.h"
#include "ui/panels/variables_panel.h"
#include "ui/panels/yaml_panel.h"
#include "ui/widgets/layouts.h"
#include "ui/window/passing_notice.h"

#include <QBoxLayout>
#include <QDialog>
#include <QTabWidget>

namespace netloom::ui {

Workspace::Workspace(Editor &editor, QWidget *parent)
    : QSplitter(parent)
    , m_editor(editor)
    , m_canvas(new CanvasView(editor, this))
    , m_inspector(new Inspector(editor))
    , m_outline(new Outline(editor))
    , m_problems(new ProblemList(editor))
    , m_yaml(new YamlPanel(editor))
    , m_addresses(new AddressPanel(editor))
    , m_variables(new VariablesPanel(editor))
    , m_notice(new PassingNotice(editor))
    , m_sideTabs(new QTabWidget)
    , m_bottomTabs(new QTabWidget)
    , m_detailTabs(new QTabWidget)
    , m_panels{{Panel::Palette, new Palette(*m_canvas, m_sideTabs)},
               {Panel::Outline, m_outline},
               {Panel::Problems, m_problems},
               {Panel::Yaml, m_yaml},
               {Panel::Addresses, m_addresses},
               {Panel::Variables, m_variables}}
{
    arrange();
    joinViews();
    showProblemCount();
}

void Workspace::showPanel(Panel panel)
{
    QWidget *widget = m_panels.value(panel);
    (m_sideTabs->indexOf(widget) >= 0 ? m_sideTabs : m_bottomTabs)->setCurrentWidget(widget);
    widget->setFocus();
}

void Workspace::renameSelection()
{
    if (m_editor.selection().size() == 1)
        edit(m_editor.selection().first());
}

void Workspace::embed(QDialog *dialog)
{
    constexpr int leastWidth = 430;
    const QList<int> before = sizes();
    const int gain = std::max(0, leastWidth - before.last());
    dialog->setWindowFlags(Qt::Widget);
    m_detailTabs->setCurrentIndex(m_detailTabs->addTab(dialog, dialog->windowTitle()));
    setSizes({before[0], before[1] - gain, before[2] + gain});
    connect(dialog, &QDialog::finished, this, [this, dialog, before] {
        m_detailTabs->removeTab(m_detailTabs->indexOf(dialog));
        setSizes(before);
        m_canvas->setFocus();
    });
}

void Workspace::edit(ResourceId id, const QString &key, qsizetype item)
{
    m_detailTabs->setCurrentWidget(m_inspector);
    m_inspector->edit(id, key, item);
}

void Workspace::arrange()
{
    m_sideTabs->addTab(m_panels[Panel::Palette], tr("Palette"));
    m_sideTabs->addTab(m_outline, tr("Outline"));
    m_bottomTabs->addTab(m_problems, {});
    m_bottomTabs->addTab(m_yaml, tr("YAML"));
    m_bottomTabs->addTab(m_addresses, tr("Addresses"));
    m_bottomTabs->addTab(m_variables, tr("Variables"));
    auto *corner = new QWidget;
    QHBoxLayout *cornerLayout = rowLayout(0, corner);
    const auto addControls = [&](const QWidget *panel, QWidget *controls) {
        cornerLayout->addWidget(controls);
        controls->hide();
        connect(m_bottomTabs, &QTabWidget::currentChanged, controls,
                [tabs = m_bottomTabs, panel, controls](int tab) {
                    controls->setVisible(tabs->widget(tab) == panel);
                });
    };
    addControls(m_yaml, m_yaml->controls());
    addControls(m_addresses, m_addresses->controls());
    m_bottomTabs->setCornerWidget(corner);

    auto *middle = new QSplitter(Qt::Vertical);
    middle->addWidget(createDrawingArea());
    middle->addWidget(m_bottomTabs);
    middle->setChildrenCollapsible(false);
    middle->setStretchFactor(0, 4);
    middle->setStretchFactor(1, 1);
    middle->setSizes({560, 190});

    addWidget(m_sideTabs);
    addWidget(middle);
    m_detailTabs->setTabBarAutoHide(true);
    m_detailTabs->addTab(m_inspector, tr("Inspector"));
    addWidget(m_detailTabs);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({208, 600, 310});
}

QWidget *Workspace::createDrawingArea()
{
    // This one lies over the canvas, so that no card jumps when it comes and goes.
    QVBoxLayout *overlay = columnLayout(0, m_canvas);
    overlay->setContentsMargins(14, 10, 14, 10);
    overlay->addWidget(m_notice);
    overlay->addStretch();

    auto *caveat = new Notice;
    caveat->setObjectName("caveat");
    auto *area = new QWidget;
    QVBoxLayout *layout = columnLayout(0, area);
    layout->addWidget(caveat);
    layout->addWidget(m_canvas, 1);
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
    connect(m_problems, &ProblemList::problemActivated, this,
            [this](const rules::Finding &finding) { edit(finding.resource, finding.field, finding.item); });
    connect(&m_editor, &Editor::analysisChanged, this, &Workspace::showProblemCount);
}

void Workspace::applyFix(const rules::Finding &finding, qsizetype fixIndex)
{
    if (const Status status = m_editor.applyFix(finding, fixIndex); !status)
        emit message(status.error().message);
}

void Workspace::showProblemCount()
{
    const qsizetype count = m_editor.analysis().findings.size();
    m_bottomTabs->setTabText(m_bottomTabs->indexOf(m_problems),
                             count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
}

} // namespace netloom::ui
