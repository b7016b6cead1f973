#include "ui/window/shortcut_sheet.h"

#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>

#include <memory>

namespace netloom::ui {
namespace {

void addShortcutRow(QTreeWidgetItem &heading, const QString &command, const QKeySequence &keys)
{
    auto *row = new QTreeWidgetItem(&heading, {command, keys.toString(QKeySequence::NativeText)});
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
}

void listShortcuts(const QMenu &menu, QTreeWidgetItem &heading)
{
    for (const QAction *action : menu.actions()) {
        if (const QMenu *submenu = action->menu()) {
            listShortcuts(*submenu, heading);
        } else if (!action->shortcut().isEmpty()) {
            // The icon text is the menu's without its mnemonic.
            addShortcutRow(heading, action->iconText(), action->shortcut());
        }
    }
}

/// Keys that a view answers to by itself, so that no menu shows them.
struct ViewKeys
{
    struct Command
    {
        QString text;
        QKeySequence keys;
    };

    QString view;
    QList<Command> commands;
};

QList<ViewKeys> keysOfViews()
{
    return {
        {ShortcutSheet::tr("Canvas"),
         {{ShortcutSheet::tr("Select the next card"), QKeyCombination(Qt::CTRL, Qt::Key_Right)},
          {ShortcutSheet::tr("Select the previous card"), QKeyCombination(Qt::CTRL, Qt::Key_Left)},
          {ShortcutSheet::tr("Select the card below"), QKeyCombination(Qt::CTRL, Qt::Key_Down)},
          {ShortcutSheet::tr("Select the card above"), QKeyCombination(Qt::CTRL, Qt::Key_Up)},
          {ShortcutSheet::tr("Go into a card"), Qt::Key_PageDown},
          {ShortcutSheet::tr("Go out of a card"), Qt::Key_PageUp},
          {ShortcutSheet::tr("Edit in the inspector"), Qt::Key_Return},
          {ShortcutSheet::tr("Add, attach, peer or move"), QKeyCombination(Qt::SHIFT, Qt::Key_F10)},
          {ShortcutSheet::tr("Select nothing"), Qt::Key_Escape}}},
        {ShortcutSheet::tr("Tables of routes and rules"),
         {{ShortcutSheet::tr("Edit a cell"), Qt::Key_F2},
          {ShortcutSheet::tr("Add a row"), Qt::Key_Insert},
          {ShortcutSheet::tr("Move a row up"), QKeyCombination(Qt::ALT, Qt::Key_Up)},
          {ShortcutSheet::tr("Move a row down"), QKeyCombination(Qt::ALT, Qt::Key_Down)},
          {ShortcutSheet::tr("Show all fields of a row"), QKeyCombination(Qt::CTRL, Qt::Key_Return)},
          {ShortcutSheet::tr("Copy with headings"), QKeyCombination(Qt::CTRL | Qt::SHIFT, Qt::Key_C)}}},
        {ShortcutSheet::tr("Problems"),
         {{ShortcutSheet::tr("Go to the field"), Qt::Key_Return},
          {ShortcutSheet::tr("List the fixes"), Qt::Key_Space},
          {ShortcutSheet::tr("Waive, or take a waiver back"), Qt::Key_W}}},
        {ShortcutSheet::tr("Outline and YAML"),
         {{ShortcutSheet::tr("Filter, or find text"), QKeySequence::Find}}},
    };
}

} // namespace

ShortcutSheet::ShortcutSheet(const QMenuBar &menus, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto *list = new QTreeWidget;
    list->setAccessibleName(windowTitle());
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setItemsExpandable(false);
    list->setAllColumnsShowFocus(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    for (const QAction *title : menus.actions()) {
        auto heading = std::make_unique<QTreeWidgetItem>(QStringList{title->iconText()});
        heading->setFont(0, strong);
        listShortcuts(*title->menu(), *heading);
        if (heading->childCount() > 0)
            list->addTopLevelItem(heading.release());
    }
    for (const ViewKeys &keys : keysOfViews()) {
        auto *heading = new QTreeWidgetItem(list, {keys.view});
        heading->setFont(0, strong);
        for (const auto &[command, sequence] : keys.commands)
            addShortcutRow(*heading, command, sequence);
    }
    list->expandAll();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QVBoxLayout *layout = dialogLayout(14, this);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resize(480, 600);
}

} // namespace netloom::ui
