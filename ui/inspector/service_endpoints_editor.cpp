#include "ui/inspector/service_endpoints_editor.h"

#include "ui/inspector/chips_editor.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>

namespace netloom::ui {
namespace {

const QString serviceKey = QStringLiteral("service");
const QString locationsKey = QStringLiteral("locations");

QString locationsOf(const Value &endpoint)
{
    QStringList locations;
    for (const Value &location : endpoint.entries().value(locationsKey).items())
        locations << location.text();
    return locations.join(", ");
}

/// An endpoint with nothing to say but its service is plain text.
Value withLocations(const Value &endpoint, const QString &text)
{
    QStringList locations;
    for (const QString &part : text.split(',')) {
        if (!part.trimmed().isEmpty())
            locations << part.trimmed();
    }
    QMap<QString, Value> entries = endpoint.entries();
    if (!endpoint.isMap())
        entries.insert(serviceKey, endpoint);
    entries.remove(locationsKey);
    if (!locations.isEmpty())
        entries.insert(locationsKey, Value::textList(locations));
    return entries.keys() == QStringList{serviceKey} ? entries.first() : Value::map(entries);
}

} // namespace

ServiceEndpointsEditor::ServiceEndpointsEditor(const FieldBinding &binding)
    : FieldEditor(binding)
    , m_services(new ChipsEditor(binding))
    , m_layout(columnLayout(6, this))
{
    m_layout->addWidget(m_services);
}

void ServiceEndpointsEditor::markFindings(const QList<rules::Finding> &findings)
{
    m_services->markFindings(findings);
}

void ServiceEndpointsEditor::focusItem(qsizetype item)
{
    m_services->focusItem(item);
}

void ServiceEndpointsEditor::showValue()
{
    m_services->refresh();
    const QList<Value> endpoints = binding().value().items();
    while (m_rows.size() < endpoints.size())
        appendRow();
    while (m_rows.size() > endpoints.size())
        retire(m_rows.takeLast().widget);
    for (qsizetype index = 0; index < endpoints.size(); ++index) {
        const Row &row = m_rows.at(index);
        row.label->setText(tr("Locations of %1").arg(binding().field().itemValue(endpoints[index]).text()));
        row.input->setAccessibleName(row.label->text());
        row.input->showText(locationsOf(endpoints[index]));
    }
}

void ServiceEndpointsEditor::appendRow()
{
    const Row row{new QWidget, footnote(), createInput()};
    row.input->setPlaceholderText(tr("Azure’s choice"));
    QVBoxLayout *layout = columnLayout(2, row.widget);
    layout->addWidget(row.label);
    layout->addWidget(row.input);
    connect(row.input, &TextInput::edited, this, [this, index = m_rows.size()] { writeLocations(index); });
    m_layout->addWidget(row.widget);
    m_rows << row;
}

void ServiceEndpointsEditor::writeLocations(qsizetype index)
{
    const TextInput &input = *m_rows.at(index).input;
    QList<Value> endpoints = binding().value().items();
    endpoints[index] = withLocations(endpoints.at(index), input.text());
    writableBinding().set(Value::list(endpoints), input.mergeKey());
}

} // namespace netloom::ui
