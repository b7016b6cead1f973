#pragma once

#include "core/deploy/target.h"

#include <QDialog>

class QComboBox;

namespace netloom::ui {

class TextInput;

/// Asks which Azure subscription to apply to.
class SubscriptionDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SubscriptionDialog(const QString &suggestedId, QWidget *parent = nullptr);

    deploy::Target target() const;

private:
    void checkInputs();

    TextInput *m_id;
    QComboBox *m_cloud;
    TextInput *m_deployment;
    QPushButton *m_use;
};

} // namespace netloom::ui
