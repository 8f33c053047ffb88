#include "common/controls.h"
#include "common/icons.h"
#include "common/toned_label.h"
#include "features/track/car_plan.h"
#include "features/track/car_runs.h"
#include "features/track/car_source.h"
#include "features/track/link_form.h"
#include "features/track/track_panels.h"
#include "features/track/track_settings.h"
#include "formats/paths/path_export.h"
#include "formats/text_file.h"
#include "shell/map_panel.h"
#include "shell/shell.h"

#include <QFileInfo>
#include <QPushButton>
#include <QSettings>

namespace sokoscope {

namespace {

constexpr auto sentFormatKey = "car/sentFormat";

/// Connects to a car, says how the link is, and sends the plan.
class SourcePanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::SourcePanel)

public:
    SourcePanel(Shell& shell, const TrackActions& actions)
        : MapPanel(shell.documents()), m_messages(shell.messages()) {
        m_connect->setObjectName("connect");
        m_state->setObjectName("linkState");
        m_counts->setObjectName("counts");
        m_send->setObjectName("sendPlan");
        m_send->setText(tr("Send"));
        for (const PathFormatInfo& info : pathFormats())
            m_format->addItem(info.name, info.code);
        m_format->setCurrentIndex(std::max(0, m_format->findData(QSettings().value(sentFormatKey))));
        m_format->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_form->rows().addRow(m_connect);
        m_form->rows().addRow(m_state);
        m_form->rows().addRow(m_counts);
        m_form->addRow("sentFormat", tr("Plan"), tr("The form in which the plan is sent"), m_format, m_send);
        connect(m_connect, &QPushButton::clicked, this, [this] { toggleLink(); });
        connect(m_send, &QPushButton::clicked, this, [this] { sendPlan(); });
        shell.actions().add({MenuPlace::CarSource, 20},
                            {"carSource.connect",
                             tr("&Connect to a Car…"),
                             tr("Follow a car over a serial port, TCP or UDP"),
                             {},
                             {},
                             Needs::Map},
                            [this, &shell] {
                                shell.docks().raise(this);
                                m_connect->setFocus();
                            });
        setUp(controlColumn({m_form, controlRow({actionButton(actions.openLog, tr("Open log…")),
                                                 actionButton(actions.simulate, tr("Simulate…")), nullptr,
                                                 actionButton(actions.saveLog, tr("Save log…"))})},
                            m_form),
              "car", tr("Open the map that the car drives, and connect to the car here."));
    }

private:
    void bind(MapSession& session, QObject* scope) override {
        const auto update = [this] { refresh(); };
        m_refusal.clear();
        connect(&session.part<CarSource>(), &CarSource::stateChanged, scope, update);
        connect(&session.part<CarRuns>(), &CarRuns::changed, scope, update);
        connect(&session.view(), &ViewState::playedPathChanged, scope, update);
    }

    void showLinkState(const CarSource& source) {
        const CarLink* link = source.link();
        const QString address = link ? link->address().text() : QString();
        if (!link && !m_refusal.isEmpty())
            m_state->setTonedText(m_refusal, TextTone::Danger);
        else if (!link)
            m_state->setTonedText(source.isLive() ? tr("A simulated car is driving.") : tr("Not connected."),
                                  TextTone::Muted);
        else if (link->state() == CarLink::State::Connected)
            m_state->setTonedText(tr("Connected: %1").arg(address), TextTone::Good);
        else if (link->state() == CarLink::State::Waiting)
            m_state->setTonedText(tr("Waiting for the car: %1").arg(address));
        else
            m_state->setTonedText(tr("%1: %2. Trying again.")
                                      .arg(address, link->state() == CarLink::State::Closed
                                                        ? tr("The car has closed it")
                                                        : link->error()),
                                  TextTone::Warning);
    }

    bool showState(MapSession& session) override {
        const CarSource& source = session.part<CarSource>();
        const CarLink* link = source.link();
        m_form->setLocked(link != nullptr);
        m_connect->setText(link ? tr("Disconnect") : source.isLive() ? tr("Stop") : tr("Connect"));
        showLinkState(source);
        QString counts = describe(session.part<CarRuns>().report().counts);
        if (!source.fileName().isEmpty())
            counts +=
                '\n' +
                (link ? tr("Recording to %1") : tr("File: %1")).arg(QFileInfo(source.fileName()).fileName());
        m_counts->setTonedText(counts, TextTone::Muted);
        m_counts->setToolTip(plainToolTip(displayName(source.fileName())));
        m_form->rows().setRowVisible(m_counts, source.hasBegun());

        const PlayedPath* plan = session.part<CarPlan>().latest();
        m_form->rows().setRowVisible(m_send, link != nullptr);
        m_send->setEnabled(plan && link && link->state() == CarLink::State::Connected);
        m_send->setToolTip(plan ? plainToolTip(tr("Send “%1” to the car").arg(plan->name()))
                                : tr("Solve or paste a plan first"));
        return true;
    }

    void toggleLink() {
        auto& source = session()->part<CarSource>();
        m_refusal.clear();
        if (source.isLive()) {
            source.stop();
            return;
        }
        const Expected<LinkAddress> address = m_form->address();
        if (const std::optional<Failure> failure = address ? source.connectTo(*address) : address.failure())
            m_refusal = failure->message;
        else
            remember(*address);
        refresh();
    }

    void sendPlan() {
        auto& plans = session()->part<CarPlan>();
        CarLink* link = session()->part<CarSource>().link();
        if (!link || !plans.latest())
            return;
        const PlayedPath plan = *plans.latest();
        QSettings().setValue(sentFormatKey, m_format->currentData());
        const QString text = exportPath(plan.frames(), pathFormats().at(m_format->currentIndex()).format, {},
                                        session()->view().robot());
        const QByteArray bytes = text.trimmed().toUtf8() + '\n';
        if (!link->send(bytes)) {
            m_messages.banners().post({"sendPlan", Tone::Danger, tr("The plan could not be sent.")});
            return;
        }
        plans.choose(&plan);
        m_messages.showStatus(
            tr("“%1” was sent to the car: %2 bytes.").arg(plan.name(), QString::number(bytes.size())));
    }

    Messages& m_messages;
    LinkForm* m_form = new LinkForm;
    QPushButton* m_connect = new QPushButton(tr("Connect"));
    TonedLabel* m_state = new TonedLabel;
    TonedLabel* m_counts = new TonedLabel;
    QComboBox* m_format = new QComboBox;
    QPushButton* m_send = new QPushButton;
    QString m_refusal; ///< Why the last click made no link.
};

} // namespace

QWidget* makeSourcePanel(Shell& shell, const TrackActions& actions) {
    return new SourcePanel(shell, actions);
}

} // namespace sokoscope
