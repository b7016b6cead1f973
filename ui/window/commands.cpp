#include "ui/window/commands.h"

#include "core/operations/cloud_parts.h"
#include "core/operations/starters.h"
#include "ui/canvas/canvas_view.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/target_picker.h"
#include "ui/finder/finder.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/window/adding_commands.h"
#include "ui/window/address_actions.h"
#include "ui/window/application_commands.h"
#include "ui/window/delivery_controller.h"
#include "ui/window/file_controller.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"
#include "ui/window/opener.h"
#include "ui/window/panel_commands.h"
#include "ui/window/reloader.h"
#include "ui/window/review_commands.h"
#include "ui/window/selection_commands.h"
#include "ui/window/shortcut_sheet.h"
#include "ui/window/tool_bar.h"
#include "ui/window/view_commands.h"
#include "ui/window/window_set.h"
#include "ui/window/workspace.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QPushButton>
#include <QUndoStack>

namespace netloom::ui {
namespace {

QPushButton *buttonFor(QAction *action, const QString &label)
{
    auto *button = new QPushButton(label);
    button->setMinimumWidth(96);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    return button;
}

} // namespace

Commands::Commands(const Receivers &receivers, MainWindow &window)
    : QObject(&window)
    , m_to(receivers)
    , m_window(&window)
    , m_toolBar(new ToolBar)
    , m_finder(new Finder(m_to.editor, *window.menuBar()))
    , m_application(m_to.windows ? new ApplicationCommands(*m_to.windows, window) : nullptr)
{
    window.addToolBar(m_toolBar);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addDesignMenu();
    addReviewMenu();
    addAzureMenu();
    if (m_application)
        m_application->addWindowMenu(*window.menuBar());
    addHelpMenu();
    addFinder();
    addDeliveryButtons();

    connect(&m_to.editor, &Editor::designChanged, this, &Commands::enableActions);
    connect(&m_to.editor, &Editor::documentSaved, this, &Commands::enableActions);
    enableActions();
}

void Commands::addFileMenu()
{
    QMenu &menu = *m_window->menuBar()->addMenu(tr("&File"));
    addOpeningCommands(menu);
    menu.addSeparator();
    m_toolBar->addCommand(add(menu, tr("&Save"), QKeySequence::Save, [this] { m_to.files.save(); }), "save",
                          tr("Save"));
    add(menu, tr("Save &As Design…"), tr("Ctrl+Shift+S"), [this] { m_to.files.saveAs(); });
    m_revert = add(menu, tr("Re&load from Disk"), {}, [this] { m_to.reloader.revert(); });
    m_export = add(menu, tr("&Export…"), tr("Ctrl+E"), [this] { m_to.delivery.exportDesign(); });
    m_needingResources << m_export;
    menu.addSeparator();
    add(menu, tr("&Close"), {}, [this] {
        m_window->close();
    })->setShortcuts(keysFor(QKeySequence::Close, tr("Ctrl+W")));
    const auto quit = [this] { m_to.windows ? m_to.windows->quit() : m_window->closeThen({}); };
    add(menu, tr("&Quit"), tr("Ctrl+Q"), quit)->setMenuRole(QAction::QuitRole);
    m_toolBar->addSeparator();
}

void Commands::addOpeningCommands(QMenu &menu)
{
    Opener *opener = &m_to.opener;
    m_toolBar->addCommand(add(menu, tr("&New"), QKeySequence::New, [opener] { opener->startNew(); }), "new",
                          tr("New"));
    QMenu &starters = *menu.addMenu(tr("New from S&tarter"));
    for (const operations::Starter &starter : operations::starters())
        add(starters, tr("%1…").arg(withoutMnemonics(starter.title)), {},
            [opener, starter] { opener->startFrom(starter); });
    m_toolBar->addCommand(add(menu, tr("&Open…"), QKeySequence::Open, [opener] { opener->chooseFiles(); }),
                          "open", tr("Open"));
    add(menu, tr("Open &Folder…"), tr("Ctrl+Shift+O"), [opener] { opener->chooseFolder(); });
    if (m_application)
        m_application->addRecentMenu(menu);
    add(menu, tr("&Import from Azure…"), {}, [opener] { opener->importFromAzure(); });
}

void Commands::addEditMenu()
{
    QMenu &menu = *m_window->menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_to.editor.undoStack()->createUndoAction(this);
    QAction *redo = m_to.editor.undoStack()->createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(keysFor(QKeySequence::Redo, tr("Ctrl+Shift+Z")));
    menu.addActions({undo, redo});
    m_toolBar->addCommand(undo, "undo", tr("Undo"));
    m_toolBar->addCommand(redo, "redo", tr("Redo"));
    m_toolBar->addSeparator();
    menu.addSeparator();
    new SelectionCommands(m_to.editor, m_to.workspace, menu);
    menu.addSeparator();
    menu.addAction(m_finder->findAction());
}

void Commands::addViewMenu()
{
    QMenu &menu = *m_window->menuBar()->addMenu(tr("&View"));
    new ViewCommands(m_to.editor, m_to.workspace, menu);
    menu.addSeparator();
    new PanelCommands(m_to.workspace, *m_toolBar, menu);
    if (m_application) {
        menu.addSeparator();
        m_application->addThemeMenu(menu);
        m_application->addLanguageMenu(menu);
    }
}

void Commands::addDesignMenu()
{
    QMenu &menu = *m_window->menuBar()->addMenu(tr("&Design"));
    CanvasView *canvas = &m_to.workspace.canvas();
    new AddingCommands(m_to.editor, m_to.workspace, menu);
    QAction *tidy = add(menu, tr("&Tidy"), tr("Ctrl+L"), [canvas] { canvas->tidy(); });
    m_toolBar->addCommand(tidy, "tidy", tr("Tidy"));
    m_needingResources << tidy;
    add(menu, tr("&Name and Contents"), {}, [this] {
        m_to.editor.setSelection({});
        m_to.workspace.showInspector();
    });
    m_to.addresses.addTo(menu);
    menu.addSeparator();
    add(menu, tr("&Import Taken Ranges…"), {}, [this] { m_to.addresses.importTakenRanges(); });
    add(menu, tr("&Export Address Plan…"), {}, [this] { m_to.addresses.exportCsv(); });
}

void Commands::addReviewMenu()
{
    QMenu &menu = *m_window->menuBar()->addMenu(tr("&Review"));
    const auto *review = new ReviewCommands(m_to.editor, m_to.workspace, menu);
    m_toolBar->addCommand(review->traceAction(), "trace", tr("Trace"));
}

void Commands::addAzureMenu()
{
    QMenu &menu = *m_window->menuBar()->addMenu(tr("&Azure"));
    m_apply =
        add(menu, tr("&Apply…"), tr("Ctrl+R"), [this] { m_to.delivery.apply(m_to.targetPicker.target()); });
    add(menu, tr("&Destroy…"), {}, [this] { m_to.delivery.destroy(m_to.targetPicker.target()); });
    menu.addSeparator();
    add(menu, tr("Choose a &Subscription…"), {}, [this] { m_to.targetPicker.showPopup(); });
    add(menu, tr("Sign &In…"), {}, [this] { m_to.targetPicker.requestSignIn(); });
    add(menu, tr("&Empty the Rehearsal Subscription…"), {}, [this] { m_to.delivery.emptyRehearsal(); });
}

void Commands::addHelpMenu()
{
    QMenu &menu = *m_window->menuBar()->addMenu(tr("&Help"));
    add(menu, tr("&Keyboard Shortcuts"), tr("Ctrl+/"), [this] {
        auto *sheet = new ShortcutSheet(*m_window->menuBar(), m_window);
        sheet->setAttribute(Qt::WA_DeleteOnClose);
        sheet->open();
    });
    add(menu, tr("&About Netloom"), {}, [this] {
        prompts::showAbout(m_window);
    })->setMenuRole(QAction::AboutRole);
}

void Commands::addFinder()
{
    connect(m_finder, &Finder::resourcePicked, &m_to.workspace, &Workspace::goTo);
    m_toolBar->addSeparator();
    m_toolBar->addWidget(m_finder);
}

void Commands::addDeliveryButtons()
{
    QPushButton *exporting = buttonFor(m_export, tr("Export…"));
    QPushButton *apply = buttonFor(m_apply, tr("Apply…"));
    apply->setProperty("primary", true);
    auto *end = new QWidget;
    end->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QHBoxLayout *layout = rowLayout(8, end);
    layout->addStretch();
    m_to.targetPicker.setMaximumWidth(m_window->fontMetrics().averageCharWidth() * 40);
    layout->addWidget(&m_to.targetPicker);
    layout->addWidget(exporting);
    layout->addWidget(apply);
    m_toolBar->addWidget(end);

    // CAPA does the provisioning on AWS, so there the export is the last step.
    connect(&m_to.editor, &Editor::designChanged, this, [this, exporting, apply] {
        const bool endsWithExport = operations::isAllInAws(m_to.editor.design());
        exporting->setProperty("primary", endsWithExport);
        apply->setHidden(endsWithExport);
        m_to.targetPicker.setHidden(endsWithExport);
    });
}

QAction *Commands::add(QMenu &menu, const QString &text, const QKeySequence &shortcut,
                       const std::function<void()> &act)
{
    QAction *action = menu.addAction(text, shortcut, this, act);
    // Or macOS would move commands into its application menu by how their translations start.
    action->setMenuRole(QAction::NoRole);
    return action;
}

void Commands::enableActions()
{
    const Editor &editor = m_to.editor;
    for (QAction *action : std::as_const(m_needingResources))
        action->setEnabled(editor.design().size() > 0);
    m_revert->setEnabled(editor.document().hasFiles());
    // A saved design that has been emptied may still have resources to delete.
    m_apply->setEnabled(editor.design().size() > 0 || editor.document().hasFiles());
}

} // namespace netloom::ui
