#pragma once

#include "ui/widgets/panel_tabs.h"

#include <QSplitter>
#include <QVariantMap>

#include <array>

class QDialog;

namespace netloom::ui {

/// Three areas of tabbed panels around a centre. It knows nothing of what they show.
class Panes : public QSplitter
{
    Q_OBJECT

public:
    enum class Area { Side, Bottom, Details };

    struct Panel
    {
        Area area;
        QString key; ///< Under which the arrangement remembers it.
        QString title;
        QWidget *widget;
        QWidget *controls = nullptr; ///< Shown beside the tabs while the panel is in front.
        int leastHeight = 0;         ///< The bottom area grows to this when the panel comes to the front.
        bool isOccasional = false;   ///< It has a tab only from when it is raised until it is dismissed.
    };

    explicit Panes(QWidget *parent = nullptr);

    const QList<Panel> &panels() const { return m_panels; }
    /// Brings the panel to the front, even in a hidden area.
    void raisePanel(QWidget &panel);
    /// The same, and gives it the keyboard focus.
    void showPanel(QWidget &panel);
    /// Takes an occasional panel's tab away.
    void dismissPanel(QWidget &panel);

    bool isAreaShown(Area area) const;
    void setAreaShown(Area area, bool isShown);
    /// What F6 goes through, in order. Some may be hidden.
    QWidgetList focusStops() const;

    /// Gives the dialog a tab among the details until it finishes, so that it covers none of the centre.
    void embed(QDialog *dialog);
    bool hasEmbeddedDialog() const;

    /// The sizes of the areas, which are shown, and their front tabs.
    QVariantMap arrangement() const;
    /// What is missing or makes no sense takes its default.
    void setArrangement(const QVariantMap &arrangement);

signals:
    void areasChanged();
    void panelRaised();

protected:
    void arrange(QWidget *centre, const QList<Panel> &panels);
    void setTabText(QWidget &panel, const QString &text);

private:
    void addArea(QSplitter &splitter, Area area);
    void makeRoomForFrontPanel();
    PanelTabs &tabsOf(Area area) const { return *m_areas[size_t(area)]; }
    Area areaOf(const QWidget &panel) const;

    std::array<PanelTabs *, 3> m_areas;
    QSplitter *m_middle;
    QList<Panel> m_panels;
};

} // namespace netloom::ui
