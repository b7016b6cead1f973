#include "ui/dialogs/target_picker.h"

#include "ui/dialogs/subscription_dialog.h"
#include "ui/widgets/labels.h"

namespace netloom::ui {

TargetPicker::TargetPicker(QString suggestedId, QWidget *parent)
    : QComboBox(parent)
    , m_suggestedId(std::move(suggestedId))
{
    setAccessibleName(tr("Where to apply"));
    setSizeAdjustPolicy(AdjustToContents);
    setFocusPolicy(Qt::TabFocus);
    addItem(tr("Azure subscription…"));
    addTarget({.isRehearsal = true});
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index < m_targets.size())
            choose(index);
        else
            askForSubscription();
    });
}

void TargetPicker::askForSubscription()
{
    setCurrentIndex(m_chosen);
    auto *dialog = new SubscriptionDialog(m_suggestedId, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { addTarget(dialog->target()); });
    dialog->open();
}

void TargetPicker::choose(int index)
{
    m_chosen = index;
    setCurrentIndex(index);
    const deploy::Target chosen = target();
    setToolTip(plainToolTip(
        chosen.isRehearsal
            ? tr("A simulation of Azure on this computer. It needs no account.")
            : tr("Subscription %1 at %2").arg(chosen.subscription, chosen.cloud.endpoint.host())));
}

void TargetPicker::addTarget(const deploy::Target &target)
{
    const int index = int(m_targets.size());
    m_targets << target;
    insertItem(index, target.isRehearsal
                          ? tr("Rehearsal subscription")
                          : tr("Azure %1… (%2)").arg(target.subscription.left(8), target.deployment));
    choose(index);
}

} // namespace netloom::ui
