#pragma once

#include "core/deploy/target.h"

#include <QComboBox>

namespace netloom::ui {

/// Where Apply goes: the rehearsal subscription, until the user names one in Azure.
class TargetPicker : public QComboBox
{
    Q_OBJECT

public:
    /// `suggestedId` is offered when the user first names a subscription.
    explicit TargetPicker(QString suggestedId, QWidget *parent = nullptr);

    deploy::Target target() const { return m_targets[m_chosen]; }
    void askForSubscription();

private:
    void choose(int index);
    void addTarget(const deploy::Target &target);

    QString m_suggestedId;
    QList<deploy::Target> m_targets; ///< One for each item but the last.
    int m_chosen = 0;
};

} // namespace netloom::ui
