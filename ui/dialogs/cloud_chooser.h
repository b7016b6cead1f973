#pragma once

#include "core/arm/cloud.h"

#include <QWidget>

class QComboBox;

namespace netloom::ui {

class TextInput;

/// One of Azure's clouds, or an endpoint by its address.
class CloudChooser : public QWidget
{
    Q_OBJECT

public:
    explicit CloudChooser(const arm::Cloud &initial);

    Result<arm::Cloud> cloud() const;

signals:
    void changed();

private:
    void takeChange();

    arm::Cloud m_initial;
    QComboBox *m_name;
    TextInput *m_endpoint;
};

} // namespace netloom::ui
