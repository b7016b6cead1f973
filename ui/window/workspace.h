#pragma once

#include "ui/document/editor.h"

#include <QSplitter>

class QDialog;
class QTabWidget;

namespace netloom::ui {

class AddressPanel;
class CanvasView;
class Inspector;
class Outline;
class PassingNotice;
class ProblemList;
class VariablesPanel;
class YamlPanel;

/// The views of one document, laid out around the canvas and joined to each other.
class Workspace : public QSplitter
{
    Q_OBJECT

public:
    enum class Panel { Palette, Outline, Problems, Yaml, Addresses, Variables };

    explicit Workspace(Editor &editor, QWidget *parent = nullptr);

    CanvasView &canvas() const { return *m_canvas; }
    Outline &outline() const { return *m_outline; }
    AddressPanel &addresses() const { return *m_addresses; }
    PassingNotice &notice() const { return *m_notice; }

    /// Brings the panel to the front, and gives it the keyboard focus.
    void showPanel(Panel panel);
    /// Moves the keyboard focus to the name of what is selected.
    void renameSelection();
    /// Gives the dialog a tab beside the inspector's until it finishes, so that it covers none of the canvas.
    void embed(QDialog *dialog);

signals:
    void message(const QString &text);

private:
    void arrange();
    QWidget *createDrawingArea();
    void joinViews();
    void edit(ResourceId id, const QString &key = {}, qsizetype item = 0);
    void applyFix(const rules::Finding &finding, qsizetype fixIndex);
    void showProblemCount();

    Editor &m_editor;
    CanvasView *m_canvas;
    Inspector *m_inspector;
    Outline *m_outline;
    ProblemList *m_problems;
    YamlPanel *m_yaml;
    AddressPanel *m_addresses;
    VariablesPanel *m_variables;
    PassingNotice *m_notice;
    QTabWidget *m_sideTabs;
    QTabWidget *m_bottomTabs;
    QTabWidget *m_detailTabs;
    QMap<Panel, QWidget *> m_panels;
};

} // namespace netloom::ui
