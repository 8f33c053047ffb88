#pragma once

#include "common/option_form.h"
#include "tasks/track/link_address.h"

class QCheckBox;
class QLineEdit;
class QToolButton;

namespace sokoscope {

/// Asks where the car is. It begins with what was last used, and opens nothing itself.
class LinkForm : public OptionForm {
    Q_OBJECT

public:
    LinkForm();

    /// Fails if something is missing.
    Expected<LinkAddress> address() const;

    /// While a link is open.
    void setLocked(bool locked);

protected:
    void showEvent(QShowEvent* event) override;

private:
    LinkKind kind() const;
    void showKind();
    void listPorts();

    QComboBox* m_kind;
    QComboBox* m_serialPort;
    QToolButton* m_refresh;
    QComboBox* m_baud;
    QLineEdit* m_host;
    QSpinBox* m_port;
    QCheckBox* m_everyHost;
};

} // namespace sokoscope
