#include "features/track/link_form.h"

#include "common/icons.h"
#include "features/track/track_settings.h"
#include "tasks/track/car_link.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

namespace sokoscope {

LinkForm::LinkForm()
    : m_kind(new QComboBox), m_serialPort(new QComboBox), m_refresh(new QToolButton), m_baud(new QComboBox),
      m_host(new QLineEdit), m_port(new QSpinBox),
      m_everyHost(new QCheckBox(tr("Accept other computers and the car's Wi-Fi"))) {
    setAccessibleName(tr("Link"));
    m_kind->addItems(
        {tr("Serial port"), tr("TCP: connect to the car"), tr("TCP: wait for the car"), tr("UDP: listen")});
    m_kind->setCurrentIndex(static_cast<int>(rememberedLinkKind()));
    m_serialPort->setEditable(true);
    m_serialPort->setInsertPolicy(QComboBox::NoInsert);
    m_serialPort->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_refresh->setIcon(icon("refresh"));
    m_refresh->setText(tr("List the ports again"));
    m_refresh->setToolTip(m_refresh->text());
    m_baud->setEditable(true);
    m_baud->addItems({"9600", "57600", "115200", "230400", "460800", "921600"});
    m_baud->setValidator(new QIntValidator(1, LinkAddress::mostBaud, m_baud));
    m_port->setRange(1, LinkAddress::mostPort);
    m_everyHost->setObjectName("everyHost");
    m_everyHost->setToolTip(tr("Without this, only programs on this computer can reach the port"));

    addRow("linkKind", tr("Link"), tr("How the car sends its poses"), m_kind);
    addRow("serialPort", tr("Port"), tr("Choose a port, or type its name"), m_serialPort, m_refresh);
    addRow("baud", tr("Baud"), tr("The port's speed, with 8 bits, no parity and 1 stop bit"), m_baud);
    addRow("host", tr("Address"), tr("The car's address"), m_host);
    addRow("port", tr("Port"), tr("The port's number"), m_port);
    rows().addRow(m_everyHost);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &LinkForm::showKind);
    connect(m_refresh, &QToolButton::clicked, this, &LinkForm::listPorts);
    showKind();
}

LinkKind LinkForm::kind() const {
    return static_cast<LinkKind>(m_kind->currentIndex());
}

void LinkForm::showKind() {
    const LinkAddress last = rememberedAddress(kind());
    const bool isSerial = kind() == LinkKind::Serial;
    const bool listens = kind() == LinkKind::TcpListen || kind() == LinkKind::Udp;
    rows().setRowVisible(m_serialPort, isSerial);
    rows().setRowVisible(m_baud, isSerial);
    rows().setRowVisible(m_host, kind() == LinkKind::Tcp);
    rows().setRowVisible(m_port, !isSerial);
    rows().setRowVisible(m_everyHost, listens);
    if (isSerial && !last.host.isEmpty())
        m_serialPort->setCurrentText(last.host);
    m_baud->setCurrentText(QString::number(last.baud));
    m_host->setText(last.host);
    m_port->setValue(last.port);
    m_everyHost->setChecked(last.host == everyHost);
}

void LinkForm::listPorts() {
    const QString chosen = m_serialPort->currentText();
    const Expected<QList<SerialPortInfo>> ports = serialPorts();
    m_serialPort->clear();
    for (const SerialPortInfo& port : ports ? *ports : QList<SerialPortInfo>())
        m_serialPort->addItem(port.description.isEmpty() ? port.name : port.name + " · " + port.description);
    if (!chosen.isEmpty())
        m_serialPort->setCurrentText(chosen);
    m_serialPort->lineEdit()->setPlaceholderText(ports ? tr("No port was found")
                                                       : tr("This build has no serial ports"));
}

void LinkForm::showEvent(QShowEvent* event) {
    OptionForm::showEvent(event);
    listPorts();
}

Expected<LinkAddress> LinkForm::address() const {
    LinkAddress address{kind(), m_everyHost->isChecked() ? everyHost : loopbackHost, m_port->value(),
                        m_baud->currentText().toInt()};
    if (kind() == LinkKind::Tcp)
        address.host = m_host->text().trimmed();
    if (kind() == LinkKind::Serial) {
        if (const Expected<QList<SerialPortInfo>> ports = serialPorts(); !ports)
            return ports.failure();
        address.host = m_serialPort->currentText().section(" · ", 0, 0).trimmed();
        if (address.baud < 1)
            return Failure{tr("Give the port's speed in baud.")};
    }
    if (address.host.isEmpty())
        return Failure{kind() == LinkKind::Serial ? tr("Choose a serial port.")
                                                  : tr("Give the car's address.")};
    return address;
}

void LinkForm::setLocked(bool locked) {
    for (QWidget* control : std::initializer_list<QWidget*>{m_kind, m_serialPort, m_refresh, m_baud, m_host,
                                                            m_port, m_everyHost})
        control->setEnabled(!locked);
}

} // namespace sokoscope
