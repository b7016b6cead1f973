#pragma once

#include "core/deploy/target.h"

#include <QDialog>

namespace netloom::ui {

class CloudChooser;
class TextInput;

/// Names a subscription by its id, and the deployment in it.
class SubscriptionDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SubscriptionDialog(const deploy::Target &suggestion, QWidget *parent = nullptr);

    /// Once it has been accepted.
    deploy::Target target() const;

private:
    void checkInputs();

    TextInput *m_id;
    CloudChooser *m_cloud;
    TextInput *m_deployment;
    QPushButton *m_use;
};

} // namespace netloom::ui
