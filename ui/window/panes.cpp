#include "ui/window/panes.h"

#include "ui/widgets/layouts.h"
#include "ui/window/pane_focus.h"

#include <QApplication>
#include <QDialog>
#include <QTabBar>

#include <algorithm>

namespace netloom::ui {
namespace {

constexpr std::array allAreas{Panes::Area::Side, Panes::Area::Bottom, Panes::Area::Details};

QString areaKey(Panes::Area area, const QString &what)
{
    return QStringList{"side", "bottom", "details"}.at(qsizetype(area)) + what;
}

} // namespace

Panes::Panes(QWidget *parent)
    : QSplitter(parent)
    , m_areas{new PanelTabs, new PanelTabs, new PanelTabs}
    , m_middle(new QSplitter(Qt::Vertical))
{
    const auto name = [this](Area area, const QString &text) {
        tabsOf(area).setAccessibleName(text);
        tabsOf(area).tabBar()->setAccessibleName(text);
    };
    name(Area::Side, tr("Sidebar"));
    name(Area::Bottom, tr("Bottom panel"));
    name(Area::Details, tr("Details"));
    tabsOf(Area::Details).setTabBarAutoHide(true);
}

void Panes::arrange(QWidget *centre, const QList<Panel> &panels)
{
    m_panels = panels;
    // Tab follows the order in which they join the window. Each joins it before it is filled, as under a
    // style sheet a new parent restyles all that a widget holds.
    addArea(*this, Area::Side);
    addWidget(m_middle);
    m_middle->addWidget(centre);
    addArea(*m_middle, Area::Bottom);
    addArea(*this, Area::Details);

    m_middle->setChildrenCollapsible(false);
    m_middle->setStretchFactor(0, 4);
    m_middle->setStretchFactor(1, 1);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setArrangement({});
    connect(&tabsOf(Area::Bottom), &QTabWidget::currentChanged, this, &Panes::makeRoomForFrontPanel);
}

void Panes::addArea(QSplitter &splitter, Area area)
{
    PanelTabs &tabs = tabsOf(area);
    splitter.addWidget(&tabs);
    for (const Panel &panel : std::as_const(m_panels)) {
        if (panel.area != area)
            continue;
        tabs.setTabVisible(tabs.addTab(panel.widget, panel.title), !panel.isOccasional);
        if (panel.controls)
            tabs.setControls(panel.widget, panel.controls);
    }
}

void Panes::makeRoomForFrontPanel()
{
    const int wanted =
        std::ranges::find(m_panels, tabsOf(Area::Bottom).currentWidget(), &Panel::widget)->leastHeight;
    const QList<int> heights = m_middle->sizes();
    if (const int gain = std::min(wanted, m_middle->height() / 2) - heights.last(); gain > 0 && isVisible())
        m_middle->setSizes({heights.first() - gain, heights.last() + gain});
}

Panes::Area Panes::areaOf(const QWidget &panel) const
{
    return std::ranges::find(m_panels, &panel, &Panel::widget)->area;
}

void Panes::setTabText(QWidget &panel, const QString &text)
{
    QTabWidget &tabs = tabsOf(areaOf(panel));
    if (const int tab = tabs.indexOf(&panel); tabs.tabText(tab) != text)
        tabs.setTabText(tab, text);
}

void Panes::raisePanel(QWidget &panel)
{
    const Area area = areaOf(panel);
    setAreaShown(area, true);
    tabsOf(area).setTabVisible(tabsOf(area).indexOf(&panel), true);
    tabsOf(area).setCurrentWidget(&panel);
    emit panelRaised();
}

void Panes::showPanel(QWidget &panel)
{
    raisePanel(panel);
    if (!focusWithin(panel))
        tabsOf(areaOf(panel)).setFocus();
}

void Panes::dismissPanel(QWidget &panel)
{
    QTabWidget &tabs = tabsOf(areaOf(panel));
    if (tabs.currentWidget() == &panel)
        tabs.setCurrentIndex(0);
    tabs.setTabVisible(tabs.indexOf(&panel), false);
}

bool Panes::isAreaShown(Area area) const
{
    const QTabWidget &tabs = tabsOf(area);
    return !tabs.isHidden() || !tabs.testAttribute(Qt::WA_WState_ExplicitShowHide);
}

void Panes::setAreaShown(Area area, bool isShown)
{
    if (isShown == isAreaShown(area))
        return;
    if (tabsOf(area).isAncestorOf(QApplication::focusWidget()))
        focusWithin(*m_middle->widget(0));
    tabsOf(area).setVisible(isShown);
    emit areasChanged();
}

QWidgetList Panes::focusStops() const
{
    return {&tabsOf(Area::Side), m_middle->widget(0), &tabsOf(Area::Bottom), &tabsOf(Area::Details)};
}

void Panes::embed(QDialog *dialog)
{
    constexpr int leastWidth = 430;
    setAreaShown(Area::Details, true);
    const QByteArray before = saveState();
    const QList<int> widths = sizes();
    const int gain = std::max(0, leastWidth - widths.last());
    QTabWidget *tabs = &tabsOf(Area::Details);
    dialog->setWindowFlags(Qt::Widget);
    tabs->setCurrentIndex(tabs->addTab(dialog, dialog->windowTitle()));
    orderTabsByLayout(*dialog, tabs);
    setSizes({widths[0], widths[1] - gain, widths[2] + gain});
    connect(dialog, &QDialog::finished, this, [this, tabs, dialog, before] {
        tabs->removeTab(tabs->indexOf(dialog));
        restoreState(before);
        focusWithin(*m_middle->widget(0));
    });
    emit panelRaised();
}

bool Panes::hasEmbeddedDialog() const
{
    return tabsOf(Area::Details).count() > std::ranges::count(m_panels, Area::Details, &Panel::area);
}

QVariantMap Panes::arrangement() const
{
    QVariantMap arrangement{{"columns", saveState()}, {"rows", m_middle->saveState()}};
    for (const Area area : allAreas)
        arrangement.insert(areaKey(area, "Shown"), isAreaShown(area));
    for (const Panel &panel : m_panels) {
        if (tabsOf(panel.area).currentWidget() == panel.widget && !panel.isOccasional)
            arrangement.insert(areaKey(panel.area, "Panel"), panel.key);
    }
    return arrangement;
}

void Panes::setArrangement(const QVariantMap &arrangement)
{
    for (const Area area : allAreas) {
        setAreaShown(area, arrangement.value(areaKey(area, "Shown"), true).toBool());
        tabsOf(area).setCurrentIndex(0);
    }
    for (const Panel &panel : std::as_const(m_panels)) {
        if (arrangement.value(areaKey(panel.area, "Panel")).toString() == panel.key)
            tabsOf(panel.area).setCurrentWidget(panel.widget);
    }
    if (!restoreState(arrangement.value("columns").toByteArray()))
        setSizes({208, 400, 310});
    if (!m_middle->restoreState(arrangement.value("rows").toByteArray()))
        m_middle->setSizes({560, 190});
}

} // namespace netloom::ui
