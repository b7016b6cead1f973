#include "ui/dialogs/cloud_chooser.h"

#include "ui/widgets/layouts.h"
#include "ui/widgets/text_input.h"

#include <QBoxLayout>
#include <QComboBox>

namespace netloom::ui {

CloudChooser::CloudChooser(const arm::Cloud &initial)
    : m_initial(initial)
    , m_name(new QComboBox)
    , m_endpoint(new TextInput)
{
    const QMap<QString, QString> labels{
        {"public", tr("Azure")}, {"usgov", tr("Azure US Government")}, {"china", tr("Azure China")}};
    for (const QString &name : arm::Cloud::names())
        m_name->addItem(labels.value(name, name), name);
    m_name->addItem(tr("Another endpoint"), QString(""));
    m_name->setCurrentIndex(initial.name().isEmpty() ? m_name->count() - 1
                                                     : m_name->findData(initial.name()));
    m_name->setAccessibleName(tr("Cloud"));
    setFocusProxy(m_name);
    m_endpoint->setAccessibleName(tr("Endpoint"));
    m_endpoint->setPlaceholderText(tr("The address of Azure Resource Manager"));
    if (initial.name().isEmpty())
        m_endpoint->setText(initial.endpoint.toString());

    QVBoxLayout *layout = columnLayout(6, this);
    layout->addWidget(m_name);
    layout->addWidget(m_endpoint);
    connect(m_name, &QComboBox::currentIndexChanged, this, &CloudChooser::takeChange);
    connect(m_endpoint, &TextInput::textChanged, this, &CloudChooser::takeChange);
    takeChange();
}

Result<arm::Cloud> CloudChooser::cloud() const
{
    const QString name = m_name->currentData().toString();
    return name.isEmpty() ? arm::Cloud::atEndpoint(m_endpoint->text().trimmed(), m_initial)
                          : arm::Cloud::named(name);
}

void CloudChooser::takeChange()
{
    m_endpoint->setVisible(m_name->currentData().toString().isEmpty());
    m_endpoint->setWrong(!m_endpoint->text().isEmpty() && !cloud());
    emit changed();
}

} // namespace netloom::ui
