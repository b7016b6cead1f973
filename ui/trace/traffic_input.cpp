#include "ui/trace/traffic_input.h"

#include "ui/widgets/layouts.h"
#include "ui/widgets/text_input.h"

#include <QBoxLayout>
#include <QComboBox>

namespace netloom::ui {

TrafficInput::TrafficInput(const trace::Question &initial)
    : m_protocol(new QComboBox)
    , m_ports(new TextInput)
{
    m_protocol->setAccessibleName(tr("Protocol to trace"));
    for (const QString &key : QStringList{"tcp", "udp", "icmp"})
        m_protocol->addItem(key.toUpper(), key);
    //: Any protocol.
    m_protocol->addItem(tr("Any"), trace::protocolKey(trace::everyProtocol));
    m_ports->setAccessibleName(tr("Ports to trace"));
    m_ports->setPlaceholderText(tr("Every port"));
    m_ports->setToolTip(tr("Ports, such as 443, 8000-8080 or 80, 443"));
    m_ports->setMaximumWidth(fontMetrics().averageCharWidth() * 16);
    QHBoxLayout *layout = rowLayout(6, this);
    layout->addWidget(m_protocol);
    layout->addWidget(m_ports);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setTraffic(initial);
    forgetChoice();

    connect(m_protocol, &QComboBox::activated, this, &TrafficInput::edited);
    connect(m_ports, &TextInput::edited, this, [this] {
        m_arePortsChosen = true;
        emit edited();
    });
    connect(this, &TrafficInput::edited, this, &TrafficInput::showState);
}

Result<trace::Question> TrafficInput::traffic() const
{
    const trace::Question question{.protocols = protocols()};
    if (protocols() == trace::Protocol::Icmp || m_ports->text().trimmed().isEmpty())
        return question;
    const Result<net::PortSet> ports = trace::parsePortList(m_ports->text());
    if (!ports)
        return ports.error();
    return question.onPorts(*ports);
}

void TrafficInput::setTraffic(const trace::Question &traffic)
{
    const QString key = trace::protocolKey(traffic.protocols);
    if (m_protocol->findData(key) < 0)
        m_protocol->addItem(key.toUpper(), key);
    m_protocol->setCurrentIndex(m_protocol->findData(key));
    m_ports->showText(traffic.ports == trace::everyPort() ? QString()
                                                          : trace::portTexts(traffic.ports).join(", "));
    m_arePortsChosen = true;
    showState();
}

void TrafficInput::suggestPort(int port)
{
    if (m_arePortsChosen)
        return;
    m_ports->showText(QString::number(port));
    showState();
}

trace::Protocols TrafficInput::protocols() const
{
    return *trace::parseProtocol(m_protocol->currentData().toString());
}

void TrafficInput::showState()
{
    m_ports->setEnabled(protocols() != trace::Protocol::Icmp);
    m_ports->setWrong(!traffic());
}

} // namespace netloom::ui
