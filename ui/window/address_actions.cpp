#include "ui/window/address_actions.h"

#include "core/base/files.h"
#include "core/formats/address_csv.h"
#include "core/operations/reserving.h"
#include "ui/dialogs/file_prompts.h"
#include "ui/dialogs/move_network_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/document/summaries.h"
#include "ui/panels/address_panel.h"
#include "ui/widgets/labels.h"
#include "ui/window/edit_dialogs.h"

#include <QDir>
#include <QMenu>

namespace netloom::ui {
namespace {

/// Works out again, each time that the menu opens, what the action would do or why it cannot.
void explainOnShow(QMenu &menu, QAction *action, const std::function<Result<QString>()> &outcome)
{
    menu.setToolTipsVisible(true);
    QObject::connect(&menu, &QMenu::aboutToShow, action, [action, outcome] {
        const Result<QString> result = outcome();
        const QString tip = result ? *result : result.error().message;
        action->setEnabled(bool(result));
        action->setStatusTip(tip);
        action->setToolTip(plainToolTip(tip));
    });
}

} // namespace

AddressActions::AddressActions(Editor &editor, AddressPanel &panel, QWidget *window)
    : QObject(window)
    , m_editor(editor)
    , m_panel(panel)
    , m_window(window)
{
    connect(&panel, &AddressPanel::exportRequested, this, &AddressActions::exportCsv);
    connect(&panel, &AddressPanel::importRequested, this, &AddressActions::importTakenRanges);
    connect(&panel, &QWidget::customContextMenuRequested, this, &AddressActions::showPanelMenu);
}

void AddressActions::addTo(QMenu &menu)
{
    menu.addSeparator();
    addSizingCommands(menu);
    addJoinCommand(menu);
    addMoveCommand(menu);
}

void AddressActions::addToContextMenu(QMenu &menu)
{
    const Network network = m_editor.currentNetwork();
    menu.addSeparator();
    if (network.findAs<Segment>(selected()))
        addSizingCommands(menu);
    else if (network.findAs<Segment>(selected(0, 2)) && network.findAs<Segment>(selected(1, 2)))
        addJoinCommand(menu);
    else if (network.findAs<AddressSpace>(selected()))
        addMoveCommand(menu);
}

void AddressActions::addSizingCommands(QMenu &menu)
{
    addCommand(menu, tr("Size for Its &Pools"),
               [this](const Network &network) { return operations::sizeForPools(network, selected()); });
    addCommand(menu, tr("&Grow Subnet"),
               [this](const Network &network) { return operations::growSubnet(network, selected()); });
    addCommand(menu, tr("Sp&lit Subnet"),
               [this](const Network &network) { return operations::splitSubnet(network, selected()); });
}

void AddressActions::addJoinCommand(QMenu &menu)
{
    addCommand(menu, tr("&Join Subnets"), [this](const Network &network) {
        return operations::joinSubnets(network, selected(0, 2), selected(1, 2));
    });
}

void AddressActions::exportCsv()
{
    const QString suggested = prompts::pathBeside(m_editor.document(), "network", "-addresses.csv");
    const auto save = [this](const QString &path) {
        const Status written =
            isOpenFile(m_editor.document(), path)
                ? Status(Error::badInput(tr("This file is open in Netloom. Choose another name."), path))
                : writeFile(path, formats::addressCsv(m_editor.currentNetwork()));
        if (written)
            emit message(tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
        else
            prompts::showError(m_window, tr("The address plan was not saved."), written.error());
    };
    prompts::askWhereToSave(m_window, tr("Export the Address Plan"), suggested, prompts::FileType::sheet(),
                            save);
}

void AddressActions::importTakenRanges()
{
    const auto reserve = [this](const QString &path) {
        const Result<operations::Reservation> reservation =
            operations::reserveFromFile(m_editor.currentNetwork(), path);
        if (!reservation) {
            prompts::showError(m_window, tr("No range was imported."), reservation.error());
            return;
        }
        if (m_editor.perform(reservation->text, reservation->edit))
            emit message(reservation->summary);
    };
    prompts::askForFile(m_window, tr("Import Taken Ranges"), prompts::folderOf(m_editor.document()),
                        prompts::FileType::sheet(), reserve);
}

void AddressActions::addCommand(QMenu &menu, const QString &text, const Operation &operation)
{
    QAction *action =
        menu.addAction(text, this, [this, operation] { perform(operation(m_editor.currentNetwork())); });
    explainOnShow(menu, action, [this, operation]() -> Result<QString> {
        const Result<operations::Renumbering> renumbering = operation(m_editor.currentNetwork());
        if (!renumbering)
            return renumbering.error();
        return renumbering->text;
    });
}

void AddressActions::addMoveCommand(QMenu &menu)
{
    QAction *action = menu.addAction(tr("&Move Network…"), this, &AddressActions::askWhereToMove);
    explainOnShow(menu, action, [this]() -> Result<QString> {
        if (const auto ranges = operations::movableRanges(m_editor.currentNetwork(), selected()); !ranges)
            return ranges.error();
        return tr("Move it to another range, with its subnets, fixed addresses, routes and rules");
    });
}

void AddressActions::showPanelMenu(const QPoint &position)
{
    auto *menu = new QMenu(&m_panel);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addToContextMenu(*menu);
    menu->addSeparator();
    menu->addAction(tr("&Import Taken Ranges…"), this, &AddressActions::importTakenRanges);
    menu->addAction(tr("&Export CSV…"), this, &AddressActions::exportCsv);
    menu->popup(m_panel.viewport()->mapToGlobal(position));
}

void AddressActions::askWhereToMove()
{
    const Network network = m_editor.currentNetwork();
    const Result<QList<net::Prefix>> ranges = operations::movableRanges(network, selected());
    if (!ranges) {
        emit message(ranges.error().message);
        return;
    }
    auto *dialog = new MoveNetworkDialog(network, selected(), *ranges, m_window);
    openEditDialog(dialog, m_editor, [this, dialog] { perform(dialog->renumbering()); });
}

void AddressActions::perform(const Result<operations::Renumbering> &renumbering)
{
    if (!renumbering) {
        emit message(renumbering.error().message);
        return;
    }
    if (!m_editor.perform(renumbering->text, renumbering->edit))
        return;
    m_editor.setSelection({renumbering->selected});
    if (!renumbering->leftBehind.isEmpty())
        emit message(renumbering->leftBehind.join(' '));
}

ResourceId AddressActions::selected(qsizetype index, qsizetype count) const
{
    return m_editor.selection().size() == count ? m_editor.selection().at(index) : ResourceId();
}

} // namespace netloom::ui
