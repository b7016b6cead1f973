#include "ui/window/vpc_commands.h"

#include "core/analysis/hosting.h"
#include "core/kinds/kinds.h"
#include "core/operations/intentions_aws.h"
#include "ui/canvas/canvas_view.h"
#include "ui/dialogs/remote_machines_dialog.h"
#include "ui/document/editor.h"
#include "ui/style/theme.h"
#include "ui/window/edit_dialogs.h"
#include "ui/window/menus.h"

#include <QMenu>

namespace netloom::ui {
namespace {

bool isDrawnVpc(const Element &element)
{
    return element.as<Vpc>() && !element.isOpaque();
}

} // namespace

struct VpcCommands::Entry
{
    QString text;
    const Kind *pictured = nullptr;
    bool (*suits)(const Element &) = nullptr;
    std::function<void(ResourceId)> start;
};

VpcCommands::VpcCommands(Editor &editor, CanvasView &canvas, QMenu &menu)
    : QObject(&menu)
    , m_editor(editor)
    , m_canvas(canvas)
{
    for (const Entry &entry : entries()) {
        QAction *action = createAction(entry, menu);
        menu.addAction(action);
        const auto follow = [this, action, entry] {
            action->setVisible(operations::cloudsOf(m_editor.design()).contains(entry.pictured->cloud));
        };
        connect(&editor, &Editor::designChanged, action, follow);
        follow();
    }
    menu.addSeparator();
    connect(&canvas, &CanvasView::menuOpening, this, &VpcCommands::addToCanvasMenu);
    connect(&editor, &Editor::leftUnsettled, this, &VpcCommands::askToSettle);
}

QList<VpcCommands::Entry> VpcCommands::entries()
{
    const auto adding = [this](bool isPublic) {
        return [this, isPublic](ResourceId vpc) {
            m_canvas.commit(operations::addVpcSubnet(m_editor.currentNetwork(), vpc, isPublic));
        };
    };
    return {
        {tr("Add a Public Subnet"), &kinds::awsSubnet(), isDrawnVpc, adding(true)},
        {tr("Add a Private Subnet"), &kinds::awsSubnet(), isDrawnVpc, adding(false)},
        {tr("Set Up Machines in Another VPC…"), &kinds::awsMachineGroup(), operations::runsInAnotherVpc,
         [this](ResourceId group) { askToSettle(group, {}); }},
    };
}

ResourceId VpcCommands::subjectOf(const Entry &entry, bool mustBeSelected) const
{
    const Network network = m_editor.currentNetwork();
    const Element *selected =
        m_editor.selection().size() == 1 ? network.find(m_editor.selection().first()) : nullptr;
    if (mustBeSelected)
        return selected && entry.suits(*selected) ? selected->id : ResourceId();
    if (const Element *around = nearestAround(selected, entry.suits))
        return around->id;
    QList<const Element *> suited = network.elements();
    suited.removeIf([&](const Element *element) { return !entry.suits(*element); });
    return suited.size() == 1 ? suited.first()->id : ResourceId();
}

QAction *VpcCommands::createAction(const Entry &entry, QMenu &menu)
{
    auto *action = new QAction(kindIcon(*entry.pictured), entry.text, &menu);
    connect(action, &QAction::triggered, this, [this, entry] {
        if (const ResourceId subject = subjectOf(entry, false))
            entry.start(subject);
        else
            m_canvas.commit(Error::refused(tr("Select the VPC or the machine group that this is for.")));
    });
    return action;
}

void VpcCommands::addToCanvasMenu(QMenu *menu)
{
    QList<QAction *> actions;
    for (const Entry &entry : entries()) {
        if (subjectOf(entry, true))
            actions << createAction(entry, *menu);
    }
    addAsSecondSection(*menu, actions);
}

void VpcCommands::askToSettle(ResourceId group, const QString &mergeKey)
{
    auto *dialog = new RemoteMachinesDialog(m_editor, group, m_canvas.window());
    openEditDialog(dialog, m_editor, [this, dialog, mergeKey] {
        m_editor.perform(dialog->addition().text, dialog->addition().edit, mergeKey);
    });
}

} // namespace netloom::ui
